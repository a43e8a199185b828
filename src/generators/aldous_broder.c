/*
 * Aldous-Broder: every possible maze is equally likely.
 *
 * Walk at random until every cell is seen, and carve the way into each on the first visit.
 */
#include "generators/dice.h"

/* Tells each neighbour that it may step this way without finding anything new. */
static ALWAYS_INLINE void mark_visited(Mesh mesh, Cell cell, uint8_t *visited_sides) {
    unsigned links = mesh.links[cell];
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        unsigned facing = (links >> side & 1) << mesh_facing(mesh, cell, side);
        visited_sides[mesh_neighbor(mesh, cell, side)] |= (uint8_t)facing;
    }
}

static ALWAYS_INLINE bool wander(Mesh mesh, Gait gait, const Carving *carving) {
    uint8_t *visited_sides = arena_take(carving->arena, carving->grid->slots);
    for (Cell slot = 0, slots = carving->grid->slots; slot < slots; slot++) {
        visited_sides[slot] = (uint8_t)skipped_sides(mesh, gait, slot);
    }
    Walker walker = walker_for(mesh, gait, carving);
    Cell cell = carving->origin;
    mark_visited(mesh, cell, visited_sides);
    for (uint32_t unvisited = carving->grid->cell_count - 1; unvisited > 0;) {
        uint64_t word = random_draw(&walker.words);
        UNROLL
        for (unsigned rolls = rolls_per_word(walker.faces); rolls > 0; rolls--) {
            unsigned side = random_roll(&word, walker.faces);
            if (LIKELY(visited_sides[cell] >> side & 1)) {
                cell = walk_step(mesh, gait, &walker, cell, side);
            } else if (mesh.links[cell] >> side & 1) {
                cell = mesh_carve(mesh, cell, side);
                mark_visited(mesh, cell, visited_sides);
                unvisited--;
            }
        }
        if (walk_is_cancelled(carving, &walker)) {
            return false;
        }
    }
    return true;
}

CPU_DISPATCH static bool carve_aldous_broder(const Carving *carving) {
    return WITH_GAIT(carving->grid, wander, carving);
}

static bool carve_timed(const Carving *carving) {
    return wander(mesh_timed(carving->grid), GAIT_CAREFUL, carving);
}

const Generator aldous_broder_generator = {
    .name = "aldous-broder",
    .description = "Every possible maze is equally likely. The slowest; Wilson gives the same.",
    .traits = TRAIT_ANY_GRID | TRAIT_RANDOM_WALK,
    .scratch_bytes_per_slot = 1,
    .nanos_per_slot = 14,
    .carve = carve_aldous_broder,
    .carve_timed = carve_timed,
};
