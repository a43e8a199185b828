/*
 * Growing tree: anything from the backtracker's rivers to straight spokes, as `pick` says.
 *
 * Each turn picks an active cell. It carves to a random unvisited neighbour, which becomes
 * active, or retires if it has none.
 */
#include "generators/generator.h"
#include "grid/mesh.h"

#define RETIRED UINT32_MAX

/*
 * Newest or random. Active cells are in a bag, which is cheap to draw from, and on a stack, which
 * keeps their true order. Retired cells leave the stack only when they reach its top.
 */
static ALWAYS_INLINE void grow_mixed(Mesh mesh, const Carving *job, uint8_t *unvisited) {
    uint32_t cell_count = job->grid->cell_count;
    uint32_t *place_in_bag = ARENA_ARRAY(job->arena, uint32_t, job->grid->slots);
    Cell *bag = ARENA_ARRAY(job->arena, Cell, cell_count);
    Cell *stack = ARENA_ARRAY(job->arena, Cell, cell_count);
    bag[0] = stack[0] = job->origin;
    place_in_bag[job->origin] = 0;
    uint32_t active = 1;
    size_t top = 0;
    RandomKey key = job->key;
    uint32_t percent_newest = (uint32_t)job->pick;
    for (uint32_t turn = 0, visited = 1; visited < cell_count; turn++) {
        uint64_t word = random_word(key, 2 * (uint64_t)turn);
        Cell newest = stack[top];
        Cell drawn = bag[random_index(word, active)];
        Cell cell =
            newest ^ ((newest ^ drawn) & -(Cell)(random_below(word, 100) >= percent_newest));
        unsigned choices = mesh_flagged_sides(mesh, cell, unvisited);
        if (choices) {
            unsigned side = random_side(choices, random_word(key, 2 * (uint64_t)turn + 1));
            Cell added = mesh_carve(mesh, cell, side);
            unvisited[added] = 0;
            visited++;
            stack[++top] = added;
            place_in_bag[added] = active;
            bag[active++] = added;
        } else {
            Cell moved = bag[--active];
            bag[place_in_bag[cell]] = moved;
            place_in_bag[moved] = place_in_bag[cell];
            place_in_bag[cell] = RETIRED;
            top -= cell == newest;
            while (place_in_bag[stack[top]] == RETIRED) {
                top--;
            }
        }
    }
}

/*
 * Oldest or middle. The active cells, in order, are [0, older) and then [picked, end) of one
 * array. The gap between stays just before the cell to pick, so that retiring it moves nothing.
 */
static ALWAYS_INLINE void grow_in_order(Mesh mesh, const Carving *job, uint8_t *unvisited) {
    uint32_t cell_count = job->grid->cell_count;
    Cell *cells = ARENA_ARRAY(job->arena, Cell, cell_count);
    cells[0] = job->origin;
    uint32_t older = 0;
    uint32_t picked = 0;
    bool picks_middle = job->pick == MAZE_PICK_MIDDLE;
    RandomKey key = job->key;
    for (uint32_t turn = 0, end = 1; end < cell_count; turn++) {
        uint32_t wanted = picks_middle ? (older + end - picked) / 2 : 0;
        if (older < wanted) {
            cells[older++] = cells[picked++];
        } else if (older > wanted) {
            cells[--picked] = cells[--older];
        }
        unsigned choices = mesh_flagged_sides(mesh, cells[picked], unvisited);
        if (choices) {
            unsigned side = random_side(choices, random_word(key, 2 * (uint64_t)turn + 1));
            Cell added = mesh_carve(mesh, cells[picked], side);
            unvisited[added] = 0;
            cells[end++] = added;
        } else {
            picked++;
        }
    }
}

CPU_DISPATCH static bool carve_growing_tree(const Carving *job) {
    uint8_t *unvisited = arena_take_filled(job->arena, job->grid->slots, FLAGGED);
    unvisited[job->origin] = 0;
    if (job->pick <= MAZE_PICK_NEWEST) {
        WITH_MESH(job->grid, grow_mixed, job, unvisited);
    } else {
        WITH_MESH(job->grid, grow_in_order, job, unvisited);
    }
    return true;
}

const Generator growing_tree_generator = {
    .name = "growing-tree",
    .description = "Tunable with pick, from winding rivers to straight spokes.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN | TRAIT_PICK,
    .scratch_bytes_per_slot = 13,
    .nanos_per_slot = 28,
    .carve = carve_growing_tree,
};
