#include "grid/masks/spans.h"

#include "base/compiler.h"

void spans_extend(Spans *spans, Row row, int64_t end_x, bool kept) {
    Span last = spans->count > 0 ? spans->items[spans->count - 1] : (Span){0};
    bool row_begun = last.end > row.first;
    Cell first = row_begun ? last.end : row.first;
    Cell end = row.first + (Cell)MIN_OF(MAX_OF(end_x, 0), row.length);
    if (end <= first) {
        return;
    }
    if (row_begun && last.kept == kept) {
        spans->items[spans->count - 1].end = end;
    } else {
        spans->items[spans->count++] = (Span){.first = first, .end = end, .kept = kept};
    }
}

static uint32_t find_piece(Span *spans, uint32_t index) {
    while (spans[index].piece != index) {
        spans[index].piece = spans[spans[index].piece].piece;
        index = spans[index].piece;
    }
    return index;
}

static void join(Span *spans, uint32_t one, uint32_t other) {
    one = find_piece(spans, one);
    other = find_piece(spans, other);
    spans[MAX_OF(one, other)].piece = MIN_OF(one, other);
}

static bool touches(const Grid *grid, const Span *span, unsigned side, const Span *other) {
    Cell step = (Cell)grid->step[side];
    Cell end = MIN_OF(span->end, other->end - step);
    for (Cell cell = MAX_OF(span->first + step, other->first) - step; cell < end; cell++) {
        if (grid->links[cell] >> side & 1) {
            return true;
        }
    }
    return false;
}

static void join_across(Spans *spans, const Grid *grid, unsigned side) {
    Span *items = spans->items;
    Cell step = (Cell)grid->step[side];
    uint32_t reached = 0;
    for (uint32_t i = 0; i < spans->count; i++) {
        while (reached < spans->count && items[reached].end <= items[i].first + step) {
            reached++;
        }
        for (uint32_t j = reached; j < spans->count && items[j].first < items[i].end + step; j++) {
            if (items[i].kept == items[j].kept && touches(grid, &items[i], side, &items[j])) {
                join(items, i, j);
            }
        }
    }
}

/* A span with any cell on the border has one at an end or, for triangles, next to its first. */
static bool is_on_border(const Grid *grid, const Span *span) {
    Cell last = span->end - 1;
    return grid_outer_sides(grid, span->first) || grid_outer_sides(grid, last) ||
           grid_outer_sides(grid, MIN_OF(span->first + 1, last));
}

void spans_find_pieces(Spans *spans, const Grid *grid) {
    for (uint32_t i = 0; i < spans->count; i++) {
        spans->items[i].piece = i;
        spans->items[i].piece_size = 0;
        spans->items[i].piece_on_border = false;
    }
    for (unsigned side = 0; side < grid->side_count; side++) {
        if (grid->step[side] > 0) {
            join_across(spans, grid, side);
        }
    }
    for (uint32_t i = 0; i < spans->count; i++) {
        Span *span = &spans->items[i];
        span->piece = find_piece(spans->items, i);
        Span *piece = &spans->items[span->piece];
        piece->piece_size += span->end - span->first;
        piece->piece_on_border = piece->piece_on_border || is_on_border(grid, span);
    }
}
