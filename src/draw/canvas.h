/* What every picture is drawn on: paths, boxes, text and pages, in pixels or points. */
#pragma once

#include "base/bits.h"
#include "draw/palette.h"
#include "draw/pen.h"

#include <stddef.h>

typedef struct {
    double left, top, width, height;
} Box;

/* Where a drawing lies on another: its point (0, 0), and the length of its unit. */
typedef struct {
    Point origin;
    double scale;
} Placement;

#define IN_PLACE ((Placement){{0, 0}, 1})

static inline Point placed(Placement placement, Point point) {
    return (Point){placement.origin.x + point.x * placement.scale,
                   placement.origin.y + point.y * placement.scale};
}

static inline Placement placed_within(Placement outer, Placement inner) {
    return (Placement){placed(outer, inner.origin), outer.scale * inner.scale};
}

/* How some paths are painted. Their overlaps must not show through a translucent colour. */
typedef struct {
    Color color;
    Role role;           /* for a canvas whose viewer may change colours */
    Placement placement; /* of the paths */
    double width;        /* of a stroke, on the canvas; 0 fills */
    int32_t steps;       /* to a unit, that its points may be rounded to; or 0 */
    Point grain;         /* nearly square, if all its paths are Strokes; or else 0 */
    bool has_square_caps;
    bool is_solid;   /* its strokes are filled too; only on a canvas that takes cues */
    bool is_outline; /* its closed strokes are to stay whole, for a cutter to follow */
    bool is_tiling;  /* its shapes abut, so anti-aliasing would show seams */
} Ink;

/* One line of UTF-8. */
typedef struct {
    const char *bytes;
    size_t length;
    double size;
    Color color;
    bool is_bold; /* where the font has a bold */
} Text;

/* A square maze's walls in one direction, within a band up to 64 cells long. */
typedef struct {
    bool is_vertical;
    int32_t first;         /* where the band begins, along its lines */
    const uint64_t *lines; /* for each grid line, a bit for each cell's length of wall */
    int32_t line_count;
} Band;

enum {
    RUN_CELLS = 64 /* that are searched for runs at a time */
};

typedef struct {
    int32_t from, to; /* within the band */
} Run;

/* The straight runs of wall in a line, as a bit for the first and the last cell of each. */
typedef struct {
    uint64_t firsts, lasts;
} Runs;

static inline Runs runs_of(uint64_t line) {
    return (Runs){line & ~(line << 1), line & ~(line >> 1)};
}

/* Takes out the first. There must be one. */
static inline Run take_run(Runs *runs) {
    Run run = {(int32_t)lowest_bit(runs->firsts), (int32_t)lowest_bit(runs->lasts) + 1};
    runs->firsts &= runs->firsts - 1;
    runs->lasts &= runs->lasts - 1;
    return run;
}

/* A point or a way on a lattice, counted in an ink's grain. */
typedef struct {
    int32_t x, y;
} Grains;

static inline Grains grains_sum(Grains one, Grains other) {
    return (Grains){one.x + other.x, one.y + other.y};
}

static inline Grains grains_times(Grains way, int32_t factor) {
    return (Grains){way.x * factor, way.y * factor};
}

typedef struct {
    Grains from, way;
} Stroke;

static inline Grains stroke_end(const Stroke *stroke) {
    return grains_sum(stroke->from, stroke->way);
}

typedef struct Canvas Canvas;
struct Canvas {
    PathSink path; /* first, so that a sink can be cast to its canvas */

    /* Paths, bands and strokes come between these two; all else outside them. */
    void (*begin)(Canvas *canvas, const Ink *ink);
    void (*end)(Canvas *canvas);

    /* Both optional: faster than move and line. */
    void (*band)(Canvas *canvas, const Band *band);
    void (*strokes)(Canvas *canvas, const Stroke *strokes, size_t count);

    /* Optional, between paths: those that follow move during these shares of their ink's time. */
    void (*cue)(Canvas *canvas, double from, double to);

    void (*background)(Canvas *canvas, Box box, Color color);
    void (*text)(Canvas *canvas, const Text *text, Point baseline);

    /* Hides all that is drawn outside the box. A canvas that ends there anyway needs neither. */
    void (*clip)(Canvas *canvas, Box box);
    void (*unclip)(Canvas *canvas);

    /* Only on a canvas that can hold a book. */
    void (*end_page)(Canvas *canvas);
};

static inline Pen canvas_begin(Canvas *canvas, Ink ink) {
    canvas->begin(canvas, &ink);
    return (Pen){.sink = &canvas->path};
}

static inline void canvas_end(Canvas *canvas, Pen *pen) {
    pen_lift(pen);
    canvas->end(canvas);
}

static inline void canvas_disc(Canvas *canvas, Ink ink, Point center, double radius) {
    Pen pen = canvas_begin(canvas, ink);
    pen_arc(&pen, (Arc){center, radius, 0, 1});
    pen_close(&pen);
    canvas_end(canvas, &pen);
}
