/* From a spec to a blueprint to a finished maze, by the table of stages. */
#pragma once

#include "maze/blueprint.h"
#include "maze/finished.h"

/* Whether the parameters may be used together, whatever their numbers and positions. */
bool spec_goes_together(const Spec *spec, maze_error *error);

/* Finds that, and every other fault that can be told without building the grid. */
bool blueprint_draft(Blueprint *blueprint, const Spec *spec, maze_error *error);

/* Replaces the maze, with at most one allocation. On failure it has no rows. */
bool maze_build(Maze *self, const Blueprint *blueprint, const char *seed, maze_error *error);
