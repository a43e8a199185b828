/* Random URLs, drawn from the table of parameters so that a new row joins each sweep. */
#pragma once

#include "ask.h"

/*
 * Appends up to `count` options, each of which the URL so far allows. They name no size or seed,
 * and suit a grid of 7 by 8. Marks in `used`, which may be NULL, the rows that it took.
 */
void append_allowed_options(Buffer *url, unsigned count, RandomKey key, bool *used);
