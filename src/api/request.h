/* A query that was checked against the limits. It points into itself, so keep it in place. */
#pragma once

#include "api/limits.h"

typedef struct {
    Query query; /* for the caller to fill in */

    /* Set by request_finish(). */
    bool has_seed; /* the client chose it, so the answer is permanent */
    Order first;
    Estimate estimate;
    char fresh_seed[10 + 1];
} Request;

/* Draws a seed if there is none, and judges the query. A refusal says what would fit. */
bool request_finish(Request *request, const Limits *limits, maze_error *error);
