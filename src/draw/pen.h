/*
 * What shapes draw with. Coordinates are in cells, with y pointing down.
 *
 * The pen holds back each stroke until it sees the next, so that strokes which continue one
 * another reach its sink as a single line or arc.
 */
#pragma once

#include "draw/point.h"

#include <stdbool.h>
#include <stdint.h>

/* Angles are in turns, clockwise from the top. */
typedef struct {
    Point center;
    double radius;
    double from, to;
} Arc;

/* A corner that recurs: a line to `start`, and then its curves. All from wherever it is placed. */
typedef struct {
    Point start, end;
    unsigned curve_count;
    struct {
        Point control, to;
    } curves[2];

    /* For a sink that writes the curves out once. Zeroed until then. */
    struct {
        bool is_written;
        uint8_t length;
        char text[64];
        int32_t start_x, start_y, end_x, end_y;
    } memo;
} Motif;

typedef struct PathSink PathSink;
struct PathSink {
    void (*move)(PathSink *sink, Point to);
    void (*line)(PathSink *sink, Point to);
    void (*arc)(PathSink *sink, const Arc *arc);            /* from the current point */
    void (*curve)(PathSink *sink, Point control, Point to); /* a quadratic Bezier */
    void (*close)(PathSink *sink);
    void (*motif)(PathSink *sink, Point at, Motif *motif); /* optional: faster than its parts */
};

typedef struct {
    PathSink *sink;
    enum {
        PEN_UP,
        PEN_DOWN,
        PEN_HOLDS_LINE,
        PEN_HOLDS_ARC
    } state;
    Point from, at; /* the ends of the held line; `at` is always the current point */
    Arc arc;
} Pen;

Point arc_point(Point center, double radius, double turns);

/* Lifts the pen, unless it is already there. */
void pen_move(Pen *pen, Point to);
void pen_line(Pen *pen, Point to);
void pen_reach(Pen *pen, Point to); /* a line, unless it is there already */
void pen_curve(Pen *pen, Point control, Point to);
void pen_segment(Pen *pen, Point from, Point to);

/* Moves to the arc's beginning and draws it. An arc that doubles back shortens the one held. */
void pen_arc(Pen *pen, Arc arc);

void pen_polygon(Pen *pen, const Point *corners, unsigned count);
void pen_close(Pen *pen);

/* Sends what is held. */
void pen_lift(Pen *pen);

/* As its parts. */
void pen_trace_motif(Pen *pen, Point at, const Motif *motif);

/* Sends what is held, unless the sink's line to this point will cover it. */
void pen_lead_to(Pen *pen, Point to);

static inline void pen_motif(Pen *pen, Point at, Motif *motif) {
    if (!pen->sink->motif) {
        pen_trace_motif(pen, at, motif);
        return;
    }
    if (pen->state != PEN_DOWN) {
        pen_lead_to(pen, (Point){at.x + motif->start.x, at.y + motif->start.y});
    }
    pen->at = (Point){at.x + motif->end.x, at.y + motif->end.y};
    pen->sink->motif(pen->sink, at, motif);
}
