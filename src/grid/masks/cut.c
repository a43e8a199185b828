#include "grid/masks/cut.h"

#include "grid/masks/bridges.h"
#include "grid/mesh.h"
#include "grid/shapes/lattice.h"

static size_t most_spans(const Mask *mask, const Grid *plan) {
    return (size_t)mask_spans_in_row(mask, plan) * (size_t)plan->rows;
}

size_t mask_cut_scratch_bytes(const Mask *mask, const Grid *plan) {
    size_t spans = most_spans(mask, plan);
    if (!mask_takes_bridges(mask)) {
        return spans * (sizeof(Span) + sizeof(uint32_t));
    }
    return MAX_OF(spans * sizeof(Span) + bridges_bytes(plan), plan->cell_count * sizeof(Span));
}

/* ---- Making one piece. Each way marks the cells to keep with IS_CELL in `open`. ---- */

static void mark_piece(const Spans *spans, uint32_t piece, const Grid *grid) {
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        if (span->piece == piece) {
            memset(grid->open + span->first, IS_CELL, span->end - span->first);
        }
    }
}

/* Of equal ones, the first. */
static uint32_t largest_piece(const Spans *spans, Arena *arena) {
    uint32_t *sizes = arena_take_filled(arena, spans->count * sizeof *sizes, 0);
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        sizes[span->piece] += span->kept ? span->end - span->first : 0;
    }
    uint32_t largest = 0;
    for (uint32_t i = 0; i < spans->count; i++) {
        largest = sizes[i] > sizes[largest] ? i : largest;
    }
    return largest;
}

static void mark_one_piece(Spans *spans, uint32_t pieces, const Mask *mask, const Grid *grid,
                           Arena *arena) {
    if (pieces == 0) {
        grid->open[grid_cell_at(grid, grid->shape->landmark(grid, LANDMARK_MIDDLE))] = IS_CELL;
    } else if (mask_takes_bridges(mask)) {
        bridges_lay(spans, pieces, mask, grid, arena);
    } else {
        mark_piece(spans, largest_piece(spans, arena), grid);
    }
}

static void trace_marks(const Grid *grid, Spans *spans) {
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        const uint8_t *marks = grid->open + row.first;
        for (ptrdiff_t x = 0; x < row.length;) {
            uint8_t mark = marks[x];
            const uint8_t *change = memchr(marks + x, mark ^ IS_CELL, (size_t)(row.length - x));
            x = change ? change - marks : row.length;
            spans_extend(spans, row, x, mark);
        }
    }
}

/* ---- Removing the rest ---- */

/* A span with any cell on the border has one at an end or, for triangles, next to its first. */
static bool is_on_border(const Grid *grid, const Span *span) {
    Cell last = span->end - 1;
    return grid_outer_sides(grid, span->first) || grid_outer_sides(grid, last) ||
           grid_outer_sides(grid, MIN_OF(span->first + 1, last));
}

static void find_holes(Spans *spans, const Grid *grid) {
    spans_find_pieces(spans, grid, false);
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        Span *piece = &spans->items[span->piece];
        if (!span->kept && !piece->piece_on_border) {
            piece->piece_on_border = is_on_border(grid, span);
        }
    }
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

static void remove_cells(Spans *spans, Grid *grid, uint8_t *hole_sides) {
    find_holes(spans, grid);
    grid->cell_count = 0;
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        if (span->kept) {
            memset(grid->open + span->first, IS_CELL, span->end - span->first);
            grid->cell_count += span->end - span->first;
        } else if (!spans->items[span->piece].piece_on_border) {
            mark_hole(grid, span, hole_sides);
        }
    }
    lattice_keep_marked(grid);
    grid->hole_sides = hole_sides;
}

uint32_t mask_cut(const Mask *mask, Grid *grid, Arena *arena) {
    uint8_t *hole_sides = arena_take_filled(arena, grid->slots, 0);
    size_t mark = arena->used;
    bool takes_bridges = mask_takes_bridges(mask);
    Spans spans = {ARENA_ARRAY(arena, Span, most_spans(mask, grid)), 0};
    mask_trace(mask, grid, &spans);
    uint32_t pieces = spans_find_pieces(&spans, grid, true);
    if (pieces != 1) {
        mark_one_piece(&spans, pieces, mask, grid, arena);
        arena_rewind(arena, mark);
        size_t room = takes_bridges ? grid->cell_count : most_spans(mask, grid);
        spans = (Spans){ARENA_ARRAY(arena, Span, room), 0};
        trace_marks(grid, &spans);
    }
    remove_cells(&spans, grid, hole_sides);
    arena_rewind(arena, mark);
    return takes_bridges && pieces > 1 ? pieces - 1 : 0;
}
