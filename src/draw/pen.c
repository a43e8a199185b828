#include "draw/pen.h"

#include "draw/vector.h"

static bool is_tiny(double value) {
    return fabs(value) < 1e-7;
}

/* Rings have 3 * 2^n cells, so these are all the directions in a circle of any usual size. */
enum {
    DIRECTIONS = 3 << 9
};

static Point directions[DIRECTIONS];

static Point direction_at(double turns) {
    return (Point){sin(2 * M_PI * turns), -cos(2 * M_PI * turns)};
}

__attribute__((constructor)) static void tabulate_directions(void) {
    for (int i = 0; i < DIRECTIONS; i++) {
        directions[i] = direction_at((double)i / DIRECTIONS);
    }
}

Point arc_point(Point center, double radius, double turns) {
    long nearest = lrint(turns * DIRECTIONS);
    bool is_known = nearest >= 0 && is_tiny(turns * DIRECTIONS - (double)nearest);
    return moved(center, is_known ? directions[nearest % DIRECTIONS] : direction_at(turns), radius);
}

static void send_held(Pen *pen) {
    if (pen->state == PEN_HOLDS_LINE) {
        pen->sink->line(pen->sink, pen->at);
    } else if (pen->state == PEN_HOLDS_ARC && !is_tiny(pen->arc.to - pen->arc.from)) {
        pen->sink->arc(pen->sink, &pen->arc);
    }
    pen->state = PEN_DOWN;
}

void pen_move(Pen *pen, Point to) {
    if (pen->state != PEN_UP && is_tiny(to.x - pen->at.x) && is_tiny(to.y - pen->at.y)) {
        return;
    }
    send_held(pen);
    pen->sink->move(pen->sink, to);
    pen->at = to;
}

static bool continues_line(const Pen *pen, Point to) {
    Point held = {pen->at.x - pen->from.x, pen->at.y - pen->from.y};
    Point next = {to.x - pen->at.x, to.y - pen->at.y};
    return is_tiny(held.x * next.y - held.y * next.x) && held.x * next.x + held.y * next.y > 0;
}

void pen_line(Pen *pen, Point to) {
    if (pen->state != PEN_HOLDS_LINE || !continues_line(pen, to)) {
        send_held(pen);
        pen->state = PEN_HOLDS_LINE;
        pen->from = pen->at;
    }
    pen->at = to;
}

void pen_reach(Pen *pen, Point to) {
    if (!is_tiny(to.x - pen->at.x) || !is_tiny(to.y - pen->at.y)) {
        pen_line(pen, to);
    }
}

void pen_curve(Pen *pen, Point control, Point to) {
    send_held(pen);
    pen->sink->curve(pen->sink, control, to);
    pen->at = to;
}

void pen_lead_to(Pen *pen, Point to) {
    if (pen->state == PEN_HOLDS_LINE && continues_line(pen, to)) {
        pen->state = PEN_DOWN;
    }
    send_held(pen);
}

void pen_trace_motif(Pen *pen, Point at, const Motif *motif) {
    pen_reach(pen, moved(at, motif->start, 1));
    for (unsigned i = 0; i < motif->curve_count; i++) {
        pen_curve(pen, moved(at, motif->curves[i].control, 1), moved(at, motif->curves[i].to, 1));
    }
}

void pen_segment(Pen *pen, Point from, Point to) {
    pen_move(pen, from);
    pen_line(pen, to);
}

void pen_arc(Pen *pen, Arc arc) {
    double gap = arc.from - pen->arc.to;
    bool continues = pen->state == PEN_HOLDS_ARC && is_tiny(arc.radius - pen->arc.radius) &&
                     is_tiny(gap - (double)lrint(gap));
    if (continues) {
        pen->arc.to += arc.to - arc.from;
    } else {
        pen_move(pen, arc_point(arc.center, arc.radius, arc.from));
        send_held(pen);
        pen->state = PEN_HOLDS_ARC;
        pen->arc = arc;
    }
    pen->at = arc_point(arc.center, arc.radius, arc.to);
}

void pen_polygon(Pen *pen, const Point *corners, unsigned count) {
    pen_move(pen, corners[0]);
    for (unsigned i = 1; i < count; i++) {
        pen_line(pen, corners[i]);
    }
    pen_close(pen);
}

void pen_close(Pen *pen) {
    pen_lift(pen);
    pen->sink->close(pen->sink);
}

void pen_lift(Pen *pen) {
    send_held(pen);
    pen->state = PEN_UP;
}
