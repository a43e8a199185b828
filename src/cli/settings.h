/* The server's settings: defaults, then the environment, then the command line. */
#pragma once

#include "http/server.h"

enum {
    EXIT_USAGE = 2
};

/* argv[0] is skipped. */
bool settings_read(ServerSettings *settings, int argc, char **argv, maze_error *error);

void settings_print_help(void);

/* Where a client on this machine finds the server. */
const char *settings_local_host(const ServerSettings *settings);
