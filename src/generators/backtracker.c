/*
 * Backtracker: long winding passages with few dead ends.
 *
 * Carve to a random unvisited neighbour; when there is none, go back to the latest cell that has.
 */
#include "generators/generator.h"
#include "grid/mesh.h"

static ALWAYS_INLINE void explore(Mesh mesh, const Carving *carving) {
    uint32_t passages = carving->grid->cell_count - 1;
    uint8_t *unvisited = arena_take_filled(carving->arena, carving->grid->slots, FLAGGED);
    Cell *stack = ARENA_ARRAY(carving->arena, Cell, passages);
    size_t depth = 0;
    RandomKey key = carving->key;
    Cell cell = carving->origin;
    for (uint32_t carved = 0; carved < passages; carved++) {
        mesh_prefetch_around(mesh, carving->grid, cell);
        unvisited[cell] = 0;
        unsigned choices = mesh_flagged_sides(mesh, cell, unvisited);
        while (choices == 0) {
            cell = stack[--depth];
            choices = mesh_flagged_sides(mesh, cell, unvisited);
        }
        /* Only a cell with a choice left over is worth coming back to. */
        stack[depth] = cell;
        depth += (choices & (choices - 1)) != 0;
        cell = mesh_carve(mesh, cell, random_side(mesh, choices, random_word(key, carved)));
    }
}

CPU_DISPATCH static bool carve_backtracker(const Carving *carving) {
    WITH_MESH(carving->grid, explore, carving);
    return true;
}

static bool carve_timed(const Carving *carving) {
    explore(mesh_timed(carving->grid), carving);
    return true;
}

const Generator backtracker_generator = {
    .name = "backtracker",
    .aliases = "dfs recursive-backtracker recursive-backtracking",
    .description = "Long winding passages, few dead ends and a very long solution.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN,
    .scratch_bytes_per_slot = 5,
    .nanos_per_slot = 14,
    .carve = carve_backtracker,
    .carve_timed = carve_timed,
};
