/* Filling in a maze_error. Each function returns false, so that `return refuse(...)` reads well. */
#pragma once

#include "base/compiler.h"

#include <maze/maze.h>

/* The request is at fault. `parameter` must outlast the error, or be NULL. */
RARELY_CALLED bool refuse(maze_error *error, const char *parameter, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Continues the message. */
bool error_append(maze_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Continues the message with an item of a list that began after a colon. */
bool error_append_item(maze_error *error, const char *item);

RARELY_CALLED bool fail_no_memory(maze_error *error);
RARELY_CALLED bool fail_cancelled(maze_error *error);
