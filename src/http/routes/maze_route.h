/* /maze and its extensions. */
#pragma once

#include "http/exchange.h"
#include "http/service.h"

/* Returns true if the reply is complete. If not, its task must run before maze_route_finish(). */
bool maze_route_begin(Exchange *exchange, const Format *named, const Service *service);

void maze_route_finish(Exchange *exchange);
