/*
 * Prim: short spiky passages that radiate from the origin.
 *
 * The frontier is every cell next to the maze so far. A uniformly random one of them joins a
 * random neighbour in the maze.
 */
#include "generators/bag.h"
#include "generators/generator.h"
#include "grid/mesh.h"

/* A byte apart, so that one pass over the neighbours sorts their sides into both sets. */
enum {
    ON_FRONTIER = 0,
    IN_MAZE = 1,
    UNSEEN = 1 << 8
};

static ALWAYS_INLINE void prefetch(Mesh mesh, Cell cell, const uint16_t *states) {
    mesh_prefetch(mesh, cell);
    __builtin_prefetch(states + cell - mesh.stride);
    __builtin_prefetch(states + cell);
    __builtin_prefetch(states + cell + mesh.stride);
    __builtin_prefetch(mesh.links + cell);
    __builtin_prefetch(mesh.open + cell);
}

static ALWAYS_INLINE void grow(Mesh mesh, const Carving *carving) {
    const Grid *grid = carving->grid;
    uint16_t *states = ARENA_ARRAY(carving->arena, uint16_t, grid->slots);
    for (Cell slot = 0; slot < grid->slots; slot++) {
        states[slot] = UNSEEN;
    }
    Cell *frontier = ARENA_ARRAY(carving->arena, Cell, grid->cell_count + 1);
    frontier[0] = carving->origin;
    RandomWords words = random_words(carving->key);
    for (uint32_t count = 1; count > 0;) {
        uint64_t word = random_draw(&words);
        uint32_t index = random_index(word, count);
        if (!LIKELY(count < LARGE_BAG)) {
            index = large_bag_draw(word, count);
            if (index >= count) {
                continue;
            }
            prefetch(mesh, frontier[large_bag_foresee(words, 4, count)], states);
        }
        Cell cell = frontier[index];
        frontier[index] = frontier[--count];

        unsigned around = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            around |= (unsigned)states[mesh_neighbor(mesh, cell, side)] << side;
        }
        unsigned links = mesh.links[cell];
        unsigned unseen = around >> 8 & links;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            Cell neighbor = mesh_neighbor(mesh, cell, side);
            unsigned is_new = unseen >> side & 1;
            frontier[count] = neighbor;
            count += is_new;
            states[neighbor] ^= (uint16_t)(is_new * UNSEEN);
        }
        states[cell] = IN_MAZE;
        if (LIKELY(words.drawn > 1)) {
            mesh_carve(mesh, cell, random_side(mesh, around & links, word));
        }
    }
}

CPU_DISPATCH static bool carve_prim(const Carving *carving) {
    WITH_MESH(carving->grid, grow, carving);
    return true;
}

static bool carve_timed(const Carving *carving) {
    grow(mesh_timed(carving->grid), carving);
    return true;
}

const Generator prim_generator = {
    .name = "prim",
    .description = "The most dead ends, all short, radiating from the origin.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN,
    .scratch_bytes_per_slot = 6,
    .nanos_per_slot = 20,
    .carve = carve_prim,
    .carve_timed = carve_timed,
};
