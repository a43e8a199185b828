/* Joining the regions of a grid into a minimum spanning tree, given the walls between them. */
#pragma once

#include "base/arena.h"

/* After every list here, so that it can be filled by storing first and counting after. */
enum {
    SPARE_PLACES = 8
};

/* Walls with distinct weights, and the regions on their two sides. */
typedef struct {
    uint32_t *weight, *near, *far;
    size_t count;
} Walls;

/* Takes a list that is still to be filled. */
Walls walls_take(Arena *arena, size_t count);

/* Gives back all else that was taken since `mark`. */
Walls walls_keep(Arena *arena, size_t mark, Walls walls);

/* A wall is numbered after the earlier of its two cells. */
static inline uint32_t wall_number(uint32_t cell, unsigned side) {
    return cell << 3 | side;
}

/*
 * Union-find over `size` members. The first nodes are the roots, one for each region, so the root
 * that a member leads to is also its region's number. Member m is node `roots` + m.
 */
typedef struct {
    uint32_t *nodes;  /* the parent of each */
    uint32_t *parent; /* the same, for each member */
    uint32_t roots, size;
} Forest;

Forest forest_take(Arena *arena, uint32_t size, uint32_t most_regions);

/* Points members [first, size) straight at their roots, of which `regions` are in use. */
void forest_flatten(Forest forest, uint32_t first, uint32_t regions);

/* The weights of the `regions` - 1 walls in the tree. Uses up the list of walls. */
uint32_t *join_regions(Walls walls, uint32_t regions, Arena *arena);
