/* A text set in centred lines, cut close to its ink. */
#pragma once

#include "grid/bitmaps/font.h"

enum {
    MAX_TEXT_CHARACTERS = 40
};

typedef struct {
    Stamp stamps[2 * MAX_TEXT_CHARACTERS];
    int32_t count;
    int32_t columns, rows;
} Lettering;

/* `frame` is the blank pixels to leave on each side. */
bool lettering_set(Lettering *lettering, const char *text, int32_t frame, maze_error *error);

typedef struct {
    Lettering lettering;
    uint32_t drawn[2 * MAX_TEXT_CHARACTERS][STAMP_ROWS];
} LetteringReader;

/* For a text that lettering_set() accepts. */
void lettering_begin(LetteringReader *reader, const char *text, int32_t frame);
void lettering_read_row(const LetteringReader *reader, int32_t y, bool *pixels);
