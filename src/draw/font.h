/* DejaVu Sans, which is built into the program so that no machine's fonts matter. */
#pragma once

#include "draw/canvas.h"

#include <cairo.h>

enum {
    MAX_LINE_BYTES = 1024,
    COMPOSED_ROOM = 3 * MAX_LINE_BYTES + 1, /* composing at most triples a text */
    MAX_GLYPHS = 8192
};

/* The TrueType file. */
const uint8_t *font_bytes(void);

/* 0 if the font lacks the character. */
uint16_t font_glyph(uint32_t character);

/* In ems. */
double font_advance(uint16_t glyph);

double font_width(const Text *text);

/* Each character is placed by itself, so accents are first joined to their letters. */
const char *font_composed(const Text *text, char room[COMPOSED_ROOM]);

/* The first character that the font lacks, or that is written right to left; 0 if none. */
uint32_t font_first_unprintable(const char *text);

void font_show(cairo_t *cairo, const Text *text, Point baseline);
