/*
 * From name/value pairs to a checked request:
 *
 *     request_begin(), then request_read_query() or request_set() for each pair, then
 *     request_finish().
 *
 * A request points into itself and into the text that it was given: keep both in place.
 */
#pragma once

#include "formats/job.h"

typedef struct {
    uint64_t max_cells;
    uint64_t max_body_bytes; /* for these three, 0 means no limit */
    uint64_t max_nanos;
    uint64_t max_memory_bytes;
} Limits;

/* What a server allows by default, with no limit on memory, and what the command allows. */
Limits server_limits(void);
Limits command_limits(void);

typedef struct {
    /* Always set, even after a failure, so that the error can take the form asked for. */
    const Format *format;
    bool format_is_named; /* by the extension or by `format`, rather than left to the fallback */

    /* Set by request_finish(). */
    bool has_seed; /* the client chose it, so the answer is permanent */
    const char *seed;
    uint64_t cells;                     /* in all its mazes, before any mask */
    uint64_t nanos;                     /* roughly how long answering takes */
    uint64_t scratch_bytes, body_bytes; /* upper bounds; the body's is before compression */

    /* For src/api alone. */
    uint64_t given; /* a bit for each row of the parameter table */
    Spec spec;
    Style style;
    Series series;
    Blueprint blueprint;
    int32_t size;
    uint64_t render_scratch_bytes;
    char fresh_seed[16];
} Request;

/* `named` comes from an extension and may be NULL. `fallback` applies if nothing names a format. */
void request_begin(Request *request, const Format *named, const Format *fallback);

/* Reads a raw query string, without its '?'. It is decoded in place. */
bool request_read_query(Request *request, char *query, maze_error *error);

/* Reads one decoded pair, which it may edit in place. `value` is NULL for a bare name. */
bool request_set(Request *request, char *name, char *value, maze_error *error);

/* Fills in defaults, draws a seed if there is none, and judges the request against the limits. */
bool request_finish(Request *request, const Limits *limits, maze_error *error);

/* The most memory that answering a finished request holds at once. */
uint64_t request_memory_bytes(const Request *request, bool is_gzipped);

/* Appends the canonical relative URL, such as maze.json?algo=kruskal&w=3&h=2&seed=42. */
void request_write_url(const Request *request, Buffer *out);
