#include "formats/svg/path.h"

#include "base/digits.h"

#include <assert.h>
#include <math.h>

enum {
    /*
     * libxml2 gives up if it reads 10 MB with no element ending near the end of one of its reads,
     * which are 4,000 bytes each. So elements must not keep in step with them.
     */
    ELEMENT_BYTES = 60150,
    OUTLINE_BYTES = 4000000, /* into the document, past which long elements would stop libxml2 */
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
static ALWAYS_INLINE char *continue_path(SvgPath *path) {
    if (is_full(path) && !path->is_filled &&
        (!path->is_outline || path->out->length > OUTLINE_BYTES)) {
        move_fixed(path, path->at);
        path->is_split = true;
    }
    return buffer_reserve(path->out, COMMAND_ROOM);
}

static ALWAYS_INLINE char *put_line(char *at, int64_t right, int64_t down,
                                    char *(*put)(char *at, int64_t number)) {
    if (right == 0 || down == 0) {
        *at++ = down == 0 ? 'h' : 'v';
        return put(at, right + down);
    }
    *at++ = 'l';
    at = put(at, right);
    *at = ' ';
    return put(at + (down >= 0), down);
}

static void line_fixed(SvgPath *path, FixedPoint to) {
    char *at = continue_path(path);
    if (at) {
        buffer_commit(path->out,
                      put_line(at, to.x - path->at.x, to.y - path->at.y, put_hundredths));
        path->at = to;
    }
}

static void line(PathSink *sink, Point to) {
    SvgPath *path = (SvgPath *)sink;
    line_fixed(path, fixed_point(path, to));
}

/* Straight after another curve, it may leave out a control point that mirrors the last one. */
static char *put_curve(char *at, FixedPoint from, FixedPoint by, FixedPoint to, bool is_mirrored) {
    *at++ = is_mirrored ? 't' : 'q';
    if (!is_mirrored) {
        at = put_pair(at, by.x - from.x, by.y - from.y);
        *at = ' ';
        at += to.x >= from.x;
    }
    return put_pair(at, to.x - from.x, to.y - from.y);
}

static void parabola(PathSink *sink, Point control, Point end) {
    SvgPath *path = (SvgPath *)sink;
    char *at = continue_path(path);
    if (at) {
        FixedPoint to = fixed_point(path, end);
        buffer_commit(path->out, put_curve(at, path->at, fixed_point(path, control), to, false));
        path->at = to;
    }
}

static void write_memo(const SvgPath *path, Motif *motif) {
    char text[2 * COMMAND_ROOM];
    char *at = text;
    FixedPoint start = fixed_point(path, motif->start);
    FixedPoint from = start;
    FixedPoint mirrored = {INT64_MAX, INT64_MAX};
    for (unsigned i = 0; i < motif->curve_count; i++) {
        FixedPoint by = fixed_point(path, motif->curves[i].control);
        FixedPoint to = fixed_point(path, motif->curves[i].to);
        at = put_curve(at, from, by, to, by.x == mirrored.x && by.y == mirrored.y);
        mirrored = (FixedPoint){2 * to.x - by.x, 2 * to.y - by.y};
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
    int64_t right = (origin.x + motif->memo.start_x - path->at.x) / HUNDREDTHS;
    int64_t down = (origin.y + motif->memo.start_y - path->at.y) / HUNDREDTHS;
    char *after_line = put_line(at, right, down, put_signed);
    at = (right | down) != 0 ? after_line : at;
    memcpy(at, motif->memo.text, sizeof motif->memo.text);
    buffer_commit(path->out, at + motif->memo.length);
    path->at = (FixedPoint){origin.x + motif->memo.end_x, origin.y + motif->memo.end_y};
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
    return (SvgPath){.canvas = {.path = {move, line, arc, parabola, close_subpath, repeat_motif},
                                .band = draw_band},
                     .out = out};
}
