/* Joining the regions of a grid into a minimum spanning tree, given the walls between them. */
#pragma once

#include "base/arena.h"

enum {
    SPARE_PLACES = 8,  /* after a list that is filled by storing first and counting after */
    BATCH_WALLS = 1024 /* that are weighed together, which vectorises */
};

/* The regions on its two sides. Either can be read in one word with the weight between them. */
typedef struct {
    uint32_t near, weight, far;
} Wall;

/* Their weights are distinct. */
typedef struct {
    Wall *first, *end;
} Walls;

/* Returns the place for the next. A branch here would be a coin toss. */
static inline Wall *put_if_parting(Wall *place, Wall wall) {
    *place = wall;
    return place + (wall.near != wall.far);
}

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
