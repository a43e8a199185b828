/* DejaVu Sans, which is built into the program so that no machine's fonts matter. */
#pragma once

#include "draw/pen.h"

#include <cairo.h>
#include <stddef.h>
#include <stdint.h>

void font_select(cairo_t *cairo, double size);

double font_width(cairo_t *cairo, const char *text, size_t length);

/* `align` is the share of the text's width that lies left of `baseline`: 0, 0.5 or 1. */
void font_show(cairo_t *cairo, Point baseline, double align, const char *text, size_t length);

/* The first character that the font lacks, or that is written right to left; 0 if none. */
uint32_t font_first_unprintable(const char *text);
