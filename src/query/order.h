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

/* The highest i that a seed SEED-i of the series could have. */
static inline int64_t series_last_number(Series series) {
    int64_t seeds_each = series.is_unique ? MOST_SEEDS_FOR_ONE_MAZE : 1;
    return series.first + series.count * seeds_each - 1;
}

/* For the maze at this index of the series, from 0. Finds all faults that need no built grid. */
bool order_draft(Order *order, const Query *query, int32_t index, maze_error *error);

/* The same once a unique series has skipped some seeds. Only the seed differs. */
bool order_draft_after(Order *order, const Query *query, int32_t index, int64_t skipped,
                       maze_error *error);

/* Whether the parameters may be used together, whatever their numbers and positions. */
bool query_goes_together(const Query *query, maze_error *error);
