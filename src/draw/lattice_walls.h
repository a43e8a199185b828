/* Where walls stand among hexagons or triangles, with each wall seen from one slot only. */
#pragma once

#include "grid/grid.h"

/*
 * A byte for each slot, empty ones too, with a bit for each wall towards an earlier slot: a
 * hexagon's west, northwest and northeast, or a triangle's west and north.
 */
const uint8_t *earlier_walls_of(const Grid *grid, Arena *arena);
