/*
 * The HTTP server. The calling thread accepts connections and deals them out to the network
 * threads, which answer cheap requests themselves and pass costly ones to a pool of workers.
 *
 * Each folder includes only those after it: transport, routes, service, exchange, work, system.
 */
#pragma once

#include "http/service/settings.h"

#include <maze/maze.h>

typedef struct Server Server;

/* Takes over SIGTERM, SIGINT and SIGHUP, so call it before any other thread starts. NULL on
 * failure. */
Server *server_start(const ServerSettings *settings, maze_error *error);

unsigned server_port(const Server *server);

/* Serves until one of those signals comes, finishes what is in flight, and frees the server. */
void server_run(Server *server);
