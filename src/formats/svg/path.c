#include "formats/svg/path.h"

#include "base/digits.h"

#include <math.h>

enum {
    ELEMENT_BYTES = 60000,
    OUTLINE_BYTES = 4000000, /* past which even an outline is drawn in pieces */
    COMMAND_ROOM = 5 * MAX_DIGITS,
    LINE_ROOM = 32 * 8 + COMMAND_ROOM, /* of a band */
    HUNDREDTHS = 100
};

static int64_t to_fixed(const SvgPath *path, double value) {
    return path->is_stepped ? llrint(value * path->units) * HUNDREDTHS
                            : llrint(value * path->units * HUNDREDTHS);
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

static ALWAYS_INLINE void begin_subpath(SvgPath *path) {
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
}

static void move(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    path->subpath_start = fixed_point(path, to);
    path->is_split = false;
    move_fixed(path, path->subpath_start);
}

/* A stroke can go on in a new element. An outline to be filled cannot. */
static char *continue_path(SvgPath *path) {
    if (is_full(path) && !path->is_filled &&
        (!path->is_outline || path->out->length - path->opened_at > OUTLINE_BYTES)) {
        move_fixed(path, path->at);
        path->is_split = true;
    }
    return buffer_reserve(path->out, COMMAND_ROOM);
}

static void line_fixed(SvgPath *path, FixedPoint to) {
    char *at = continue_path(path);
    if (!at) {
        return;
    }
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

static void line(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    line_fixed(path, fixed_point(path, to));
}

/* Straight after a curve, the next may leave out a control point that mirrors the last one. */
static bool continues_curve(const SvgPath *path, FixedPoint control) {
    return path->curve_end == path->out->length && control.x == path->next_control.x &&
           control.y == path->next_control.y;
}

static void parabola(PathSink *sink, Point control, Point end) {
    SvgPath *path = (SvgPath *)sink;
    char *at = continue_path(path);
    if (!at) {
        return;
    }
    FixedPoint by = fixed_point(path, control);
    FixedPoint to = fixed_point(path, end);
    if (continues_curve(path, by)) {
        *at++ = 't';
    } else {
        *at++ = 'q';
        at = put_pair(at, by.x - path->at.x, by.y - path->at.y);
        *at = ' ';
        at += to.x >= path->at.x;
    }
    buffer_commit(path->out, put_pair(at, to.x - path->at.x, to.y - path->at.y));
    path->next_control = (FixedPoint){2 * to.x - by.x, 2 * to.y - by.y};
    path->curve_end = path->out->length;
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
    if (path->is_split) {
        line_fixed(path, path->subpath_start);
    } else {
        buffer_text(path->out, "z");
    }
    path->at = path->subpath_start;
}

/* Moves `across` lines and `along` the line, and draws `length` cells of wall. */
static ALWAYS_INLINE char *put_run(char *at, bool is_vertical, int32_t across, int32_t along,
                                   int32_t length) {
    at = put_signed(put_text(at, "m"), is_vertical ? across : along);
    at = put_signed(put_text(at, " "), is_vertical ? along : across);
    return put_unsigned(put_text(at, is_vertical ? "v" : "h"), (uint32_t)length);
}

/* Nearly every run after a line's first has two single digits, and is written with one store. */
static ALWAYS_INLINE char *put_later_run(char *at, bool is_vertical, int32_t gap, int32_t length) {
    if (!LIKELY(gap < 10 && length < 10)) {
        return put_run(at, is_vertical, 0, gap, length);
    }
    uint64_t digits = (uint64_t)gap << (is_vertical ? 24 : 8) | (uint64_t)length << 40;
    store_word(at, load_word(is_vertical ? "m0 0v0  " : "m0 0h0  ") + digits);
    return at + strlen("m0 0h0");
}

static ALWAYS_INLINE void write_band(SvgPath *path, const Band *band, bool is_vertical) {
    for (int32_t line = 0; line < band->line_count; line++) {
        uint64_t walls = band->lines[line];
        if (!walls) {
            continue;
        }
        begin_subpath(path);
        char *at = buffer_reserve(path->out, LINE_ROOM);
        if (!at) {
            return;
        }
        int32_t across = (int32_t)((is_vertical ? path->at.x : path->at.y) / HUNDREDTHS);
        int32_t along = (int32_t)((is_vertical ? path->at.y : path->at.x) / HUNDREDTHS);
        Run run = take_run(&walls);
        at = put_run(at, is_vertical, line - across, band->first + run.from - along,
                     run.to - run.from);
        while (walls) {
            int32_t reached = run.to;
            run = take_run(&walls);
            at = put_later_run(at, is_vertical, run.from - reached, run.to - run.from);
        }
        buffer_commit(path->out, at);
        FixedPoint end = {(int64_t)line * HUNDREDTHS, (int64_t)(band->first + run.to) * HUNDREDTHS};
        path->at = is_vertical ? end : (FixedPoint){end.y, end.x};
    }
}

/* The square's fast path. */
CPU_DISPATCH static void write_either_band(SvgPath *path, const Band *band) {
    if (band->is_vertical) {
        write_band(path, band, true);
    } else {
        write_band(path, band, false);
    }
}

static void draw_band(Canvas *canvas, const Band *band) {
    write_either_band((SvgPath *)canvas, band);
}

SvgPath svg_path_new(Buffer *out) {
    return (SvgPath){
        .canvas = {.path = {move, line, arc, parabola, close_subpath}, .band = draw_band},
        .out = out};
}
