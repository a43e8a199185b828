/*
 * The tree always holds the lightest wall around a region. So each round opens that wall for all
 * regions at once (as Boruvka did), which leaves at most half as many, and needs no sort.
 */
#include "generators/kruskal/regions.h"

#include "base/bits.h"
#include "base/compiler.h"

static size_t walls_bytes(size_t count) {
    return 3 * (count + SPARE_PLACES) * sizeof(uint32_t);
}

static Walls walls_at(uint32_t *memory, size_t count) {
    return (Walls){memory, memory + count + SPARE_PLACES, memory + 2 * (count + SPARE_PLACES),
                   count};
}

Walls walls_take(Arena *arena, size_t count) {
    return walls_at(arena_take(arena, walls_bytes(count)), count);
}

Walls walls_keep(Arena *arena, size_t mark, Walls walls) {
    size_t bytes = walls_bytes(walls.count);
    return walls_at(arena_rewind_keeping(arena, mark, walls.weight, bytes), walls.count);
}

Forest forest_take(Arena *arena, uint32_t size, uint32_t most_regions) {
    return (Forest){ARENA_ARRAY(arena, uint32_t, (size_t)size + most_regions + SPARE_PLACES), size,
                    0};
}

void forest_flatten(Forest forest, uint32_t first) {
    uint32_t *parent = forest.parent;
    for (size_t root = forest.size; root <= (size_t)forest.size + forest.regions; root++) {
        parent[root] = (uint32_t)root;
    }
    for (size_t member = first; member < forest.size; member++) {
        uint32_t node = parent[member];
        do {
            /* Trees are shallow: several hops cost less than a mispredicted test after each. */
            node = parent[parent[parent[node]]];
        } while (node < forest.size);
        parent[member] = node;
    }
}

/* Each region's lightest wall: its weight in the high half, and near ^ far in the low. */
static const uint64_t *find_lightest(Walls walls, uint32_t regions, Arena *arena) {
    uint64_t *lightest = arena_take_filled(arena, regions * sizeof *lightest, 0xff);
    for (size_t i = 0; i < walls.count; i++) {
        uint32_t near = walls.near[i];
        uint32_t far = walls.far[i];
        uint64_t wall = (uint64_t)walls.weight[i] << 32 | (near ^ far);
        lightest[near] = MIN_OF(lightest[near], wall);
        lightest[far] = MIN_OF(lightest[far], wall);
    }
    return lightest;
}

/* Of two regions that choose each other, the first leads. Lists the weights that the rest chose. */
static void follow_lightest(Forest *forest, const uint64_t *lightest, uint32_t *chosen) {
    uint32_t *parent = forest->parent;
    uint32_t size = forest->size;
    uint32_t leaders = 0;
    for (uint32_t region = 0; region < size; region++) {
        uint64_t wall = lightest[region];
        uint32_t other = region ^ (uint32_t)wall;
        uint32_t leads = (lightest[other] == wall) & (region < other);
        parent[region] = choose(-leads, size + leaders, other);
        chosen[region - leaders] = (uint32_t)(wall >> 32);
        leaders += leads;
    }
    forest->regions = leaders;
}

/* Renames the sides of each wall after their new regions, and drops the walls inside a region. */
static size_t keep_parting_walls(Walls walls, Forest forest) {
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        uint32_t near = forest_region(forest, walls.near[i]);
        uint32_t far = forest_region(forest, walls.far[i]);
        walls.weight[kept] = walls.weight[i];
        walls.near[kept] = near;
        walls.far[kept] = far;
        kept += near != far;
    }
    return kept;
}

uint32_t *join_regions(Walls walls, uint32_t regions, Arena *arena) {
    uint32_t *tree = ARENA_ARRAY(arena, uint32_t, regions);
    size_t mark = arena->used;
    for (uint32_t *chosen = tree; regions > 1;) {
        Forest forest = forest_take(arena, regions, regions / 2);
        follow_lightest(&forest, find_lightest(walls, regions, arena), chosen);
        chosen += regions - forest.regions;
        forest_flatten(forest, 0);
        walls.count = keep_parting_walls(walls, forest);
        regions = forest.regions;
        arena_rewind(arena, mark);
    }
    return tree;
}
