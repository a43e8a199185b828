/* How good a puzzle a perfect maze is. Part of the seed format, as algo=puzzle chooses by it. */
#pragma once

#include "analysis/solver.h"

/* docs/algorithms.md defines them. */
typedef struct {
    uint32_t decisions;
    uint32_t wasted_cells;
    uint32_t visited_zones, zones;
} Measures;

/* Only for a perfect maze. Reads no `sides` of the path. Needs 5 bytes a slot meanwhile. */
Measures measure_puzzle(const Grid *grid, Path solution, Arena *arena);
