/* Figures that describe a maze. */
#pragma once

#include "analysis/solver.h"

/* Fills in the cells, dead ends and junctions. */
maze_stats count_cells(const Grid *grid);

/* Of a maze that is in one piece. */
bool has_loops(const Grid *grid);

/*
 * The steps that a person might walk: the solution, plus the way into and back out of each wrong
 * turn that is too deep to dismiss at a glance. Needs 5 bytes a slot meanwhile.
 */
uint32_t difficulty_score(const Grid *grid, Path solution, Arena *arena);
