#include "grid/masks/spans.h"

static uint32_t find_piece(Span *spans, uint32_t index) {
    while (spans[index].piece != index) {
        spans[index].piece = spans[spans[index].piece].piece;
        index = spans[index].piece;
    }
    return index;
}

bool spans_join(Spans *spans, uint32_t one, uint32_t other) {
    one = find_piece(spans->items, one);
    other = find_piece(spans->items, other);
    spans->items[MAX_OF(one, other)].piece = MIN_OF(one, other);
    return one != other;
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

static void join_across(Spans *spans, const Grid *grid, unsigned side, bool kept) {
    const Span *items = spans->items;
    const uint32_t count = spans->count;
    Cell step = (Cell)grid->step[side];
    uint32_t reached = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (items[i].kept != kept) {
            continue;
        }
        while (reached < count && items[reached].end <= items[i].first + step) {
            reached++;
        }
        for (uint32_t j = reached; j < count && items[j].first < items[i].end + step; j++) {
            if (items[j].kept == kept && touches(grid, &items[i], side, &items[j])) {
                spans_join(spans, i, j);
            }
        }
    }
}

uint32_t spans_find_pieces(Spans *spans, const Grid *grid, bool kept) {
    Span *items = spans->items;
    for (unsigned side = 0; side < grid->side_count; side++) {
        if (grid->step[side] > 1) {
            join_across(spans, grid, side, kept);
        }
    }
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < spans->count; i++) {
        items[i].piece = items[items[i].piece].piece; /* an earlier span, which is done */
        pieces += items[i].kept == kept && items[i].piece == i;
    }
    return pieces;
}
