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
        cell += 2; /* to read what was just stored would stall */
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
enum {
    MOVED_LINKS = 3
};

static ALWAYS_INLINE Door unfolded_door(Passage passage, unsigned link) {
    unsigned way = passage.near.side;
    const unsigned sides[MOVED_LINKS] = {way, way - 1, way + 1};
    return (Door){passage.far.cell, sides[link]};
}

static ALWAYS_INLINE Door folded_door(Passage passage, unsigned link) {
    const unsigned sides[MOVED_LINKS] = {passage.near.side, WEST + 1, WEST + 2};
    return (Door){passage.near.cell, sides[link]};
}

static ALWAYS_INLINE unsigned bit_of(Door door) {
    return 1U << door.side;
}

static ALWAYS_INLINE void fold_passage(const Grid *grid, Passage passage) {
    unsigned near = grid->links[passage.near.cell] & ~bit_of(passage.near);
    unsigned far = grid->links[passage.far.cell];
    rewire_point(grid, passage.near, passage.near);
    rewire_point(grid, passage.far, passage.far);
    UNROLL
    for (unsigned link = 0; link < MOVED_LINKS; link++) {
        Door from = unfolded_door(passage, link);
        Door to = folded_door(passage, link);
        if (far & bit_of(from)) {
            rewire_move(grid, from, to);
            near |= bit_of(to);
        }
    }
    grid->links[passage.near.cell] = (uint8_t)near;
    grid->links[passage.far.cell] = 0;
}

/* For `links` or `open`. Sets the bits of the two sides that face the crossing, too. */
static ALWAYS_INLINE void unfold_bits(uint8_t *bits, Passage passage) {
    unsigned near = bits[passage.near.cell];
    unsigned far = (near & IS_CELL) | bit_of(passage.far);
    UNROLL
    for (unsigned link = 0; link < MOVED_LINKS; link++) {
        far |= (near >> folded_door(passage, link).side & 1) << unfolded_door(passage, link).side;
    }
    bits[passage.near.cell] = (uint8_t)((near & (IS_CELL | SQUARE_SIDES)) | bit_of(passage.near));
    bits[passage.far.cell] = (uint8_t)far;
}

static ALWAYS_INLINE void unfold_passage(const Grid *grid, Passage passage) {
    unsigned links = grid->links[passage.near.cell];
    UNROLL
    for (unsigned link = 0; link < MOVED_LINKS; link++) {
        if (links & bit_of(folded_door(passage, link))) {
            rewire_move(grid, folded_door(passage, link), unfolded_door(passage, link));
        }
    }
    unfold_bits(grid->links, passage);
    unfold_bits(grid->open, passage);
}

static void unfold_stamps(const Timeline *timeline, Passage passage) {
    for (unsigned link = 0; link < MOVED_LINKS; link++) {
        Door from = folded_door(passage, link);
        Door to = unfolded_door(passage, link);
        TimeStamp *stamp = timeline_stamp(timeline, from.cell, from.side);
        *timeline_stamp(timeline, to.cell, to.side) = *stamp;
        *stamp = (TimeStamp){UNSTAMPED, false};
    }
}

static ALWAYS_INLINE void point_both_ways(const Grid *grid, Door one, Door other) {
    rewire_point(grid, one, other);
    rewire_point(grid, other, one);
}

void crossings_fold(Grid *grid, Crossings crossings) {
    const Grid copy = *grid; /* which the stores below cannot be thought to change */
    for (uint32_t i = 0; i < crossings.count; i++) {
        Cell cell = crossings.items[i].cell;
        fold_passage(&copy, passage_through(&copy, cell, EAST));
        fold_passage(&copy, passage_through(&copy, cell, SOUTH));
        for (unsigned side = NORTH; side <= WEST; side++) {
            rewire_point(&copy, (Door){cell, side}, (Door){cell, side});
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
        unsigned top = crossings.items[i].top;
        Passage across = passage_through(&copy, cell, EAST);
        Passage down = passage_through(&copy, cell, SOUTH);
        unfold_passage(&copy, across);
        unfold_passage(&copy, down);
        /* Looked up, because a branch would be a coin toss. */
        const Passage passages[] = {[EAST] = across, [SOUTH] = down};
        Passage over = passages[top];
        Passage under = passages[EAST + SOUTH - top];
        point_both_ways(&copy, over.near, (Door){cell, top ^ 2});
        point_both_ways(&copy, over.far, (Door){cell, top});
        point_both_ways(&copy, under.near, under.far);
        copy.open[cell] = (uint8_t)(bit_of(over.near) | bit_of(over.far));
        copy.links[cell] = IS_CELL | IS_CROSSING | copy.open[cell];
    }
    for (uint32_t i = 0; grid->timeline && i < crossings.count; i++) {
        unfold_stamps(grid->timeline, passage_through(grid, crossings.items[i].cell, EAST));
        unfold_stamps(grid->timeline, passage_through(grid, crossings.items[i].cell, SOUTH));
    }
    grid->cell_count += CELLS_FOLDED_AWAY * crossings.count;
    grid->side_count = WEST + 1;
}
