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
    if (!invert) {
        mask->first_indent = lettering.boxes[0].left;
        mask->last_indent = lettering.columns - lettering.boxes[lettering.box_count - 1].right;
    }
    return true;
}

/* ---- Stretching it over a grid ---- */

enum {
    OUTLINE_SPANS = 5,
    NARROWEST_GATE = 2, /* in cells; one column of triangles does not lead through */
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

/* Inverted, an outline is a hole: it takes the middle three quarters of the grid each way. */
static Slice framed_slice(const Outline *outline, const Grid *grid, int32_t y) {
    int64_t sixths = depth_of(grid, y, INT64_C(8) * OUTLINE_UNIT) - OUTLINE_UNIT;
    bool is_beside = sixths >= 0 && sixths / 6 < OUTLINE_UNIT;
    Slice slice = is_beside ? outline->slice(sixths / 6) : (Slice){0};
    return (Slice){3 * slice.inner, 3 * slice.outer};
}

static void add_outline_row(Spans *spans, const Mask *mask, const Grid *grid, int32_t y) {
    const int64_t axis = mask->is_inverted ? 4 * OUTLINE_UNIT : OUTLINE_UNIT;
    Slice slice = mask->is_inverted ? framed_slice(mask->outline, grid, y)
                                    : mask->outline->slice(depth_of(grid, y, axis));
    /* A centre that lies exactly on an edge is inside, on the left and on the right alike. */
    const int64_t edges[] = {axis - slice.outer, axis - slice.inner, axis + slice.inner,
                             axis + slice.outer};
    Row row = grid_row(grid, y);
    bool misses_row = mask->is_inverted && slice.outer == 0;
    for (unsigned i = 0; !misses_row && i < COUNT_OF(edges); i++) {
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

void mask_fence_off(const Mask *mask, const Grid *plan, uint8_t *slots, uint8_t mark) {
    const Bitmap *bitmap = &mask->bitmap;
    Lettering lettering;
    maze_error none;
    if (bitmap->kind != BITMAP_LETTERS || mask->is_inverted ||
        !lettering_set(&lettering, bitmap->source, bitmap->frame, &none)) {
        return;
    }
    for (int32_t y = 0; y < plan->rows; y++) {
        Fence fence = lettering_fence(&lettering, (int32_t)depth_of(plan, y, bitmap->rows));
        int64_t first = cells_before(plan, y, fence.first, bitmap->columns);
        int64_t end = cells_before(plan, y, fence.end, bitmap->columns);
        if (fence.first > 0) {
            first = MAX_OF(first, NARROWEST_GATE);
        } else {
            end = MIN_OF(end, plan->width - NARROWEST_GATE);
        }
        if (first < end) {
            memset(slots + grid_row(plan, y).first + first, mark, (size_t)(end - first));
        }
    }
}

Position mask_landmark(const Mask *mask, const Grid *plan, Landmark landmark) {
    Position at = plan->shape->landmark(plan, landmark);
    int32_t indent = landmark == LANDMARK_TOP_LEFT       ? mask->first_indent
                     : landmark == LANDMARK_BOTTOM_RIGHT ? -mask->last_indent
                                                         : 0;
    at.x += indent == 0 ? 0 : indent * plan->width / mask->bitmap.columns;
    return at;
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
