/* One number for a maze's inner walls. Part of the seed format, because `split` chooses by it. */
#pragma once

#include "grid/grid.h"

/* Gaps in the outer wall do not change it, and nor do empty rows or columns round a mask. */
uint64_t fingerprint_of(const Grid *grid);
