/* Distances and shortest paths, by breadth-first search. */
#pragma once

#include "grid/grid.h"

#define UNREACHED UINT32_MAX

typedef struct {
    const Cell *cells;    /* from start to end */
    const uint8_t *sides; /* by which each cell but the last is left */
    uint32_t length;
} Path;

/* Steps from `start` for every slot; UNREACHED where there is no cell. Leaves 4 bytes a slot in
 * the arena, and needs as much again meanwhile. */
const uint32_t *find_distances(const Grid *grid, Cell start, Arena *arena);

/* The first of the cells that are the most steps away. */
Cell find_furthest(const Grid *grid, const uint32_t *distances);

/* Of several shortest paths, the one that always leaves by the lowest side, walking back from
 * `end`. Takes 5 bytes for each of its cells. */
Path find_path(const Grid *grid, const uint32_t *distances, Cell end, Arena *arena);

/* The same path, sooner, for when no distance is wanted. Takes no more than the two above. */
Path find_path_alone(const Grid *grid, Cell start, Cell end, Arena *arena);
