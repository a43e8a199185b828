/*
 * Kruskal: short, branching passages with no grain in any direction.
 *
 * The maze is the minimum spanning tree under a random weight for each wall. The textbook finds
 * it by sorting the walls and opening each that parts two regions of a union-find forest. This
 * code finds the same tree in rounds (see regions.c), with no sort and few branches.
 */
#include "generators/kruskal/first_round.h"
#include "grid/mesh.h"

/* Lists the numbers of the walls that lead from these cells to later ones. */
static ALWAYS_INLINE size_t number_walls(Mesh mesh, Cell from, Cell end, uint32_t *numbers) {
    size_t count = 0;
    for (Cell cell = from; cell < end; cell++) {
        UNROLL
        for (unsigned side = 0; side < MAX_SIDES; side++) {
            numbers[count] = wall_number(cell, side);
            count += mesh.table[(size_t)cell * MAX_SIDES + side] > table_entry(cell, NO_SIDE);
        }
    }
    return count;
}

/* Off a lattice, every cell begins as a region, and any wall may open. */
static ALWAYS_INLINE Walls list_every_wall(Mesh mesh, const Carving *carving) {
    const Grid *grid = carving->grid;
    Arena *arena = carving->arena;
    uint32_t doors = 0;
    for (size_t cell = grid->first, end = grid->end; cell < end; cell++) {
        doors += count_bits(mesh.links[cell] & ALL_SIDES);
    }
    Wall *first = ARENA_ARRAY(arena, Wall, doors / 2);
    size_t mark = arena->used;
    uint32_t *region = ARENA_ARRAY(arena, uint32_t, grid->end);
    for (Cell cell = grid->first, end = grid->end, cells = 0; cell < end; cell++) {
        region[cell] = cells;
        cells += (mesh.links[cell] & IS_CELL) != 0;
    }
    const Cell batch = BATCH_WALLS / MAX_SIDES;
    uint32_t numbers[BATCH_WALLS + SPARE_PLACES];
    uint32_t weights[BATCH_WALLS];
    RandomKey key = carving->key;
    Wall *next = first;
    for (Cell from = grid->first; from < grid->end; from += batch) {
        size_t count = number_walls(mesh, from, MIN_OF(from + batch, grid->end), numbers);
        for (size_t i = 0; i < count; i++) {
            weights[i] = random_rank(key, numbers[i]);
        }
        for (size_t i = 0; i < count; i++) {
            Cell cell = numbers[i] >> 3;
            *next++ =
                (Wall){region[cell], weights[i], region[mesh_neighbor(mesh, cell, numbers[i] & 7)]};
        }
    }
    arena_rewind(arena, mark);
    return (Walls){first, next};
}

static ALWAYS_INLINE void span_grid(Mesh mesh, const Carving *carving) {
    Walls walls;
    uint32_t regions = carving->grid->cell_count;
    if (mesh.topology == NEIGHBOR_TABLE) {
        walls = list_every_wall(mesh, carving);
    } else {
        regions = first_round(carving, &walls);
    }
    uint32_t *tree = join_regions(walls, regions, carving->arena);
    RandomKey key = carving->key;
    for (size_t i = 0; i + 1 < regions; i++) {
        tree[i] = random_unrank(key, tree[i]);
    }
    for (size_t i = 0; i + 1 < regions; i++) {
        mesh_carve(mesh, tree[i] >> 3, tree[i] & 7);
    }
}

CPU_DISPATCH static bool carve_kruskal(const Carving *carving) {
    WITH_MESH(carving->grid, span_grid, carving);
    return true;
}

/* The textbook opens the same passages, by weight. */
static void stamp_kruskal(const Carving *carving) {
    const Grid *grid = carving->grid;
    Mesh mesh = mesh_timed(grid);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        for (unsigned sides = grid_passages(grid, cell); sides; sides &= sides - 1) {
            unsigned side = lowest_bit(sides);
            if (mesh_neighbor(mesh, cell, side) > cell) {
                mesh_stamp(mesh, cell, side,
                           1 + random_rank(carving->key, wall_number(cell, side)));
            }
        }
    }
}

const Generator kruskal_generator = {
    .name = "kruskal",
    .description = "Many short dead ends and no grain in any direction.",
    .traits = TRAIT_ANY_GRID,
    .scratch_bytes_per_slot = 28,
    .extra_bytes_on_table = 16,
    .nanos_per_slot = 13,
    .carve = carve_kruskal,
    .stamp = stamp_kruskal,
};
