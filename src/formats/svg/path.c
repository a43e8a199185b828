#include "formats/svg/path.h"

#include "base/digits.h"
#include "draw/vector.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    OUTLINE_BYTES = 4000000, /* into the document, past which long elements would stop libxml2 */
    COMMAND_ROOM = 5 * MAX_DIGITS
};

static int64_t to_fixed(const SvgPath *path, double value) {
    return llrint(value * path->fineness);
}

static FixedPoint fixed_point(const SvgPath *path, Point point) {
    return (FixedPoint){to_fixed(path, point.x), to_fixed(path, point.y)};
}

/* Only the usual case is inlined. */
static ALWAYS_INLINE char *put_steps(char *at, int64_t steps) {
    uint64_t size = (uint64_t)llabs(steps);
    *at = '-';
    return LIKELY(size < 1000) ? put_below_thousand(at + (steps < 0), size) : put_signed(at, steps);
}

static ALWAYS_INLINE char *put_pair(const SvgPath *path, char *at, int64_t x, int64_t y) {
    return path->is_stepped ? put_two(at, x, y, put_steps) : put_two(at, x, y, put_hundredths);
}

void svg_path_finish(SvgPath *path) {
    if (path->is_open) {
        buffer_text(path->out, "\"/>");
    }
    path->is_open = false;
}

void svg_path_open(SvgPath *path) {
    svg_path_finish(path);
    buffer_text(path->out, path->opening);
    path->is_open = true;
    path->opened_at = path->out->length;
    path->at = (FixedPoint){0, 0}; /* a first relative move is from the origin */
}

static void move_fixed(SvgPath *path, FixedPoint to) {
    if (svg_path_needs_opening(path)) {
        svg_path_open(path);
    }
    char *at = buffer_reserve(path->out, COMMAND_ROOM);
    if (at) {
        *at++ = 'm';
        buffer_commit(path->out, put_pair(path, at, to.x - path->at.x, to.y - path->at.y));
    }
    path->at = to;
}

static void move(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    path->subpath_start = fixed_point(path, to);
    path->is_split = false;
    move_fixed(path, path->subpath_start);
}

/* A stroke can go on in a new element. An outline to be filled cannot. */
static ALWAYS_INLINE char *continue_path(SvgPath *path) {
    if (svg_path_is_full(path) && !path->is_filled &&
        (!path->is_outline || path->out->length > OUTLINE_BYTES)) {
        move_fixed(path, path->at);
        path->is_split = true;
    }
    return buffer_reserve(path->out, COMMAND_ROOM);
}

static void line_fixed(SvgPath *path, FixedPoint to) {
    char *at = continue_path(path);
    if (at) {
        int64_t right = to.x - path->at.x;
        int64_t down = to.y - path->at.y;
        buffer_commit(path->out, path->is_stepped ? put_line(at, right, down, put_steps)
                                                  : put_line(at, right, down, put_hundredths));
        path->at = to;
    }
}

static void line(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    line_fixed(path, fixed_point(path, to));
}

/* Straight after another curve, it may leave out a control point that mirrors the last one. */
static ALWAYS_INLINE char *put_curve(const SvgPath *path, char *at, FixedPoint from, FixedPoint by,
                                     FixedPoint to, bool is_mirrored) {
    *at++ = is_mirrored ? 't' : 'q';
    if (!is_mirrored) {
        at = put_pair(path, at, by.x - from.x, by.y - from.y);
        *at = ' ';
        at += to.x >= from.x;
    }
    return put_pair(path, at, to.x - from.x, to.y - from.y);
}

static void parabola(PathSink *sink, Point control, Point end) {
    SvgPath *path = (SvgPath *)sink;
    char *at = continue_path(path);
    if (at) {
        FixedPoint to = fixed_point(path, end);
        buffer_commit(path->out,
                      put_curve(path, at, path->at, fixed_point(path, control), to, false));
        path->at = to;
    }
}

/* Whether its second curve's control point mirrors the first's. */
static bool has_mirror(const Motif *motif) {
    Point between = halfway(motif->curves[0].control, motif->curves[1].control);
    return length_of(from_to(between, motif->curves[0].to)) < 1e-6;
}

static RARELY_CALLED void write_memo(const SvgPath *path, Motif *motif) {
    char text[2 * COMMAND_ROOM];
    char *at = text;
    FixedPoint start = fixed_point(path, motif->start);
    FixedPoint from = start;
    for (unsigned i = 0; i < motif->curve_count; i++) {
        FixedPoint by = fixed_point(path, motif->curves[i].control);
        FixedPoint to = fixed_point(path, motif->curves[i].to);
        at = put_curve(path, at, from, by, to, i > 0 && has_mirror(motif));
        from = to;
    }
    assert(path->is_stepped && at <= text + sizeof motif->memo.text);
    memcpy(motif->memo.text, text, (size_t)(at - text));
    motif->memo.length = (uint8_t)(at - text);
    motif->memo.start_x = (int32_t)start.x;
    motif->memo.start_y = (int32_t)start.y;
    motif->memo.end_x = (int32_t)from.x;
    motif->memo.end_y = (int32_t)from.y;
    motif->memo.is_written = true;
}

static void repeat_motif(PathSink *sink, Point point, Motif *motif) {
    SvgPath *path = (SvgPath *)sink;
    char *at = continue_path(path);
    if (!at) {
        return;
    }
    if (!motif->memo.is_written) {
        write_memo(path, motif);
    }
    FixedPoint origin = fixed_point(path, point);
    int64_t right = origin.x + motif->memo.start_x - path->at.x;
    int64_t down = origin.y + motif->memo.start_y - path->at.y;
    if (right != 0 || down != 0) {
        at = put_line(at, right, down, put_steps);
    }
    memcpy(at, motif->memo.text, sizeof motif->memo.text);
    buffer_commit(path->out, at + motif->memo.length);
    path->at = (FixedPoint){origin.x + motif->memo.end_x, origin.y + motif->memo.end_y};
}

/* SVG finds an arc's centre from its ends, which is only accurate for short ones. */
static void arc(PathSink *sink, const Arc *curve) {
    SvgPath *path = (SvgPath *)sink;
    double sweep = curve->to - curve->from;
    int pieces = LIKELY(fabs(sweep) <= 0.25) ? 1 : (int)ceil(fabs(sweep) * 4);
    int64_t radius = to_fixed(path, curve->radius);
    for (int piece = 1; piece <= pieces; piece++) {
        char *at = continue_path(path);
        if (!at) {
            return;
        }
        double angle = curve->from + (piece == pieces ? sweep : sweep * piece / pieces);
        FixedPoint to = fixed_point(path, arc_point(curve->center, curve->radius, angle));
        *at++ = 'a';
        at = put_text(put_pair(path, at, radius, radius), sweep > 0 ? " 0 0 1 " : " 0 0 0 ");
        buffer_commit(path->out, put_pair(path, at, to.x - path->at.x, to.y - path->at.y));
        path->at = to;
    }
}

static void close_subpath(PathSink *sink) {
    SvgPath *path = (SvgPath *)sink;
    if (path->is_split) {
        line_fixed(path, path->subpath_start);
    } else {
        buffer_text(path->out, "z");
    }
    path->at = path->subpath_start;
}

void svg_path_init(SvgPath *path, Buffer *out) {
    *path = (SvgPath){.out = out};
    path->canvas.path = (PathSink){move, line, arc, parabola, close_subpath, repeat_motif};
}
