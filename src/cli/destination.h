/* Where the command's output goes. A file appears whole or not at all. One at a time. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int descriptor;
    bool is_terminal;
    char final_path[PATH_MAX]; /* of a file that is being drafted under another name; or empty */
} Destination;

/* These three set errno when they fail. A NULL path, or "-", is standard output. */
bool destination_open(Destination *destination, const char *path);
bool destination_write(const Destination *destination, const char *bytes, size_t length);
bool destination_finish(Destination *destination);

/* Ends every opened destination. Unless it was finished, a file is left as it was before. */
void destination_close(Destination *destination);
