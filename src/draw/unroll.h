/*
 * A wrapped maze laid flat, with a fringe of its far cells beyond each seam. A picture of that,
 * cut off at the seams, repeats exactly, and no look needs to know how.
 */
#pragma once

#include "maze/finished.h"

/* The cells of fringe to the west and to the north. There are as many on the other sides. */
Position unroll_fringe(const Grid *plan);

/* The plan itself, if it does not wrap. */
Grid unroll_plan(const Grid *plan);

/* What unroll() takes from its arena. */
size_t unroll_bytes(const Grid *plan);

/*
 * A maze to draw, and not to search: its links lead out of it. Its solution is in pieces, each of
 * which runs a step past a seam, and NO_SIDE stands for the jump to the next.
 */
const Maze *unroll(const Maze *model, Arena *arena);
