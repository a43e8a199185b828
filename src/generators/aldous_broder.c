/*
 * Aldous-Broder: every possible maze is equally likely.
 *
 * Walk at random until every cell is seen, and carve the way into each on the first visit.
 */
#include "generators/dice.h"
#include "grid/shape.h"

enum {
    NARROW_CELLS = 2
};

/* Tells each neighbour that it may step this way without finding anything new. */
static ALWAYS_INLINE void mark_visited(Mesh mesh, Cell cell, uint8_t *visited_sides) {
    unsigned links = mesh.links[cell];
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        unsigned facing = (links >> side & 1) << mesh_facing(mesh, cell, side);
        visited_sides[mesh_neighbor(mesh, cell, side)] |= (uint8_t)facing;
    }
}

/* `often_skips` changes only the speed: where many rolls are skipped, it pays not to branch. */
static ALWAYS_INLINE bool wander(Mesh mesh, const Carving *job, bool often_skips) {
    uint8_t *visited_sides = arena_take(job->arena, job->grid->slots);
    for (Cell slot = 0, slots = job->grid->slots; slot < slots; slot++) {
        visited_sides[slot] = unlinked_sides_stay(mesh) ? (uint8_t)~mesh.links[slot] : 0;
    }
    unsigned faces = dice_faces(mesh, job->grid);
    Cell cell = job->origin;
    mark_visited(mesh, cell, visited_sides);
    uint64_t words_drawn = 0;
    for (uint32_t unvisited = job->grid->cell_count - 1; unvisited > 0;) {
        uint64_t word = random_word(job->key, words_drawn++);
        UNROLL
        for (unsigned rolls = rolls_per_word(faces); rolls > 0; rolls--) {
            unsigned side = random_roll(&word, faces);
            unsigned links = mesh.links[cell];
            if (often_skips && LIKELY((visited_sides[cell] | ~links) >> side & 1)) {
                Cell step = mesh_neighbor(mesh, cell, side) - cell;
                cell += step & -(links >> side & 1);
            } else if (LIKELY(visited_sides[cell] >> side & 1)) {
                cell = mesh_neighbor(mesh, cell, side);
            } else if (links >> side & 1) {
                cell = mesh_carve(mesh, cell, side);
                mark_visited(mesh, cell, visited_sides);
                unvisited--;
            }
        }
        if (walk_is_cancelled(job, words_drawn)) {
            return false;
        }
    }
    return true;
}

CPU_DISPATCH static bool carve_aldous_broder(const Carving *job) {
    const Grid *grid = job->grid;
    bool cells_lack_sides = count_bits(grid->shape->sides(grid, job->origin)) < grid->side_count;
    if (cells_lack_sides || MIN_OF(grid->width, grid->rows) <= NARROW_CELLS) {
        return WITH_MESH(grid, wander, job, true);
    }
    return WITH_MESH(grid, wander, job, false);
}

const Generator aldous_broder_generator = {
    .name = "aldous-broder",
    .description = "Every possible maze is equally likely. The slowest; Wilson gives the same.",
    .traits = TRAIT_ANY_GRID | TRAIT_RANDOM_WALK,
    .scratch_bytes_per_slot = 1,
    .nanos_per_slot = 14,
    .carve = carve_aldous_broder,
};
