#include "grid/crossings.h"

#include "base/bits.h"
#include "base/compiler.h"
#include "grid/rewire.h"

/* ---- Choosing. Part of the seed format. ---- */

enum {
    /* Taking every place in reading order would pack crossings in a visible pattern. */
    SKIP_ONE_IN = 8,
    SQUARE_SIDES = 0xf
};

/* A cell at one corner at least must join the two passages, or the grid could fall apart. */
static void mark_room(const Grid *grid, uint8_t *restrict room) {
    const uint8_t *links = grid->links;
    for (size_t cell = grid->first, end = grid->end; cell < end; cell++) {
        bool has_mouths = (links[cell] & SQUARE_SIDES) == SQUARE_SIDES;
        bool has_corner = (links[cell - 1] | links[cell + 1]) & (1U << NORTH | 1U << SOUTH);
        room[cell] = has_mouths & has_corner;
    }
}

/* No crossing may have this cell as its middle or a mouth. */
static ALWAYS_INLINE void spare(const Grid *grid, uint8_t *room, Cell cell) {
    room[cell] = false;
    UNROLL
    for (unsigned side = NORTH; side <= WEST; side++) {
        room[grid_beside(grid, cell, side)] = false;
    }
}

/* Nor may its middle touch a room or the hub, even at a corner. */
static void keep_off_rims(const Grid *grid, uint8_t *room) {
    for (Cell cell = grid->first; (cell = grid_next_used(grid, cell)) != NO_CELL; cell++) {
        memset(room + cell - grid->stride - 1, false, 3);
        memset(room + cell - 1, false, 3);
        memset(room + cell + grid->stride - 1, false, 3);
    }
}

static void fill_room(const Grid *grid, uint8_t *restrict room, RandomKey key, bool skips,
                      Crossings *list) {
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        uint64_t ahead = load_word(room + cell);
        cell += ahead ? lowest_bit(ahead) / 8 : 7;
        uint64_t word = random_word(key, cell);
        if (!ahead || (skips && random_below(word, SKIP_ONE_IN) == 0)) {
            continue;
        }
        list->items[list->count++] = (Crossing){cell, word >> 63 ? EAST : SOUTH};
        UNROLL
        for (unsigned side = NORTH; side <= WEST; side++) {
            spare(grid, room, grid_beside(grid, cell, side));
        }
    }
}

/* Every set of that size is equally likely. */
static void thin_out(Crossings *list, int32_t percent, RandomKey key) {
    uint32_t all = list->count;
    uint32_t wanted = (uint32_t)(((uint64_t)all * (uint32_t)percent + 99) / 100);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all; i++) {
        list->items[kept] = list->items[i];
        kept += random_index(random_word(key, i), all - i) < wanted - kept;
    }
    list->count = kept;
}

Crossings crossings_choose(const Grid *grid, int32_t percent, RandomKey key, const Cell *spared,
                           size_t spared_count, Arena *arena) {
    Crossings list = {ARENA_ARRAY(arena, Crossing, most_crossings(grid)), 0};
    size_t mark = arena->used;
    uint8_t *room = arena_take_filled(arena, grid->slots, false);
    mark_room(grid, room);
    keep_off_rims(grid, room);
    for (size_t i = 0; i < spared_count; i++) {
        spare(grid, room, spared[i]);
    }
    fill_room(grid, room, random_word(key, 0), true, &list);
    fill_room(grid, room, random_word(key, 0), false, &list);
    thin_out(&list, percent, random_word(key, 1));
    arena_rewind(arena, mark);
    return list;
}

/* ---- Folding. The sides that links move to are part of the seed format too. ---- */

/* The mouths of one passage, each with its side that faces the crossing. */
typedef struct {
    Door near, far;
} Passage;

static ALWAYS_INLINE Passage passage_through(const Grid *grid, Cell cell, unsigned way) {
    return (Passage){{grid_beside(grid, cell, way ^ 2), way},
                     {grid_beside(grid, cell, way), way ^ 2}};
}

/* The near mouth takes over the far one's other three links, on sides that it has to spare. */
static ALWAYS_INLINE void fold_passage(const Grid *grid, Passage passage) {
    Cell near = passage.near.cell;
    Cell far = passage.far.cell;
    unsigned way = passage.near.side;
    rewire_clear(grid, passage.near);
    rewire_clear(grid, passage.far);
    rewire_move(grid, (Door){far, way}, (Door){near, way});
    rewire_move(grid, (Door){far, way - 1}, (Door){near, WEST + 1});
    rewire_move(grid, (Door){far, way + 1}, (Door){near, WEST + 2});
    grid->links[far] = 0;
}

static ALWAYS_INLINE void unfold_passage(const Grid *grid, Passage passage) {
    Cell near = passage.near.cell;
    Cell far = passage.far.cell;
    unsigned way = passage.near.side;
    grid->links[far] = IS_CELL;
    rewire_move(grid, (Door){near, way}, (Door){far, way});
    rewire_move(grid, (Door){near, WEST + 1}, (Door){far, way - 1});
    rewire_move(grid, (Door){near, WEST + 2}, (Door){far, way + 1});
}

static ALWAYS_INLINE void open_between(const Grid *grid, Door one, Door other) {
    rewire_join(grid, one, other);
    grid->open[one.cell] |= (uint8_t)(1U << one.side);
    grid->open[other.cell] |= (uint8_t)(1U << other.side);
}

void crossings_fold(Grid *grid, Crossings crossings) {
    const Grid copy = *grid; /* which the stores below cannot be thought to change */
    for (uint32_t i = 0; i < crossings.count; i++) {
        Cell cell = crossings.items[i].cell;
        fold_passage(&copy, passage_through(&copy, cell, EAST));
        fold_passage(&copy, passage_through(&copy, cell, SOUTH));
        for (unsigned side = NORTH; side <= WEST; side++) {
            rewire_clear(&copy, (Door){cell, side});
        }
        copy.links[cell] = 0;
    }
    grid->cell_count -= CELLS_FOLDED_AWAY * crossings.count;
    grid->side_count = MAX_SIDES;
}

void crossings_unfold(Grid *grid, Crossings crossings) {
    const Grid copy = *grid;
    for (uint32_t i = 0; i < crossings.count; i++) {
        Cell cell = crossings.items[i].cell;
        unfold_passage(&copy, passage_through(&copy, cell, EAST));
        unfold_passage(&copy, passage_through(&copy, cell, SOUTH));
        unsigned top = crossings.items[i].top;
        Passage over = passage_through(&copy, cell, top);
        Passage under = passage_through(&copy, cell, EAST + SOUTH - top);
        copy.links[cell] = IS_CELL | IS_CROSSING;
        open_between(&copy, over.near, (Door){cell, top ^ 2});
        open_between(&copy, over.far, (Door){cell, top});
        open_between(&copy, under.near, under.far);
    }
    grid->cell_count += CELLS_FOLDED_AWAY * crossings.count;
    grid->side_count = WEST + 1;
}
