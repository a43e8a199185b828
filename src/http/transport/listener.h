/* The listening socket. */
#pragma once

#include <maze/maze.h>

/* A non-blocking socket, or -1. */
int listener_open(const char *host, unsigned port, maze_error *error);

unsigned listener_port(int listener);
