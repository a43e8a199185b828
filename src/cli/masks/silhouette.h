/* The shape in a PNG, as a mask. */
#pragma once

#include "base/buffer.h"

#include <maze/maze.h>

enum {
    MAX_PNG_PIXELS = 25000000,
    SILHOUETTE_SIDE = 200 /* a larger picture is scaled down to this, so that it fits in a URL */
};

bool is_png(const void *bytes, size_t length);

/* Appends the packed spelling of all that is not the picture's ground. */
bool silhouette_write(const void *png, size_t length, Buffer *out, maze_error *error);
