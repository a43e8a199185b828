/* From a method and a path to a reply. */
#pragma once

#include "http/exchange.h"
#include "http/service.h"

/*
 * Returns true if the reply is complete. If not, the exchange's task is too costly for this
 * thread: run it in the pool, then call maze_route_finish().
 */
bool route_request(Exchange *exchange, Service *service, Workspace *workspace);
