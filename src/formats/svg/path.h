/* Writes <path> elements with short relative commands, and no attribute too long for libxml2. */
#pragma once

#include "base/buffer.h"
#include "draw/canvas.h"

typedef struct {
    int64_t x, y;
} FixedPoint; /* in hundredths of a unit */

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    Buffer *out;

    const char *opening; /* of each element, up to its data */
    double units;        /* to one of the ink's placement */
    bool is_stepped;     /* its numbers are rounded to whole units */
    bool is_filled, is_outline;
    bool is_open;
    bool is_split; /* the subpath began in an earlier element */
    size_t opened_at;
    FixedPoint at, subpath_start;
} SvgPath;

/* Fills in the canvas's calls for paths and bands, and leaves the others to the caller. */
SvgPath svg_path_new(Buffer *out);

/* Ends the element, if one was begun. */
void svg_path_finish(SvgPath *path);
