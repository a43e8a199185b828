/*
 * A line that is given by its corners and drawn with each of them curved.
 *
 * Every curve is a parabola, which needs no angles and is the shortest to write in an SVG. So is a
 * leg along a ring, which is kept short for that.
 */
#pragma once

#include "base/compiler.h"
#include "draw/shapes/geometry.h"
#include "draw/vector.h"

typedef struct {
    Pen *pen;
    Point middle; /* of the rings */
    bool has_begun;
    Point first;
    Point corner; /* the last, whose curve waits for the next leg */
    double reach;
} Trail;

/* The way from one waypoint to the next. Headings have length 1, unless the leg has none. */
typedef struct {
    Point leaving, arriving;
    double length;
} Leg;

static inline Trail trail_on(Pen *pen, const Grid *grid, const Geometry *geometry) {
    return (Trail){.pen = pen, .middle = scaled(geometry->extent(grid), 0.5)};
}

static inline Point trail_onto_ring(const Trail *trail, Point point, Point on_ring) {
    double radius = length_of(from_to(trail->middle, on_ring));
    return moved(trail->middle, heading(trail->middle, point), radius);
}

static inline Point trail_tangent(const Trail *trail, Point at, Point chord) {
    Point tangent = left_of(heading(trail->middle, at));
    return dot_product(tangent, chord) < 0 ? scaled(tangent, -1) : tangent;
}

static inline Leg trail_leg(const Trail *trail, Point from, Waypoint to) {
    Point chord = from_to(from, to.at);
    double length = length_of(chord);
    if (to.is_along_ring) {
        return (Leg){trail_tangent(trail, from, chord), trail_tangent(trail, to.at, chord), length};
    }
    Point direction = scaled(chord, length > 0 ? 1 / length : 0);
    return (Leg){direction, direction, length};
}

/*
 * The corner's curve begins `reach` before it and ends as far after, or less where a leg is too
 * short for both of its curves. The first and last corners of a line must have no reach.
 */
void trail_add(Trail *trail, Waypoint corner, double reach);

/* Whether a leg along a ring may go on for a cell past this point, and still look round. */
static inline bool trail_can_pass(const Trail *trail, Point at) {
    const double least_radius = 3.1; /* further in, one cell turns far enough */
    const double longest = 4;        /* cells, and no more than a quarter of the radius */
    Point chord = from_to(trail->corner, at);
    Point spoke = from_to(trail->middle, at);
    double radius_squared = dot_product(spoke, spoke);
    return radius_squared > least_radius * least_radius &&
           dot_product(chord, chord) < MIN_OF(radius_squared / 16, longest * longest);
}

/* The next corner begins another line. */
static inline void trail_break(Trail *trail) {
    trail->has_begun = false;
}

/* The same for a line that is back at its first corner, or may go straight there. */
void trail_close(Trail *trail);

/* Turns waypoints into corners of a trail, some way to their left. */
typedef struct {
    Trail *trail;
    double offset;                   /* negative for the right */
    double inner_reach, outer_slack; /* an outer curve is this much wider than the offset needs */
    bool is_middle;                  /* of a line, whose other verges give it its two ends */
    unsigned count;
    Waypoint last;
    Leg leg; /* to `last` */
} Verge;

void verge_add(Verge *verge, Waypoint next);

/* The verge may then begin again, further along the same line. */
void verge_end(Verge *verge);
