#include "render/svg_path.h"

#include "base/digits.h"

#include <math.h>

enum {
    ELEMENT_BYTES = 60000,
    COMMAND_ROOM = 5 * MAX_DIGITS,
    HUNDREDTHS = 100
};

static int64_t to_fixed(const SvgPath *path, double value) {
    return llrint(value * path->units * HUNDREDTHS);
}

static FixedPoint fixed_point(const SvgPath *path, Point point) {
    return (FixedPoint){to_fixed(path, point.x), to_fixed(path, point.y)};
}

static char *put_pair(char *at, int64_t x, int64_t y) {
    at = put_hundredths(at, x);
    *at = ' '; /* unless a minus sign parts them */
    return put_hundredths(at + (y >= 0), y);
}

void svg_path_finish(SvgPath *path) {
    if (path->is_open) {
        buffer_text(path->out, "\"/>");
    }
    path->is_open = false;
}

static bool is_full(const SvgPath *path) {
    return path->out->length - path->opened_at > ELEMENT_BYTES;
}

static void begin_subpath(SvgPath *path) {
    if (!path->is_open || is_full(path)) {
        svg_path_finish(path);
        buffer_text(path->out, path->opening);
        path->is_open = true;
        path->opened_at = path->out->length;
        path->at = (FixedPoint){0, 0}; /* a first relative move is from the origin */
    }
}

static void move_fixed(SvgPath *path, FixedPoint to) {
    begin_subpath(path);
    char *at = buffer_reserve(path->out, COMMAND_ROOM);
    if (at) {
        *at++ = 'm';
        buffer_commit(path->out, put_pair(at, to.x - path->at.x, to.y - path->at.y));
    }
    path->at = to;
    path->subpath_start = to;
}

static void move(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    move_fixed(path, fixed_point(path, to));
}

/* A stroke can go on in a new element. An outline to be filled cannot. */
static char *continue_path(SvgPath *path) {
    if (is_full(path) && !path->is_filled) {
        move_fixed(path, path->at);
    }
    return buffer_reserve(path->out, COMMAND_ROOM);
}

static void line(PathSink *sink, Point point) {
    SvgPath *path = (SvgPath *)sink;
    char *at = continue_path(path);
    if (!at) {
        return;
    }
    FixedPoint to = fixed_point(path, point);
    int64_t right = to.x - path->at.x;
    int64_t down = to.y - path->at.y;
    if (right == 0 || down == 0) {
        *at++ = down == 0 ? 'h' : 'v';
        at = put_hundredths(at, right + down);
    } else {
        *at++ = 'l';
        at = put_pair(at, right, down);
    }
    buffer_commit(path->out, at);
    path->at = to;
}

/* SVG finds an arc's centre from its ends, which is only accurate for short ones. */
static void arc(PathSink *sink, const Arc *curve) {
    SvgPath *path = (SvgPath *)sink;
    double sweep = curve->to - curve->from;
    int pieces = (int)ceil(fabs(sweep) * 4);
    int64_t radius = to_fixed(path, curve->radius);
    for (int piece = 1; piece <= pieces; piece++) {
        char *at = continue_path(path);
        if (!at) {
            return;
        }
        double angle = curve->from + sweep * piece / pieces;
        FixedPoint to = fixed_point(path, arc_point(curve->center, curve->radius, angle));
        *at++ = 'a';
        at = put_text(put_pair(at, radius, radius), sweep > 0 ? " 0 0 1 " : " 0 0 0 ");
        buffer_commit(path->out, put_pair(at, to.x - path->at.x, to.y - path->at.y));
        path->at = to;
    }
}

static void close_subpath(PathSink *sink) {
    SvgPath *path = (SvgPath *)sink;
    buffer_text(path->out, "z");
    path->at = path->subpath_start;
}

static ALWAYS_INLINE char *put_length(char *at, int32_t length) {
    if (LIKELY(length < 10)) {
        *at = (char)('0' + length);
        return at + 1;
    }
    return put_signed(at, length);
}

/* The square's fast path: nearly every run is "m2 0h3" with two single digits. */
static ALWAYS_INLINE char *put_later_runs(char *at, const Runs *runs, bool is_vertical) {
    const int32_t *bounds = runs->bounds;
    for (size_t i = 2, count = runs->bound_count; i < count; i += 2) {
        int32_t gap = bounds[i] - bounds[i - 1];
        int32_t length = bounds[i + 1] - bounds[i];
        at = put_length(put_text(at, is_vertical ? "m0 " : "m"), gap);
        at = put_length(put_text(at, is_vertical ? "v" : " 0h"), length);
    }
    return at;
}

static void draw_runs(Canvas *canvas, const Runs *runs) {
    SvgPath *path = (SvgPath *)canvas;
    if (runs->bound_count == 0) {
        return;
    }
    begin_subpath(path);
    char *at = buffer_reserve(path->out, 7 * runs->bound_count + COMMAND_ROOM);
    if (!at) {
        return;
    }
    int64_t across = runs->line;
    int64_t first = runs->bounds[0];
    at = put_signed(put_text(at, "m"),
                    (runs->is_vertical ? across : first) - path->at.x / HUNDREDTHS);
    at = put_signed(put_text(at, " "),
                    (runs->is_vertical ? first : across) - path->at.y / HUNDREDTHS);
    *at++ = runs->is_vertical ? 'v' : 'h';
    at = put_length(at, runs->bounds[1] - runs->bounds[0]);
    at = runs->is_vertical ? put_later_runs(at, runs, true) : put_later_runs(at, runs, false);
    buffer_commit(path->out, at);
    FixedPoint end = {across * HUNDREDTHS,
                      (int64_t)runs->bounds[runs->bound_count - 1] * HUNDREDTHS};
    path->at = runs->is_vertical ? end : (FixedPoint){end.y, end.x};
}

SvgPath svg_path_new(Buffer *out) {
    return (SvgPath){.canvas = {.path = {move, line, arc, close_subpath}, .runs = draw_runs},
                     .out = out};
}
