/* /maze and its extensions. */
#pragma once

#include "http/routes/visit.h"

/* What follows "/maze.", or NULL for any other path. */
const char *maze_route_extension(const char *path);

/* Whether it is /maze with the extension of a format. */
bool maze_route_takes(const char *path);

Handled maze_route_answer(const Visit *visit);

/* Completes the reply, once the exchange's task has an outcome. */
void maze_route_finish(Exchange *exchange);
