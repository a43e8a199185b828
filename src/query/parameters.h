/* The table of parameters, which gives parsing, messages, the canonical URL and --help. */
#pragma once

#include "query/values/parameter.h"

/* The rows of the table. */
typedef enum {
    PARAMETER_ALGO,
    PARAMETER_W,
    PARAMETER_H,
    PARAMETER_SIZE,
    PARAMETER_SEED,
    PARAMETER_SHAPE,
    PARAMETER_MASK,
    PARAMETER_BIAS,
    PARAMETER_PICK,
    PARAMETER_ORIGIN,
    PARAMETER_BRAID,
    PARAMETER_DIFFICULTY,
    PARAMETER_FROM_ROW,
    PARAMETER_ENDS,
    PARAMETER_START,
    PARAMETER_END,
    PARAMETER_OPEN,
    PARAMETER_SOLVE,
    PARAMETER_COUNT,
    PARAMETER_FIRST,
    PARAMETER_FORMAT,
    PARAMETER_CELL,
    PARAMETER_WALL,
    PARAMETER_MARGIN,
    PARAMETER_COLOR,
    PARAMETER_BG,
    PARAMETER_PATH_COLOR,
    PARAMETER_THEME,
    PARAMETER_MARKS,
    PARAMETER_HEAT,
    PARAMETER_ANIMATE,
    PARAMETER_TITLE,
    PARAMETER_INCLUDE,
    PARAMETER_STYLE,
    PARAMETER_SPAN,
    PARAMETER_WALL_CHAR,
    PARAMETER_FLOOR_CHAR,
    PARAMETER_PAPER,
    PARAMETER_PER_PAGE,
    PARAMETERS_IN_ALL
} ParameterId;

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
