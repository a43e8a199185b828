/*
 * Wilson: every possible maze is equally likely.
 *
 * From each cell in turn, walk at random until the maze is met, then carve that walk with its
 * loops erased. Remembering only the last exit from each cell erases them.
 */
#include "generators/dice.h"

enum {
    IN_MAZE = 0xff /* in place of an exit */
};

typedef struct {
    uint8_t *exits;
    unsigned faces;
    uint64_t words_drawn;
} Walker;

/* Each walk begins on a new word. Returns false if cancelled. */
static ALWAYS_INLINE bool walk_to_maze(Mesh mesh, const Carving *job, Walker *walker, Cell cell) {
    do {
        uint64_t word = random_word(job->key, walker->words_drawn++);
        UNROLL
        for (unsigned rolls = rolls_per_word(walker->faces); rolls > 0; rolls--) {
            unsigned side = random_roll(&word, walker->faces);
            if (unlinked_sides_stay(mesh) || LIKELY(mesh.links[cell] >> side & 1)) {
                walker->exits[cell] = (uint8_t)side;
                cell = mesh_neighbor(mesh, cell, side);
                if (walker->exits[cell] == IN_MAZE) {
                    return true;
                }
            }
        }
    } while (!walk_is_cancelled(job, walker->words_drawn));
    return false;
}

static ALWAYS_INLINE bool join_all_cells(Mesh mesh, const Carving *job) {
    const Grid *grid = job->grid;
    uint8_t *exits = arena_take_filled(job->arena, grid->slots + sizeof(uint64_t), IN_MAZE);
    for (Cell slot = 0, slots = grid->slots; slot < slots; slot++) {
        exits[slot] = mesh.links[slot] ? 0 : IN_MAZE;
    }
    exits[job->origin] = IN_MAZE;
    Walker walker = {exits, dice_faces(mesh, grid), 0};
    for (Cell first = grid->first, end = grid->end; first < end;) {
        /* Eight cells at a time: a test of each would be a coin toss. */
        uint64_t outside = ~load_word(exits + first);
        first += outside ? lowest_bit(outside) / 8 : 8;
        if (!outside) {
            continue;
        }
        if (!walk_to_maze(mesh, job, &walker, first)) {
            return false;
        }
        for (Cell cell = first; exits[cell] != IN_MAZE;) {
            unsigned side = exits[cell];
            exits[cell] = IN_MAZE;
            cell = mesh_carve(mesh, cell, side);
        }
    }
    return true;
}

CPU_DISPATCH static bool carve_wilson(const Carving *job) {
    return WITH_MESH(job->grid, join_all_cells, job);
}

const Generator wilson_generator = {
    .name = "wilson",
    .description = "Every possible maze is equally likely: the choice for unbiased data sets.",
    .traits = TRAIT_ANY_GRID | TRAIT_RANDOM_WALK,
    .scratch_bytes_per_slot = 1,
    .nanos_per_slot = 14,
    .carve = carve_wilson,
};
