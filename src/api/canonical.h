/* The one URL of an answer: what affects it, in the table's order, with no default spelled out. */
#pragma once

#include "api/parameters.h"

static inline int32_t default_wall(int32_t cell) {
    return MAX_OF(cell / 8, 1);
}

/* Whether this request's format has any use for the parameter. */
bool parameter_affects(const Request *request, ParameterId id);

/* A RenderJob's write_url(). */
void write_job_url(const RenderJob *job, const Format *format, Buffer *out);
