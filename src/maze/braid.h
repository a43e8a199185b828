/* Opening loops in a perfect maze. */
#pragma once

#include "base/random.h"
#include "grid/grid.h"

/* Removes this percent of the dead ends that have an inner wall to open. Needs 4 bytes a slot. */
void braid(const Grid *grid, int32_t percent, RandomKey key, Arena *arena);
