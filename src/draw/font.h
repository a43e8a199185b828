/* DejaVu Sans, which is built into the program so that no machine's fonts matter. */
#pragma once

#include "draw/canvas.h"

#include <cairo.h>

double font_width(cairo_t *cairo, const Text *text);
void font_show(cairo_t *cairo, const Text *text, Point baseline);

/* The first character that the font lacks, or that is written right to left; 0 if none. */
uint32_t font_first_unprintable(const char *text);
