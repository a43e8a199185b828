#include "grid/masks/mask.h"

#include "base/error.h"
#include "grid/bitmaps/reader.h"
#include "grid/bitmaps/rows.h"
#include "grid/grid.h"

/* ---- Parsing ---- */

enum {
    INVERTED_TEXT_FRAME = 4 /* in pixels; without it, letters would be notches in the edge */
};

static bool find_outline(Mask *mask, const char *name, maze_error *error) {
    mask->outline = outline_named(name);
    if (mask->outline) {
        return true;
    }
    refuse(error, "mask", "A mask is rows of 0 and 1 joined by commas, or one of:");
    for (unsigned i = 0; outline_at(i); i++) {
        error_append_item(error, outline_at(i)->name);
    }
    return error_append(error, ".");
}

bool mask_parse(Mask *mask, const char *spelling, bool invert, maze_error *error) {
    *mask = (Mask){.is_inverted = invert};
    Bitmap *bitmap = &mask->bitmap;
    bool is_rows = is_clean_rows(spelling);
    if (!is_rows && !is_packed(spelling)) {
        return find_outline(mask, spelling, error);
    }
    if (!(is_rows ? rows_parse : packed_parse)(bitmap, spelling, error)) {
        return false;
    }
    if (invert && !bitmap->has_blank) {
        return refuse(error, "invert", "The mask leaves nothing empty for invert to fill.");
    }
    return invert || bitmap->has_ink ||
           refuse(error, "mask", "The mask is empty. Write %s where there should be cells.",
                  bitmap->kind == BITMAP_BOOK_ROWS ? "a dot" : "1");
}

bool mask_from_text(Mask *mask, const char *text, bool invert, maze_error *error) {
    int32_t frame = invert ? INVERTED_TEXT_FRAME : 0;
    Lettering lettering;
    if (!lettering_set(&lettering, text, frame, error)) {
        return false;
    }
    *mask = (Mask){
        .bitmap = {BITMAP_LETTERS, text, lettering.columns, lettering.rows, .frame = frame},
        .is_inverted = invert,
    };
    return true;
}

/* ---- Stretching it over a grid ---- */

enum {
    OUTLINE_SPANS = 5,
    /* In cells. A named outline can lose only narrow runs, unless its grid is narrow too. */
    WIDEST_LOOSE_RUN = 3,
    WIDEST_CRUMBLING_GRID = 8
};

int32_t mask_spans_in_row(const Mask *mask, const Grid *plan) {
    return mask->outline ? OUTLINE_SPANS : MIN_OF(mask->bitmap.columns, plan->width);
}

/* How many cells of row y have their centre left of `part` / `whole` of the grid's width. */
static int64_t cells_before(const Grid *grid, int32_t y, int64_t part, int64_t whole) {
    bool staggered = grid->shape->staggered && grid->rows > 1;
    int64_t width_in_halves = 2 * (int64_t)grid->width + staggered;
    int64_t centers_before = (part * width_in_halves + whole - 1) / whole;
    return (centers_before - (staggered & y)) / 2;
}

/* Where the middle of row y lies, if the grid's height is `whole`. */
static int64_t depth_of(const Grid *grid, int32_t y, int64_t whole) {
    return (2 * y + 1) * whole / (2 * (int64_t)grid->rows);
}

static void add_outline_row(Spans *spans, const Mask *mask, const Grid *grid, int32_t y) {
    const int64_t axis = OUTLINE_UNIT;
    Slice slice = mask->outline->slice(depth_of(grid, y, axis));
    /* A centre that lies exactly on an edge is inside, on the left and on the right alike. */
    const int64_t edges[] = {axis - slice.outer, axis - slice.inner, axis + slice.inner,
                             axis + slice.outer};
    Row row = grid_row(grid, y);
    for (unsigned i = 0; i < COUNT_OF(edges); i++) {
        const int64_t fine = 4 * (int64_t)MAZE_MAX_SIDE;
        bool inside = i % 2 == 1;
        spans_extend(spans, row, cells_before(grid, y, edges[i] * fine + inside, 2 * axis * fine),
                     inside != mask->is_inverted);
    }
    spans_extend(spans, row, row.length, mask->is_inverted);
}

static void add_bitmap_row(Spans *spans, const Mask *mask, const Grid *grid, int32_t y,
                           BitmapReader *reader) {
    const bool *pixels = bitmap_row(reader, (int32_t)depth_of(grid, y, mask->bitmap.rows));
    int32_t columns = mask->bitmap.columns;
    Row row = grid_row(grid, y);
    for (int32_t x = 0; x < columns;) {
        bool ink = pixels[x];
        const bool *change = memchr(pixels + x, !ink, (size_t)(columns - x));
        x = change ? (int32_t)(change - pixels) : columns;
        spans_extend(spans, row, cells_before(grid, y, x, columns), ink != mask->is_inverted);
    }
}

void mask_trace(const Mask *mask, const Grid *plan, Spans *spans) {
    BitmapReader reader;
    bitmap_begin(&reader, &mask->bitmap);
    for (int32_t y = 0; y < plan->rows; y++) {
        if (mask->outline) {
            add_outline_row(spans, mask, plan, y);
        } else {
            add_bitmap_row(spans, mask, plan, y, &reader);
        }
    }
}

static bool outline_covers(const Mask *mask, const Grid *plan, int32_t y, int32_t from,
                           int32_t to) {
    Span items[OUTLINE_SPANS];
    Spans spans = {items, 0};
    add_outline_row(&spans, mask, plan, y);
    Cell first = grid_row(plan, y).first;
    for (const Span *span = items; span < items + spans.count; span++) {
        if (first + (Cell)from < span->end) {
            bool may_be_loose =
                span->end - span->first <= WIDEST_LOOSE_RUN || plan->width <= WIDEST_CRUMBLING_GRID;
            return span->kept && first + (Cell)to < span->end &&
                   (mask_takes_bridges(mask) || !may_be_loose);
        }
    }
    return false;
}

static bool bitmap_covers(const Mask *mask, const Grid *plan, int32_t y, int32_t from, int32_t to,
                          BitmapReader *reader) {
    const Bitmap *bitmap = &mask->bitmap;
    const bool *pixels = bitmap_row(reader, (int32_t)depth_of(plan, y, bitmap->rows));
    for (int32_t column = 0; from <= to; column++) {
        int32_t end = (int32_t)cells_before(plan, y, column + 1, bitmap->columns);
        if (end > from && pixels[column] == mask->is_inverted) {
            return false;
        }
        from = MAX_OF(from, end);
    }
    return true;
}

bool mask_covers(const Mask *mask, const Grid *plan, Position first, Position last) {
    BitmapReader reader;
    bitmap_begin(&reader, &mask->bitmap);
    for (int32_t y = first.y; y <= last.y; y++) {
        if (mask->outline ? !outline_covers(mask, plan, y, first.x, last.x)
                          : !bitmap_covers(mask, plan, y, first.x, last.x, &reader)) {
            return false;
        }
    }
    return true;
}
