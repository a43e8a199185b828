/* The sides of a grid that leave a mask undistorted. They decide walls, so they never change. */
#pragma once

#include "grid/masks/mask.h"

enum {
    SIDE_AUTO = -1
};

/* Whether a side that is not given is `auto`. The masks of release 1.0.0 keep its defaults. */
bool mask_sizes_its_grid(const Mask *mask);

/* Replaces each SIDE_AUTO. A mask that is all zero stands for a square. */
void mask_fit_sides(const Mask *mask, const Shape *shape, int32_t *width, int32_t *height);
