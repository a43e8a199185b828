/* Finding the nearest query that fits the limits. */
#pragma once

#include "api/limits.h"

/*
 * Ends the refusal of a query that is too large with values that fit, as in "size=30 fits."
 * Where a rule gave such advice itself, adds what else must change for it to be allowed.
 */
void advise(const Query *query, Verdict verdict, const Limits *limits, maze_error *error);

/*
 * The values in a message that ends "w=9&h=9 fits.", as a part of it of `length` bytes; or NULL.
 * They travel in the message because maze_error, being public, has no room for them.
 */
const char *advice_in(const char *message, size_t *length);
