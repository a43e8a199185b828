/*
 * The parameters of a URL: query_begin(), then query_read() or query_set() for each pair.
 * A query points into the text that it was given, so keep that in place.
 */
#pragma once

#include "maze/spec.h"
#include "query/format.h"
#include "query/style.h"
#include "query/values/parameter.h"

/* The rows of the table in parameters.c. */
typedef enum {
    PARAMETER_ALGO,
    PARAMETER_W,
    PARAMETER_H,
    PARAMETER_SIZE,
    PARAMETER_SEED,
    PARAMETER_EVERY,
    PARAMETER_SHAPE,
    PARAMETER_MASK,
    PARAMETER_TEXT,
    PARAMETER_INVERT,
    PARAMETER_BIAS,
    PARAMETER_PICK,
    PARAMETER_ORIGIN,
    PARAMETER_WRAP,
    PARAMETER_ROOMS,
    PARAMETER_ROOM_SIZE,
    PARAMETER_HUB,
    PARAMETER_WEAVE,
    PARAMETER_BRAID,
    PARAMETER_PRUNE,
    PARAMETER_DIFFICULTY,
    PARAMETER_SPLIT,
    PARAMETER_FROM_ROW,
    PARAMETER_FROM_COL,
    PARAMETER_ENDS,
    PARAMETER_START,
    PARAMETER_END,
    PARAMETER_LENGTH,
    PARAMETER_OPEN,
    PARAMETER_SOLVE,
    PARAMETER_COUNT,
    PARAMETER_FIRST,
    PARAMETER_UNIQUE,
    PARAMETER_FORMAT,
    PARAMETER_LOOK,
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
    PARAMETER_DURATION,
    PARAMETER_TITLE,
    PARAMETER_INCLUDE,
    PARAMETER_STYLE,
    PARAMETER_SPAN,
    PARAMETER_WALL_CHAR,
    PARAMETER_FLOOR_CHAR,
    PARAMETER_PAPER,
    PARAMETER_PER_PAGE,
    PARAMETER_BINDING,
    PARAMETER_CAPTION,
    PARAMETER_LABELS,
    PARAMETERS_IN_ALL
} ParameterId;

/* How often the seed changes. */
typedef enum {
    EVERY_HOUR = 1,
    EVERY_DAY,
    EVERY_WEEK
} Every;

/* Maze i of a series has the seed SEED-i. */
typedef struct {
    int32_t count; /* 0 for one maze with the seed itself */
    int64_t first;
    bool is_unique; /* it skips each i whose inner walls it already gave */
} Series;

enum {
    MAX_LIST_ITEMS = 16,
    MAX_VARIATIONS = 10 /* one for each parameter that may vary */
};

/* A range or a list that was given in place of a value. The parameter's field holds its first. */
typedef struct {
    uint8_t id;     /* a ParameterId */
    uint8_t length; /* of a list */
    union {
        int16_t ends[2];
        uint8_t choices[MAX_LIST_ITEMS];
    };
} Variation;

/* The one value that a parameter has had so far, which another may yet turn into a list. */
typedef struct {
    uint8_t choice;
    uint8_t times;
} Streak;

struct Query {
    const Format *format; /* set even after a failure, so that the error can take this form */
    Spec spec;
    Style style;
    Series series;
    int32_t size;
    Every every; /* until whoever has a clock puts the date in the seed */
    bool given[PARAMETERS_IN_ALL];
    Streak streaks[PARAMETERS_IN_ALL];
    uint8_t variation_count;
    Variation variations[MAX_VARIATIONS];
};

static inline int32_t series_length(Series series) {
    return MAX_OF(series.count, 1);
}

/* Whether its format has any of these traits, or is data with any of these Include bits. */
static inline bool query_shows(const Query *query, unsigned traits, unsigned includes) {
    return format_is(query->format, traits) ||
           (format_is(query->format, FORMAT_DATA) && (unsigned)query->style.include & includes);
}

/* `named` comes from an extension and may be NULL. `fallback` applies if nothing names a format. */
void query_begin(Query *query, const Format *named, const Format *fallback);

/* Reads a raw query string, without its '?'. It is decoded in place. */
bool query_read(Query *query, char *text, maze_error *error);

/* Reads what lies between two of its '&'. A pair that is refused leaves the query as it was. */
bool query_read_pair(Query *query, char *pair, bool is_last, maze_error *error);

/* Reads one decoded value, which it may edit in place. It is NULL for a bare name. */
bool query_set(Query *query, const Parameter *parameter, char *value, maze_error *error);
void query_unset(Query *query, const Parameter *parameter);

/* Says that there is no such parameter, and suggests the nearest. The error points at `name`. */
bool refuse_name(const char *name, maze_error *error);

/* Fills in the defaults that follow from other values, and clears what the format cannot show. */
void query_settle(Query *query);

static inline Query query_settled(const Query *query) {
    Query copy = *query;
    query_settle(&copy);
    return copy;
}

/* What each parameter would come to in this settled query, if it alone were left out. */
void query_defaults(Query *defaults, const Query *settled);

/* Appends its value as it would be typed, before any percent-encoding. */
void parameter_write_value(const Parameter *parameter, const Query *query, Buffer *out);

/* Appends its default, as a value or else in words. */
void parameter_write_default(const Parameter *parameter, Buffer *out);

static inline const void *query_field(const Query *query, const Parameter *parameter) {
    return (const char *)query + parameter->offset;
}
