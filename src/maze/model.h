/* The finished maze, as the renderers see it. */
#pragma once

#include "analysis/solver.h"
#include "maze/blueprint.h"
#include "maze/ends.h"

typedef struct maze Maze;

struct maze {
    Arena arena; /* holds all that the pointers below lead to */
    Cancel cancel;
    Grid grid;
    bool has_ends;
    Ends ends;
    const uint32_t *distances; /* NULL unless solved */
    Path solution;
};

/* maze_generate() for a spec that is already checked, under any seed. */
bool maze_build(Maze *self, const Blueprint *blueprint, const char *seed, maze_error *error);
