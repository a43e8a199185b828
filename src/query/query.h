/*
 * The parameters of a URL: query_begin(), then query_read() or query_set() for each pair.
 * A query points into the text that it was given, so keep that in place.
 */
#pragma once

#include "maze/spec.h"
#include "query/format.h"
#include "query/parameters.h"
#include "query/style.h"

/* Maze i of a series has the seed SEED-i. */
typedef struct {
    int32_t count; /* 0 for one maze with the seed itself */
    int64_t first;
} Series;

struct Query {
    const Format *format; /* set even after a failure, so that the error can take this form */
    Spec spec;
    Style style;
    Series series;
    int32_t size;
    bool given[PARAMETERS_IN_ALL];
};

static inline int32_t series_length(Series series) {
    return MAX_OF(series.count, 1);
}

/* `named` comes from an extension and may be NULL. `fallback` applies if nothing names a format. */
void query_begin(Query *query, const Format *named, const Format *fallback);

/* Reads a raw query string, without its '?'. It is decoded in place. */
bool query_read(Query *query, char *text, maze_error *error);

/* Reads one decoded value, which it may edit in place. It is NULL for a bare name. */
bool query_set(Query *query, const Parameter *parameter, char *value, maze_error *error);
void query_unset(Query *query, const Parameter *parameter);

/* Says that there is no such parameter, and suggests the nearest. The error points at `name`. */
bool refuse_name(const char *name, maze_error *error);

/* Fills in the defaults that follow from other values, and clears what the format cannot show. */
void query_settle(Query *query);

/* What each parameter would come to in this settled query, if it alone were left out. */
void query_defaults(Query *defaults, const Query *settled);

/* Appends its default, as a value or else in words. */
void parameter_write_default(const Parameter *parameter, Buffer *out);

static inline const void *query_field(const Query *query, const Parameter *parameter) {
    return (const char *)query + parameter->offset;
}
