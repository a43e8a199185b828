#include "grid/masks/mask.h"

#include "base/error.h"
#include "grid/masks/spans.h"
#include "grid/mesh.h"
#include "grid/shapes/lattice.h"

static bool parse_bitmap(Mask *mask, const char *text, maze_error *error) {
    size_t columns = strcspn(text, ",");
    size_t rows = 0;
    for (const char *row = text;; row += columns + 1) {
        size_t length = strcspn(row, ",");
        rows++;
        if (length != columns) {
            return refuse(error, "mask",
                          "The mask is ragged: row %zu has %zu digits, but the first has %zu.",
                          rows, length, columns);
        }
        if (row[length] == '\0') {
            break;
        }
    }
    if (!strchr(text, '1')) {
        return refuse(error, "mask", "The mask is empty. Write 1 where there should be cells.");
    }
    if (columns > MAZE_MAX_SIDE || rows > MAZE_MAX_SIDE) {
        return refuse(error, "mask", "A mask has at most %d rows and columns.", MAZE_MAX_SIDE);
    }
    *mask = (Mask){.bitmap = text, .columns = (int32_t)columns, .rows = (int32_t)rows};
    return true;
}

bool mask_parse(Mask *mask, const char *text, const Grid *plan, maze_error *error) {
    if (text[strspn(text, "01,")] == '\0') {
        return parse_bitmap(mask, text, error);
    }
    *mask = (Mask){.outline = outline_named(text)};
    if (!mask->outline) {
        refuse(error, "mask", "A mask is rows of 0 and 1 joined by commas, or one of:");
        for (unsigned i = 0; outline_at(i); i++) {
            error_append_item(error, outline_at(i)->name);
        }
        return error_append(error, ".");
    }
    if (MIN_OF(plan->width, plan->rows) < OUTLINE_MIN_SIDE) {
        return refuse(error, "mask", "A %s needs at least %d cells each way.", text,
                      OUTLINE_MIN_SIDE);
    }
    return true;
}

static size_t most_spans(const Mask *mask, const Grid *plan) {
    int32_t per_row = mask->outline ? 5 : MIN_OF(mask->columns, plan->width);
    return (size_t)per_row * (size_t)plan->rows;
}

size_t mask_scratch_bytes(const Mask *mask, const Grid *plan) {
    return most_spans(mask, plan) * sizeof(Span);
}

/* How many cells of row y have their centre left of `part` / `whole` of the grid's width. */
static int64_t cells_before(const Grid *grid, int32_t y, int64_t part, int64_t whole) {
    bool staggered = grid->shape->staggered && grid->rows > 1;
    int64_t width_in_halves = 2 * (int64_t)grid->width + staggered;
    int64_t centers_before = (part * width_in_halves + whole - 1) / whole;
    return (centers_before - (staggered & y)) / 2;
}

static void add_outline_row(Spans *spans, const Outline *outline, const Grid *grid, int32_t y) {
    const int64_t axis = OUTLINE_UNIT;
    Slice slice = outline->slice((2 * y + 1) * axis / (2 * (int64_t)grid->rows));
    /* A centre that lies exactly on an edge is kept, on the left and on the right alike. */
    const int64_t edges[] = {axis - slice.outer, axis - slice.inner, axis + slice.inner,
                             axis + slice.outer};
    Row row = grid_row(grid, y);
    for (unsigned i = 0; i < COUNT_OF(edges); i++) {
        const int64_t fine = 4 * (int64_t)MAZE_MAX_SIDE;
        bool kept = i % 2 == 1;
        spans_extend(spans, row, cells_before(grid, y, edges[i] * fine + kept, 2 * axis * fine),
                     kept);
    }
    spans_extend(spans, row, row.length, false);
}

static void add_bitmap_row(Spans *spans, const Mask *mask, const Grid *grid, int32_t y) {
    int64_t bitmap_row = (2 * y + 1) * (int64_t)mask->rows / (2 * (int64_t)grid->rows);
    const char *digits = mask->bitmap + bitmap_row * (mask->columns + 1);
    Row row = grid_row(grid, y);
    for (int32_t column = 0; column < mask->columns; column++) {
        if (digits[column + 1] != digits[column]) {
            int64_t end_x = cells_before(grid, y, column + 1, mask->columns);
            spans_extend(spans, row, end_x, digits[column] == '1');
        }
    }
}

static bool keep_one_piece(Spans *spans, const Mask *mask, Grid *grid, maze_error *error) {
    uint32_t pieces = 0;
    uint32_t largest = 0;
    grid->cell_count = 0;
    for (uint32_t i = 0; i < spans->count; i++) {
        const Span *span = &spans->items[i];
        pieces += span->kept && span->piece == i;
        if (span->kept && span->piece_size > grid->cell_count) {
            largest = i;
            grid->cell_count = span->piece_size;
        }
    }
    if (pieces == 0) {
        return refuse(error, "mask", "The mask leaves no cells on this grid. Use a larger one.");
    }
    if (pieces > 1 && mask->bitmap) {
        return refuse(error, "mask",
                      "The mask falls apart into %u pieces on this grid. Its 1s must touch side "
                      "to side, and thin parts may need a larger w and h.",
                      pieces);
    }
    if (pieces > 1) {
        for (uint32_t i = 0; i < spans->count; i++) {
            spans->items[i].kept = spans->items[i].piece == largest;
        }
        spans_find_pieces(spans, grid);
    }
    return true;
}

static void mark_hole(const Grid *grid, const Span *hole, uint8_t *hole_sides) {
    Mesh mesh = mesh_of(grid);
    for (unsigned side = 0; side < grid->side_count; side++) {
        uint8_t *beside = hole_sides + mesh_neighbor(mesh, hole->first, side);
        const uint8_t *links = grid->links + hole->first;
        uint8_t facing = (uint8_t)(1U << mesh_facing(mesh, hole->first, side));
        for (size_t i = 0, length = hole->end - hole->first; i < length; i++) {
            beside[i] |= links[i] & (1U << side) ? facing : 0;
        }
    }
}

static void remove_cells(const Spans *spans, Grid *grid, uint8_t *hole_sides) {
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        if (span->kept) {
            memset(grid->open + span->first, IS_CELL, span->end - span->first);
        } else if (!spans->items[span->piece].piece_on_border) {
            mark_hole(grid, span, hole_sides);
        }
    }
    lattice_keep_marked(grid);
    grid->hole_sides = hole_sides;
}

bool mask_apply(const Mask *mask, Grid *grid, Arena *arena, maze_error *error) {
    uint8_t *hole_sides = arena_take_filled(arena, grid->slots, 0);
    size_t mark = arena->used;
    Spans spans = {ARENA_ARRAY(arena, Span, most_spans(mask, grid)), 0};
    for (int32_t y = 0; y < grid->rows; y++) {
        if (mask->outline) {
            add_outline_row(&spans, mask->outline, grid, y);
        } else {
            add_bitmap_row(&spans, mask, grid, y);
        }
    }
    spans_find_pieces(&spans, grid);
    bool connected = keep_one_piece(&spans, mask, grid, error);
    if (connected) {
        remove_cells(&spans, grid, hole_sides);
    }
    arena_rewind(arena, mark);
    return connected;
}
