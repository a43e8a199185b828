/*
 * Kruskal: short, branching passages with no grain in any direction.
 *
 * The maze is the minimum spanning tree under a random weight for each wall. The textbook finds
 * it by sorting the walls and opening each that parts two regions of a union-find forest. This
 * code finds the same tree in rounds (see regions.c), with no sort and few branches.
 */
#include "generators/kruskal/first_round.h"
#include "generators/kruskal/marked.h"
#include "grid/mesh.h"

/* Lists the entries that lead to a later cell, among `count` in the table from `first` on. */
static ALWAYS_INLINE size_t list_own_entries(Mesh mesh, uint32_t first, uint32_t count,
                                             uint32_t *list) {
    uint8_t marks[BATCH_WALLS + SPARE_PLACES];
    const uint32_t *entries = mesh.table + first;
    for (uint32_t i = 0; i < count; i++) {
        marks[i] = (entries[i] >> 3) * MAX_SIDES > first + i;
    }
    store_word(marks + count, 0);
    return list_marked(marks, 0, 0, count, list);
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
    for (Cell cell = grid->first, end = grid->end, number = 0; cell < end; cell++) {
        region[cell] = number;
        number += (mesh.links[cell] & IS_CELL) != 0;
    }
    uint32_t entries[BATCH_WALLS + SPARE_PLACES];
    uint32_t weights[BATCH_WALLS];
    Cell cells[BATCH_WALLS];
    RandomKey key = carving->key;
    Wall *next = first;
    uint32_t end = grid->end * MAX_SIDES;
    for (uint32_t from = grid->first * MAX_SIDES; from < end; from += BATCH_WALLS) {
        size_t count = list_own_entries(mesh, from, MIN_OF(end - from, BATCH_WALLS), entries);
        for (size_t i = 0; i < count; i++) {
            entries[i] += from;
            cells[i] = entries[i] / MAX_SIDES;
            weights[i] = random_rank(key, wall_number(cells[i], entries[i] % MAX_SIDES));
        }
        for (size_t i = 0; i < count; i++) {
            *next++ = (Wall){region[cells[i]], weights[i], region[mesh.table[entries[i]] >> 3]};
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
