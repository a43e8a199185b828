/*
 * What a random walk's steps will cost, told before the grid is built.
 *
 * Where cells are remote the work varies widely between seeds, so that part is set well above its
 * mean: even an unlucky seed stays within WALK_WORST_PERCENT of these figures.
 */
#pragma once

#include "generators/generator.h"
#include "grid/masks/mask.h"

enum {
    WALK_WORST_PERCENT = 250
};

typedef struct {
    uint64_t rolls; /* of the die, counting those that run into a wall */
    uint64_t nanos;
} WalkCost;

/* For a generator with TRAIT_RANDOM_WALK. */
WalkCost walk_cost(const Grid *plan, const Mask *mask, const Generator *generator);
