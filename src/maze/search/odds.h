/* Whether a search for a split, a length or different mazes will succeed, and at what cost. */
#pragma once

#include "maze/blueprint.h"

static inline bool spec_has_search(const Spec *spec) {
    return spec->split != SPLIT_ANY || spec->length.least > 0 || spec->distinct > 1;
}

/* Each refuses a wish that a grid of this extent cannot be relied on to meet. */
bool check_length(const Blueprint *blueprint, Extent extent, maze_error *error);
bool check_variety(const Blueprint *blueprint, Extent extent, maze_error *error);

Odds odds_of(const Blueprint *blueprint, Extent extent);
