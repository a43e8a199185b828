/*
 * All pieces spread over the empty cells at one pace. Where two meet that are not yet joined, the
 * ways back to both make a bridge. Shorter bridges turn up first, so this is Kruskal's algorithm.
 * The order of the search settles ties, and is part of the seed format.
 */
#include "grid/masks/bridges.h"

#include "grid/mesh.h"

/* What `ways` holds for a cell, besides 1 + the side by which the search came in. */
enum {
    UNREACHED = 0,
    IN_A_PIECE = FLAGGED /* or fenced off */
};

typedef struct {
    Spans *spans;
    uint8_t *ways;
    uint32_t *sources; /* for each cell in the queue, the span that it was reached from */
    Cell *queue;
    uint32_t queued;
    uint32_t bridges_left;
} Search;

size_t bridges_bytes(const Grid *plan) {
    return (1 + sizeof(uint32_t) + sizeof(Cell)) * plan->slots;
}

/* From the bottom up, so that of equal bridges the lowest wins: letters join at their feet. */
static ALWAYS_INLINE void queue_shores(Mesh mesh, Search *search) {
    const Spans spans = *search->spans;
    for (const Span *span = spans.items; span < spans.items + spans.count; span++) {
        if (span->kept) {
            memset(search->ways + span->first, IN_A_PIECE, span->end - span->first);
            memset(mesh.open + span->first, IS_CELL, span->end - span->first);
        }
    }
    Search copy = *search; /* which the stores below cannot be thought to change */
    for (uint32_t i = spans.count; i-- > 0;) {
        const Span span = spans.items[i];
        for (Cell cell = span.end; span.kept && cell-- > span.first;) {
            if (mesh_flagged_sides(mesh, cell, copy.ways) != (mesh.links[cell] & ALL_SIDES)) {
                copy.sources[cell] = span.piece;
                copy.queue[copy.queued++] = cell;
            }
        }
    }
    search->queued = copy.queued;
}

static void lay_way_back(Mesh mesh, const uint8_t *ways, Cell cell) {
    for (; !mesh.open[cell]; cell = mesh_neighbor(mesh, cell, ways[cell] - 1U)) {
        mesh.open[cell] = IS_CELL;
    }
}

/* Bridges to the other pieces' cells beside this one, and if it `spreads`, takes the free ones. */
static ALWAYS_INLINE void look_around(Mesh mesh, Search *search, Cell cell, bool spreads) {
    uint32_t source = search->sources[cell];
    unsigned links = mesh.links[cell];
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        Cell beside = mesh_neighbor(mesh, cell, side);
        uint8_t way = links >> side & 1 ? search->ways[beside] : IN_A_PIECE;
        if (way == UNREACHED && spreads) {
            search->ways[beside] = (uint8_t)(1 + mesh_facing(mesh, cell, side));
            search->sources[beside] = source;
            search->queue[search->queued++] = beside;
        } else if (way != UNREACHED && way != IN_A_PIECE && search->sources[beside] != source &&
                   spans_join(search->spans, source, search->sources[beside])) {
            lay_way_back(mesh, search->ways, cell);
            lay_way_back(mesh, search->ways, beside);
            search->bridges_left--;
        }
    }
}

/* A front d cells out meets itself in bridges of 2d cells, and the next front in those of 2d+1. */
static ALWAYS_INLINE void spread(Mesh mesh, Search search) {
    queue_shores(mesh, &search);
    for (uint32_t front = 0; search.bridges_left > 0;) {
        uint32_t end = search.queued;
        for (uint32_t i = front; front > 0 && i < end && search.bridges_left > 0; i++) {
            look_around(mesh, &search, search.queue[i], false);
        }
        for (; front < end && search.bridges_left > 0; front++) {
            look_around(mesh, &search, search.queue[front], true);
        }
    }
}

void bridges_lay(Spans *spans, uint32_t pieces, const Mask *mask, const Grid *grid, Arena *arena) {
    Search search = {.spans = spans, .bridges_left = pieces - 1};
    search.ways = arena_take_filled(arena, grid->slots, UNREACHED);
    mask_fence_off(mask, grid, search.ways, IN_A_PIECE);
    search.sources = ARENA_ARRAY(arena, uint32_t, grid->slots);
    search.queue = ARENA_ARRAY(arena, Cell, grid->slots);
    WITH_MESH(grid, spread, search);
}
