/* Masks: a named outline or a bitmap, stretched over a lattice, says which cells exist. */
#pragma once

#include "grid/bitmaps/bitmap.h"
#include "grid/masks/outline.h"
#include "grid/masks/spans.h"

typedef struct {
    const Outline *outline;
    Bitmap bitmap;
    bool is_inverted;
    int32_t first_indent,
        last_indent; /* in pixels, before a text's first line and after its last */
} Mask;

/* Each finds all faults that do not depend on the grid. The mask points into the text. */
bool mask_parse(Mask *mask, const char *spelling, bool invert, maze_error *error);
bool mask_from_text(Mask *mask, const char *text, bool invert, maze_error *error);

/* Whether its pieces are joined. Otherwise it is one shape, and loses any tips that come loose. */
static inline bool mask_takes_bridges(const Mask *mask) {
    return mask->bitmap.kind != BITMAP_NONE || mask->is_inverted;
}

/* The most spans that a row can have. */
int32_t mask_spans_in_row(const Mask *mask, const Grid *plan);

/* Appends the spans of every row, as they are before any bridge is laid or tip is lost. */
void mask_trace(const Mask *mask, const Grid *plan, Spans *spans);

/* Writes `mark` to the slots that no bridge may cross. The others hold together without them. */
void mask_fence_off(const Mask *mask, const Grid *plan, uint8_t *slots, uint8_t mark);

/* Where the outline has a landmark: the corners of a text are those of its first and last lines. */
Position mask_landmark(const Mask *mask, const Grid *plan, Landmark landmark);

/* Whether cells are certain to fill a rectangle of the grid. A bridge's or a thin tip's are not. */
bool mask_covers(const Mask *mask, const Grid *plan, Position first, Position last);
