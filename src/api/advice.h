/* Finding the nearest query that fits the limits. */
#pragma once

#include "api/limits.h"

/* Ends the refusal of a query that is too large with values that fit, as in "size=30 fits." */
void advise(const Query *query, const Limits *limits, maze_error *error);
