/*
 * A square maze seen from the corners between its cells, where walls meet. Post (x, y) is the top
 * left corner of cell (x, y) and has the same slot; there is one more row and column of them.
 */
#pragma once

#include "base/compiler.h"
#include "maze/finished.h"

/* With MAZE_NORTH to MAZE_WEST for the walls that leave the post. */
enum {
    POST_ARMS = 15,
    POST_STANDS = 16 /* it touches a cell, and is not inside a room */
};

/* With MAZE_NORTH to MAZE_WEST for the sides through which the solution leaves the cell. */
enum {
    ROUTE_PASSES = 16
};

/* Each takes a byte a slot from the arena. */
uint8_t *posts_of(const Grid *grid, Arena *arena);
uint8_t *route_of(const Maze *model, bool with_solution, Arena *arena);
