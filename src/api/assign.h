/* Putting one value into a request. */
#pragma once

#include "api/parameters.h"

bool assign(Request *request, const Parameter *parameter, char *value, maze_error *error);

/* Says that there is no such parameter, and suggests the nearest. The error points at `name`. */
bool refuse_name(const char *name, maze_error *error);
