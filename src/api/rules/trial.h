/* What goes with what, learned by asking query_goes_together() about changed copies of a query. */
#pragma once

#include "query/parameters.h"

/* A query less the parameters that keep the rest from going together. */
typedef struct {
    Query kept;
    unsigned count; /* of those that were set aside */
    ParameterId aside[PARAMETERS_IN_ALL];
} Truce;

void truce_find(Truce *truce, const Query *query);

/* Why the parameter at this place in `aside` cannot come back. `query` is as for truce_find(). */
void truce_explain(const Truce *truce, const Query *query, unsigned place, maze_error *reason);

/* A query with one value changed. It points into itself, so keep it in place. */
typedef struct {
    Query query;
    char text[48];
} Trial;

/* False if the parameter takes no such value. */
bool trial_begin(Trial *trial, const Query *query, const Parameter *parameter, const char *value);

/* Tries the next of a few values that put the parameter to use. `turn` begins at 0. */
bool trial_next(Trial *trial, const Query *query, const Parameter *parameter, unsigned *turn);

/* Its listed values, ended by NULL. Colours' names are too many to be offered as choices. */
const char *listed_value(const Parameter *parameter, unsigned index);

/*
 * Puts in the parameter's field of `out` what it comes to if it alone is left out of the query.
 * False if that is no value, and only its `otherwise` can say it.
 */
bool find_default(Query *out, const Query *query, const Parameter *parameter);
