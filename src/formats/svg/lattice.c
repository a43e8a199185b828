#include "formats/svg/lattice.h"

#include "base/digits.h"
#include "encode/token.h"

enum {
    STROKE_ROOM = 32,                    /* as in m-140000-120000l-40000 70000 */
    LINE_ROOM = 32 * 8 + 3 * MAX_DIGITS, /* of a band */
    PHRASE_BITS = 10
};

static Grains pen_position(const SvgPath *path) {
    return (Grains){(int32_t)path->at.x, (int32_t)path->at.y};
}

static void leave_pen_at(SvgPath *path, Grains at) {
    path->at = (FixedPoint){at.x, at.y};
}

static ALWAYS_INLINE char *put_move(char *at, int32_t right, int32_t down) {
    return put_two(put_text(at, "m"), right, down, put_signed);
}

/* ---- Bands ---- */

/* Moves `across` lines and `along` the line, and draws `length` cells of wall. */
static ALWAYS_INLINE char *put_run(char *at, bool is_vertical, int32_t across, int32_t along,
                                   uint32_t length) {
    at = put_move(at, is_vertical ? across : along, is_vertical ? along : across);
    return put_unsigned(put_text(at, is_vertical ? "v" : "h"), length);
}

/* Nearly every run after a line's first has two single digits, and is written with one store. */
static ALWAYS_INLINE char *put_later_run(char *at, bool is_vertical, uint32_t gap,
                                         uint32_t length) {
    if (!LIKELY(gap < 10 && length < 10)) {
        return put_run(at, is_vertical, 0, (int32_t)gap, length);
    }
    uint64_t digits = (uint64_t)gap << (is_vertical ? 24 : 8) | (uint64_t)length << 40;
    store_word(at, load_word(is_vertical ? "m0 0v0  " : "m0 0h0  ") + digits);
    return at + strlen("m0 0h0");
}

static ALWAYS_INLINE void write_band(SvgPath *path, Band band, bool is_vertical) {
    Grains pen = pen_position(path);
    for (int32_t line = 0; line < band.line_count; line++) {
        Runs runs = runs_of(band.lines[line]);
        if (!runs.firsts) {
            continue;
        }
        if (svg_path_needs_opening(path)) {
            svg_path_open(path);
            pen = pen_position(path);
        }
        char *at = buffer_reserve(path->out, LINE_ROOM);
        if (!at) {
            return;
        }
        Run run = take_run(&runs);
        at = put_run(at, is_vertical, line - (is_vertical ? pen.x : pen.y),
                     band.first + run.from - (is_vertical ? pen.y : pen.x),
                     (uint32_t)(run.to - run.from));
        while (runs.firsts) {
            int32_t reached = run.to;
            run = take_run(&runs);
            at = put_later_run(at, is_vertical, (uint32_t)(run.from - reached),
                               (uint32_t)(run.to - run.from));
        }
        buffer_commit(path->out, at);
        pen =
            is_vertical ? (Grains){line, band.first + run.to} : (Grains){band.first + run.to, line};
    }
    leave_pen_at(path, pen);
}

CPU_DISPATCH static void write_either_band(SvgPath *path, const Band *band) {
    if (band->is_vertical) {
        write_band(path, *band, true);
    } else {
        write_band(path, *band, false);
    }
}

void svg_write_band(Canvas *canvas, const Band *band) {
    write_either_band((SvgPath *)canvas, band);
}

/* ---- Strokes ---- */

static char *put_stroke(char *at, Grains pen, const Stroke *stroke, bool must_move) {
    int32_t right = stroke->from.x - pen.x;
    int32_t down = stroke->from.y - pen.y;
    char *after_move = put_move(at, right, down);
    at = (right | down | must_move) ? after_move : at;
    return put_line(at, stroke->way.x, stroke->way.y, put_signed);
}

typedef struct {
    uint64_t move, way;
    Token text;
} Phrase;

/* One number for both, in which a negative x borrows nothing from y. */
static uint64_t packed(const Grains *grains) {
    return load_word(grains) ^ UINT32_C(0x80000000);
}

/*
 * A stroke that follows another. Seen from where that one ended, a lattice has only a few kinds,
 * so their text is kept.
 */
static ALWAYS_INLINE char *put_later_stroke(char *at, const Stroke *stroke, uint64_t *pen,
                                            Phrase *phrases) {
    uint64_t from = packed(&stroke->from);
    uint64_t way = packed(&stroke->way);
    uint64_t move = from - *pen;
    *pen = from + way;
    Phrase *phrase =
        &phrases[(move * 31 + way) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - PHRASE_BITS)];
    if (LIKELY(phrase->move == move && phrase->way == way)) {
        return put_token(at, &phrase->text);
    }
    char *end = put_stroke(at, stroke_end(stroke - 1), stroke, false);
    if (end <= at + sizeof phrase->text.bytes) {
        phrase->move = move;
        phrase->way = way;
        memcpy(&phrase->text, at, sizeof phrase->text);
        phrase->text.length = (uint8_t)(end - at);
    }
    return end;
}

void svg_write_strokes(Canvas *canvas, const Stroke *strokes, size_t count) {
    static _Thread_local Phrase phrases[1 << PHRASE_BITS]; /* a hash table */
    SvgPath *path = (SvgPath *)canvas;
    bool is_opening = svg_path_needs_opening(path);
    if (is_opening) {
        svg_path_open(path);
    }
    char *at = buffer_reserve(path->out, count * STROKE_ROOM + MAX_DIGITS);
    if (!at) {
        return;
    }
    at = put_stroke(at, pen_position(path), strokes, is_opening);
    uint64_t pen = packed(&strokes->from) + packed(&strokes->way);
    for (const Stroke *stroke = strokes + 1; stroke < strokes + count; stroke++) {
        at = put_later_stroke(at, stroke, &pen, phrases);
    }
    buffer_commit(path->out, at);
    leave_pen_at(path, stroke_end(&strokes[count - 1]));
}
