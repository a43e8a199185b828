/* What other stages need to know of the ends. */
#pragma once

#include "grid/masks/mask.h"
#include "maze/finished.h"

/* Where ends=corners puts them. */
Ends corner_ends(const Grid *grid, const Mask *mask);
