/* The table of parameters, which gives parsing, messages, the canonical URL and --help. */
#pragma once

#include "query/query.h"

/* NULL past the last. */
const Parameter *parameter_at(unsigned index);

/* By name or alias, in any case, and with '-' for '_'. NULL if there is none. */
const Parameter *parameter_named(const char *name);

static inline ParameterId parameter_id(const Parameter *parameter) {
    return (ParameterId)(parameter - parameter_at(0));
}

/* Whether its bare name means true. */
bool parameter_is_switch(const Parameter *parameter);

/* Appends what it accepts, such as "a whole number from 1 to 10000", to the message. */
void parameter_describe(const Parameter *parameter, maze_error *message);

bool parameter_values_equal(const Parameter *parameter, const void *one, const void *other);

/* Whether the query's format, and its other values, leave any use for the parameter. */
bool parameter_affects(const Parameter *parameter, const Query *query);

/* Whether no value of it would change the answer. */
bool parameter_is_idle(const Parameter *parameter, const Query *settled);
