/*
 * The HTTP server. The calling thread accepts connections and deals them out to the network
 * threads, which answer cheap requests themselves and pass costly ones to a pool of workers.
 */
#pragma once

#include <maze/maze.h>

typedef struct {
    const char *host;
    unsigned port;      /* 0 picks a free one */
    unsigned threads;   /* this many network threads, and twice as many workers */
    uint64_t max_cells; /* in a whole request; 0 leaves the default limit on each maze */
    uint64_t max_memory_bytes;
    unsigned max_connections;
    unsigned timeout_seconds;
    bool access_log;
} ServerSettings;

typedef struct Server Server;

/* Takes over SIGTERM, SIGINT and SIGHUP, so call it before any other thread starts. NULL on
 * failure. */
Server *server_start(const ServerSettings *settings, maze_error *error);

unsigned server_port(const Server *server);

/* Serves until one of those signals comes, finishes what is in flight, and frees the server. */
void server_run(Server *server);
