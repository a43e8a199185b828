/* A masked lattice as runs of kept and removed cells, so that work follows the outline's length. */
#pragma once

#include "grid/grid.h"

typedef struct {
    Cell first, end;
    uint32_t piece;      /* the index of the span that stands for all those connected to it */
    uint32_t piece_size; /* in cells; set in that span only */
    bool kept;
    bool piece_on_border; /* likewise */
} Span;

/* In index order, covering every position of the grid. */
typedef struct {
    Span *items;
    uint32_t count;
} Spans;

/* Continues a row up to (not including) `end_x`. Does nothing if it already reaches that far. */
void spans_extend(Spans *spans, Row row, int64_t end_x, bool kept);

/* Groups spans of the same kind that touch on the unmasked grid into pieces. */
void spans_find_pieces(Spans *spans, const Grid *grid);
