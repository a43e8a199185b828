/* Where a maze starts and ends. */
#pragma once

#include "base/random.h"
#include "grid/grid.h"

typedef struct {
    Cell cell;
    unsigned gap; /* the side cut in the outer wall, or NO_SIDE */
} End;

typedef struct {
    End start, end;
} Ends;

/* Chooses the cells, in a maze that is still perfect. Needs 12 bytes a slot meanwhile. */
Ends ends_place(const Grid *grid, const maze_spec *spec, RandomKey key, Arena *arena);

/* Cuts the outer wall at each end that lies on the border. */
void ends_cut_gaps(Ends *ends, const Grid *grid, const maze_spec *spec);
