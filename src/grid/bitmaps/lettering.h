/* A text set in centred lines, cut close to its ink. */
#pragma once

#include "grid/bitmaps/bitmap.h"
#include "grid/bitmaps/font.h"

/* The box round a line's ink. `right` and `bottom` lie just outside it. */
typedef struct {
    int32_t left, top, right, bottom;
} LineBox;

typedef struct {
    Stamp stamps[2 * MAX_TEXT_CHARACTERS];
    int32_t count;
    LineBox boxes[(MAX_TEXT_CHARACTERS + 1) / 2]; /* of the lines that have letters */
    int32_t box_count;
    int32_t columns, rows;
} Lettering;

/* `frame` is the blank pixels to leave on each side. */
bool lettering_set(Lettering *lettering, const char *text, int32_t frame, maze_error *error);

/* Pixels of one row, up to (not including) `end`. */
typedef struct {
    int32_t first, end;
} Fence;

/* What no bridge may cross, so that the only way from a line leads from its end to the next's
 * start. */
Fence lettering_fence(const Lettering *lettering, int32_t y);

typedef struct {
    Lettering lettering;
    uint32_t drawn[2 * MAX_TEXT_CHARACTERS][STAMP_ROWS];
} LetteringReader;

/* For a text that lettering_set() accepts. */
void lettering_begin(LetteringReader *reader, const char *text, int32_t frame);
void lettering_read_row(const LetteringReader *reader, int32_t y, bool *pixels);
