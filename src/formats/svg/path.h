/* Writes <path> elements with short relative commands, and no attribute too long for libxml2. */
#pragma once

#include "base/buffer.h"
#include "draw/canvas.h"

enum {
    /*
     * libxml2 gives up if it reads 10 MB with no element ending near the end of one of its reads,
     * which are 4,000 bytes each. So elements must not keep in step with them.
     */
    ELEMENT_BYTES = 60150
};

typedef struct {
    int64_t x, y;
} FixedPoint; /* in whole units if the path is stepped, or else in hundredths */

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    Buffer *out;

    const char *opening; /* of each element, up to its data */
    double fineness;     /* of a FixedPoint, to one unit of the ink's placement */
    bool is_stepped;     /* its numbers are rounded to whole units */
    bool is_filled, is_outline;
    bool is_open;
    bool is_split; /* the subpath began in an earlier element */
    size_t opened_at;
    FixedPoint at, subpath_start;
} SvgPath;

/* Fills in the canvas's calls for paths, and leaves the others to the caller. */
void svg_path_init(SvgPath *path, Buffer *out);

/* Ends the element, if one was begun. */
void svg_path_finish(SvgPath *path);

/* Ends it and begins another, which must begin with a move. */
void svg_path_open(SvgPath *path);

static inline bool svg_path_is_full(const SvgPath *path) {
    return path->out->length - path->opened_at > ELEMENT_BYTES;
}

static inline bool svg_path_needs_opening(const SvgPath *path) {
    return !path->is_open || svg_path_is_full(path);
}

typedef char *PutNumber(char *at, int64_t number);

static ALWAYS_INLINE char *put_two(char *at, int64_t x, int64_t y, PutNumber *put) {
    at = put(at, x);
    *at = ' '; /* unless a minus sign parts them */
    return put(at + (y >= 0), y);
}

static ALWAYS_INLINE char *put_line(char *at, int64_t right, int64_t down, PutNumber *put) {
    if (right == 0 || down == 0) {
        *at++ = down == 0 ? 'h' : 'v';
        return put(at, right + down);
    }
    *at++ = 'l';
    return put_two(at, right, down, put);
}
