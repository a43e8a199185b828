/* Joining the pieces of a mask by the shortest rows of cells that will do. */
#pragma once

#include "grid/masks/mask.h"

/* What bridges_lay() takes from its arena. */
size_t bridges_bytes(const Grid *plan);

/*
 * Marks the kept spans, and one bridge fewer than their pieces, with IS_CELL in `open` of the
 * unmasked grid. The bridges are a minimum spanning tree of the pieces, within the mask's fences.
 */
void bridges_lay(Spans *spans, uint32_t pieces, const Mask *mask, const Grid *grid, Arena *arena);
