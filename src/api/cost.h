/* What a request costs, and whether that is allowed. Judged from the request alone. */
#pragma once

#include "api/request.h"

/* Fills in the request's costs. A refusal states the limit, and a size or count that fits. */
bool judge_cost(Request *request, const Limits *limits, maze_error *error);

/* The part of a job that follows from the request. */
RenderJob job_for(const Request *request);
