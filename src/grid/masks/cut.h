/* Cutting a built grid to a mask. That cannot fail: it always leaves one piece. */
#pragma once

#include "grid/masks/mask.h"

/* What mask_cut() needs meanwhile, besides the byte a slot that it keeps. */
size_t mask_cut_scratch_bytes(const Mask *mask, const Grid *plan);

/* Returns the number of bridges. If the mask covers no cell's centre, the middle cell is kept. */
uint32_t mask_cut(const Mask *mask, Grid *grid, Arena *arena);
