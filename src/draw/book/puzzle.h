/* One maze of a book, and the line under it. */
#pragma once

#include "draw/font.h"
#include "maze/blueprint.h"
#include "query/labels.h"

typedef struct {
    const Blueprint *blueprint;
    const Style *style;
    int64_t number;
    Labels labels;
    char caption[MAX_LINE_BYTES]; /* cut short if it would not fit */
} Puzzle;

void puzzle_begin(Puzzle *puzzle, const Blueprint *blueprint, const Style *style, const char *seed,
                  int64_t number);
