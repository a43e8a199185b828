/*
 * Wilson: every possible maze is equally likely.
 *
 * From each cell in turn, walk at random until the maze is met, then carve that walk with its
 * loops erased. Remembering only the last exit from each cell erases them.
 */
#include "generators/choices.h"
#include "generators/dice.h"

enum {
    IN_MAZE = 0x80, /* beside a cell's exit */
    SCANNED_AT_ONCE = 6
};

/* Each walk begins on a new word. Returns false if cancelled. */
static ALWAYS_INLINE bool walk_to_maze(Mesh mesh, Gait gait, const Carving *carving, Walker *walker,
                                       uint8_t *exits, Cell cell) {
    do {
        uint64_t word = random_draw(&walker->words);
        UNROLL
        for (unsigned rolls = rolls_per_word(walker->faces); rolls > 0; rolls--) {
            unsigned side = random_roll(&word, walker->faces);
            if (LIKELY((mesh.links[cell] | skipped_sides(mesh, gait, cell)) >> side & 1)) {
                exits[cell] = (uint8_t)side;
                cell = walk_step(mesh, gait, walker, cell, side);
                if (exits[cell] & IN_MAZE) {
                    return true;
                }
            }
        }
    } while (!walk_is_cancelled(carving, walker));
    return false;
}

/* Unless their order matters, a lattice's walls are all opened at the end, which is quicker. */
static ALWAYS_INLINE bool opens_as_it_goes(Mesh mesh) {
    return mesh.topology == NEIGHBOR_TABLE || mesh.timeline;
}

static ALWAYS_INLINE void add_walk(Mesh mesh, uint8_t *exits, Cell cell) {
    unsigned side = exits[cell];
    do {
        exits[cell] = (uint8_t)(side | IN_MAZE);
        cell =
            opens_as_it_goes(mesh) ? mesh_carve(mesh, cell, side) : mesh_neighbor(mesh, cell, side);
        side = exits[cell];
    } while (!(side & IN_MAZE));
}

/* A test of each cell would be a coin toss, and a wider load would wait for the latest stores. */
static ALWAYS_INLINE unsigned count_leading_in_maze(const uint8_t *exits) {
    unsigned inside = 0;
    UNROLL
    for (unsigned i = 0; i < SCANNED_AT_ONCE; i++) {
        inside |= (exits[i] & (unsigned)IN_MAZE) << i;
    }
    return lowest_bit(~(inside / IN_MAZE));
}

static ALWAYS_INLINE bool join_all_cells(Mesh mesh, Gait gait, const Carving *carving) {
    const Grid *grid = carving->grid;
    const uint8_t no_exit = IN_MAZE | NO_SIDE;
    uint8_t *exits = arena_take_filled(carving->arena, grid->slots + SCANNED_AT_ONCE, no_exit);
    for (Cell slot = 0, slots = grid->slots; slot < slots; slot++) {
        exits[slot] = mesh.links[slot] ? 0 : no_exit;
    }
    exits[carving->origin] = no_exit;
    Walker walker = walker_for(mesh, gait, carving);
    for (Cell first = grid->first, end = grid->end; first < end;) {
        unsigned passed = count_leading_in_maze(exits + first);
        first += passed;
        if (passed == SCANNED_AT_ONCE) {
            continue;
        }
        if (!walk_to_maze(mesh, gait, carving, &walker, exits, first)) {
            return false;
        }
        add_walk(mesh, exits, first++);
    }
    if (!opens_as_it_goes(mesh)) {
        open_chosen_walls(mesh, grid, exits, mesh.open);
    }
    return true;
}

CPU_DISPATCH static bool carve_wilson(const Carving *carving) {
    return WITH_GAIT(carving->grid, join_all_cells, carving);
}

static bool carve_timed(const Carving *carving) {
    return join_all_cells(mesh_timed(carving->grid), GAIT_CAREFUL, carving);
}

const Generator wilson_generator = {
    .name = "wilson",
    .description = "Every possible maze is equally likely: the choice for unbiased data sets.",
    .traits = TRAIT_ANY_GRID | TRAIT_RANDOM_WALK,
    .scratch_bytes_per_slot = 1,
    .nanos_per_slot = 14,
    .carve = carve_wilson,
    .carve_timed = carve_timed,
};
