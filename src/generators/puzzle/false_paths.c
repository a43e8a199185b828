/* The best stems along the solution are opened. Backtrackers then go on from them, in turns. */
#include "generators/puzzle/stems.h"

enum {
    STEM_SPACING = 3,  /* the fewest steps of the solution from one stem to the next */
    TEMPTING_PACE = 32 /* so that the false paths that a solver takes get most of the room */
};

typedef struct {
    Cell cell, root;
    uint32_t pace; /* the cells that it takes in one turn */
} Digger;

typedef struct {
    Digger *items;
    uint32_t count, most;
} Diggers;

/* It goes round the stems that were opened since its offer, unless that cuts it short. */
static bool open_stem(const Design *design, Cell root, Offer offer, RandomKey key, Digger *digger) {
    Stem stem = sketch_stem(design, root, offer.attempt, key);
    if (stem.length < offer.length) {
        return false;
    }
    for (uint32_t i = 1; i <= stem.length; i++) {
        design->unvisited[stem.cells[i]] = 0;
        open_way_to(design, stem.cells[i]);
    }
    /* Where there is much room to share out, longer turns stay in the CPU's cache. */
    uint32_t pace = 1 + design->district_cells / 64;
    pace *= offer.appeal > EVEN_APPEAL ? TEMPTING_PACE : 1;
    *digger = (Digger){stem.cells[stem.length], root, pace};
    return true;
}

static void withdraw_near(Offer *offers, uint32_t count, uint32_t step) {
    uint32_t first = step - MIN_OF(step, STEM_SPACING - 1);
    for (uint32_t i = first; i < MIN_OF(step + STEM_SPACING, count); i++) {
        offers[i].appeal = NO_APPEAL;
    }
}

/* The end has none, since a solver stops there. */
static void open_best_stems(Design *design, Path solution, RandomKey key, Diggers *diggers) {
    uint32_t count = solution.length - 1;
    Offer *offers = ARENA_ARRAY(design->carving->arena, Offer, count);
    for (uint32_t step = 0; step < count && !design_stops(design); step++) {
        offers[step] = find_offer(design, solution, step, key);
    }
    for (unsigned appeal = MOST_APPEAL; appeal > NO_APPEAL && !design->is_cancelled; appeal--) {
        for (uint32_t step = 0; step < count && diggers->count < diggers->most; step++) {
            if (offers[step].appeal == appeal &&
                open_stem(design, solution.cells[step], offers[step], key,
                          &diggers->items[diggers->count])) {
                diggers->count++;
                withdraw_near(offers, count, step);
            }
        }
    }
}

/* Returns false once it has backed up to the solution. */
static bool dig(Design *design, Digger *digger, RandomKey key) {
    Cell cell = digger->cell;
    for (uint32_t dug = 0; dug < digger->pace && cell != digger->root && !design_stops(design);) {
        unsigned sides = unvisited_sides(design, cell);
        if (sides) {
            /* A cell may be left several times, but never twice with the same choices. */
            cell = step_on(design, cell, sides, random_word(key, (uint64_t)cell << 6 | sides));
            open_way_to(design, cell);
            dug++;
        } else {
            cell = step_back(design, cell);
        }
    }
    digger->cell = cell;
    return cell != digger->root;
}

static void dig_in_turns(Design *design, Diggers diggers, RandomKey key) {
    while (diggers.count > 0 && !design->is_cancelled) {
        uint32_t busy = 0;
        for (uint32_t i = 0; i < diggers.count; i++) {
            diggers.items[busy] = diggers.items[i];
            busy += dig(design, &diggers.items[busy], key);
        }
        diggers.count = busy;
    }
}

/* The solution shuts some pockets off from every stem. */
static void fill_pockets(Design *design, Path solution, RandomKey key) {
    for (uint32_t step = 0; step < solution.length && !design->is_cancelled; step++) {
        Cell root = solution.cells[step];
        for (unsigned sides; !design->is_cancelled && (sides = unvisited_sides(design, root));) {
            Cell entrance = step_on(design, root, sides, random_word(key, (uint64_t)root << 6));
            open_way_to(design, entrance);
            dig(design, &(Digger){entrance, root, UINT32_MAX}, key);
        }
    }
}

void grow_false_paths(Design *design, Path solution, RandomKey key) {
    Arena *arena = design->carving->arena;
    size_t mark = arena->used;
    uint32_t most = solution.length / design->level->cells_per_stem + 1;
    Diggers diggers = {ARENA_ARRAY(arena, Digger, most), 0, most};
    open_best_stems(design, solution, random_word(key, 0), &diggers);
    dig_in_turns(design, diggers, random_word(key, 1));
    fill_pockets(design, solution, random_word(key, 1));
    arena_rewind(arena, mark);
}
