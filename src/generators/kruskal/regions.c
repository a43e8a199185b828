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
    uint32_t roots = most_regions + SPARE_PLACES;
    uint32_t *nodes = ARENA_ARRAY(arena, uint32_t, (size_t)roots + size);
    return (Forest){nodes, nodes + roots, roots, size};
}

void forest_flatten(Forest forest, uint32_t first, uint32_t regions) {
    uint32_t *nodes = forest.nodes;
    for (size_t root = 0; root <= regions; root++) {
        nodes[root] = (uint32_t)root;
    }
    /* Trees are shallow: several hops cost less than a mispredicted test after each. */
    for (uint32_t *member = forest.parent + first, *end = forest.parent + forest.size; member < end;
         member++) {
        size_t node = nodes[nodes[nodes[*member]]];
        while (!LIKELY(node < forest.roots)) {
            node = nodes[node];
        }
        *member = (uint32_t)node;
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

/*
 * Of two regions that choose each other, the first leads. Lists the weights that the rest chose,
 * and returns the number of leaders.
 */
static uint32_t follow_lightest(Forest forest, const uint64_t *lightest, uint32_t *chosen) {
    size_t leaders = 0;
    for (size_t region = 0; region < forest.size; region++) {
        uint64_t wall = lightest[region];
        size_t other = region ^ (uint32_t)wall;
        /* The other's choice is this wall or a lighter one. */
        size_t leads = lightest[other] + (region < other) > wall;
        forest.parent[region] =
            choose((uint32_t)-leads, (uint32_t)leaders, forest.roots + (uint32_t)other);
        chosen[region - leaders] = (uint32_t)(wall >> 32);
        leaders += leads;
    }
    return (uint32_t)leaders;
}

/* Renames the sides of each wall after their new regions, and drops the walls inside a region. */
static size_t keep_parting_walls(Walls walls, const uint32_t *new_region) {
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        uint32_t near = new_region[walls.near[i]];
        uint32_t far = new_region[walls.far[i]];
        walls.weight[kept] = walls.weight[i];
        walls.near[kept] = near;
        walls.far[kept] = far;
        kept += (near ^ far) > 0;
    }
    return kept;
}

uint32_t *join_regions(Walls walls, uint32_t regions, Arena *arena) {
    uint32_t *tree = ARENA_ARRAY(arena, uint32_t, regions);
    size_t mark = arena->used;
    for (uint32_t *chosen = tree; regions > 1;) {
        Forest forest = forest_take(arena, regions, regions / 2);
        regions = follow_lightest(forest, find_lightest(walls, regions, arena), chosen);
        chosen += forest.size - regions;
        if (regions > 1) {
            forest_flatten(forest, 0, regions);
            walls.count = keep_parting_walls(walls, forest.parent);
        }
        arena_rewind(arena, mark);
    }
    return tree;
}
