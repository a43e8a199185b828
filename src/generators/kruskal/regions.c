/*
 * The tree always holds the lightest wall around a region. So each round opens that wall for all
 * regions at once (as Boruvka did), which leaves at most half as many, and needs no sort.
 */
#include "generators/kruskal/regions.h"

#include "base/bits.h"
#include "base/compiler.h"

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

static ALWAYS_INLINE void offer_wall(const Wall *wall, uint64_t *lightest) {
    uint64_t to_near = load_word(wall);
    uint64_t reversed = load_word((const char *)wall + offsetof(Wall, weight));
    uint64_t to_far = reversed << 32 | reversed >> 32;
    uint32_t near = wall->near;
    uint32_t far = wall->far;
    lightest[near] = MIN_OF(lightest[near], to_far);
    lightest[far] = MIN_OF(lightest[far], to_near);
}

/* Each region's lightest wall: its weight in the high half, and the region beyond in the low. */
static const uint64_t *find_lightest(Walls walls, uint32_t regions, Arena *arena) {
    uint64_t *lightest = arena_take_filled(arena, regions * sizeof *lightest, 0xff);
    /* From both ends, since a wall often shares a region with the last and must wait for it. */
    const Wall *back = walls.end;
    for (const Wall *front = walls.first; front < back; front++) {
        offer_wall(front, lightest);
        offer_wall(--back, lightest);
    }
    return lightest;
}

/*
 * Of two regions that choose each other, the later leads. Lists the weights that the rest chose,
 * and returns the number of leaders.
 */
static uint32_t follow_lightest(Forest forest, const uint64_t *lightest, uint32_t *chosen) {
    size_t leaders = 0;
    for (size_t region = 0; region < forest.size; region++) {
        uint64_t wall = lightest[region];
        uint32_t other = (uint32_t)wall;
        /* The other's choice is lighter, or else this wall, and then the regions' numbers decide.
         */
        size_t leads = lightest[other] > wall;
        forest.parent[region] = choose((uint32_t)-leads, (uint32_t)leaders, forest.roots + other);
        chosen[region - leaders] = (uint32_t)(wall >> 32);
        leaders += leads;
    }
    return (uint32_t)leaders;
}

/* Renames the sides of each wall after their new regions, and drops the walls inside a region. */
static Walls keep_parting_walls(Walls walls, const uint32_t *new_region) {
    Wall *kept = walls.first;
    for (const Wall *wall = walls.first; wall < walls.end; wall++) {
        kept = put_if_parting(kept,
                              (Wall){new_region[wall->near], wall->weight, new_region[wall->far]});
    }
    return (Walls){walls.first, kept};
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
            walls = keep_parting_walls(walls, forest.parent);
        }
        arena_rewind(arena, mark);
    }
    return tree;
}
