#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool refuse(maze_error *error, const char *parameter, const char *format, ...) {
    error->status = MAZE_INVALID;
    error->parameter = parameter;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(maze_error *error, const char *format, ...) {
    size_t length = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message + length, sizeof error->message - length, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append_item(maze_error *error, const char *item) {
    bool is_first = error->message[strlen(error->message) - 1] == ':';
    return error_append(error, is_first ? " %s" : ", %s", item);
}

bool fail_no_memory(maze_error *error) {
    *error = (maze_error){.status = MAZE_NO_MEMORY, .message = "Out of memory."};
    return false;
}

bool fail_cancelled(maze_error *error) {
    *error = (maze_error){.status = MAZE_CANCELLED, .message = "The work was stopped."};
    return false;
}
