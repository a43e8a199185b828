/* A query that was checked against the limits. It points into itself, so keep it in place. */
#pragma once

#include "api/calendar.h"
#include "api/limits.h"

typedef struct {
    Query query; /* for the caller to fill in */

    /* Set by request_finish(). */
    bool has_seed;  /* it follows from the query, so the answer may be kept */
    time_t expires; /* when `every` changes that seed; or 0 */
    Order first;
    Estimate estimate;
    char own_seed[MAZE_MAX_SEED_BYTES + 1]; /* if it was drawn or dated */
} Request;

/* Dates the seed or draws one, and judges the query. A refusal says what would fit. */
bool request_finish(Request *request, const Limits *limits, time_t now, maze_error *error);
