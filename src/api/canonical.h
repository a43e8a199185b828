/* The one URL of an answer: what affects it, in the table's order, with no default spelled out. */
#pragma once

#include "api/parameters.h"

static inline int32_t default_wall(int32_t cell) {
    return MAX_OF(cell / 8, 1);
}

/* The ends of a request that names none, and the first style parameter that needs some, or NULL. */
maze_ends default_ends(const Request *request);
const char *style_needing_ends(const Request *request);

/* Whether this request's format has any use for the parameter. */
bool parameter_affects(const Request *request, ParameterId id);

/* A RenderJob's write_url(). */
void write_job_url(const RenderJob *job, const Format *format, Buffer *out);
