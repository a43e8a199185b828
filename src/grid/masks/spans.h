/* A masked lattice as runs of kept and removed cells, so that work follows the outline's length. */
#pragma once

#include "base/compiler.h"
#include "grid/grid.h"

typedef struct {
    Cell first, end;
    uint32_t piece; /* the index of the span that stands for all those connected to it */
    bool kept;
    bool piece_on_border; /* set in that span only, and only if it is removed */
} Span;

/* In index order, covering every position of the grid. */
typedef struct {
    Span *items;
    uint32_t count;
} Spans;

/* Continues a row up to (not including) `end_x`. Does nothing if it already reaches that far. */
static inline void spans_extend(Spans *spans, Row row, int64_t end_x, bool kept) {
    Span *next = spans->items + spans->count;
    bool row_begun = spans->count > 0 && next[-1].end > row.first;
    Cell first = row_begun ? next[-1].end : row.first;
    Cell end = row.first + (Cell)MIN_OF(MAX_OF(end_x, 0), row.length);
    if (end <= first) {
        return;
    }
    if (row_begun && next[-1].kept == kept) {
        next[-1].end = end;
    } else {
        *next = (Span){.first = first, .end = end, .piece = spans->count++, .kept = kept};
    }
}

/* Makes one piece of two. Returns false if they were one already. */
bool spans_join(Spans *spans, uint32_t one, uint32_t other);

/* Groups the spans of one kind that touch on the unmasked grid into pieces, and counts those. */
uint32_t spans_find_pieces(Spans *spans, const Grid *grid, bool kept);
