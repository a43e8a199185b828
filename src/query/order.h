/* One maze of a query, checked and ready to build. It points into itself, so keep it in place. */
#pragma once

#include "base/digits.h"
#include "maze/blueprint.h"
#include "query/parameters.h"

typedef struct {
    Query query; /* of this maze alone, and settled */
    Blueprint blueprint;
    char numbered_seed[MAZE_MAX_SEED_BYTES + MAX_DIGITS];
} Order;

/* For the maze at this index of the series, from 0. Finds all faults that need no built grid. */
bool order_draft(Order *order, const Query *query, int32_t index, maze_error *error);

/* Whether the parameters may be used together, whatever their numbers and positions. */
bool query_goes_together(const Query *query, maze_error *error);
