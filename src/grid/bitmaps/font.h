/* From characters to bold shapes, in pixels. */
#pragma once

#include "grid/bitmaps/glyphs.h"

#include <maze/maze.h>

enum {
    STROKE = 3, /* the pixels from dot to dot, and the width of the square pen that joins them */
    STAMP_ROWS = GLYPH_ROWS * STROKE
};

/* One drawing, and its place. */
typedef struct {
    const char *const *rows; /* of its sheet or accent */
    int32_t column, dots;    /* where it begins in those, and how many dots it is across */
    int32_t x, y;            /* of its first row's first dot */
    int32_t top, bottom;     /* its ink lies in these rows of pixels, counted from y */
} Stamp;

/* A character: its drawing, and perhaps an accent. y is 0 at the top of a capital. */
typedef struct {
    Stamp stamps[2];
    int32_t count; /* 0 if the font lacks it */
    int32_t width;
} Letter;

/* Takes one character off the text, with its accent if that was typed apart. */
char32_t font_take_character(const char **text);

Letter font_letter(char32_t character);

/* Gives each row of pixels as a word, with the leftmost in the lowest bit. */
void font_draw(const Stamp *stamp, uint32_t pixels[STAMP_ROWS]);
