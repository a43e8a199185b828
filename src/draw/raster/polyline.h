/* A path as straight chords, in pixels. */
#pragma once

#include "draw/raster/plane.h"
#include "draw/vector.h"

/* How far a chord may stray from its curve. */
#define FLATNESS 0.1

/* Three times what the rim of the largest picture needs, or the floor of the largest cell. */
enum {
    MAX_POINTS = 2048
};

typedef struct {
    unsigned count;
    Point points[MAX_POINTS];
} Polyline;

static inline void polyline_begin(Polyline *line, Point first) {
    line->points[0] = first;
    line->count = 1;
}

static inline void polyline_add(Polyline *line, Point next) {
    if (line->count < MAX_POINTS) {
        line->points[line->count++] = next;
    }
}

void polyline_add_curve(Polyline *line, Point control, Point to);

/* Round a centre, from the last point. */
void polyline_add_arc(Polyline *line, Point center, double turns);

/* The pixels whose centres may lie within `reach` of the path through some points. */
static inline Window window_around(const Point *points, unsigned count, double reach) {
    Point least = points[0];
    Point most = points[0];
    for (unsigned i = 1; i < count; i++) {
        least = (Point){MIN_OF(least.x, points[i].x), MIN_OF(least.y, points[i].y)};
        most = (Point){MAX_OF(most.x, points[i].x), MAX_OF(most.y, points[i].y)};
    }
    return (Window){(int32_t)lrint(least.x - reach), (int32_t)lrint(least.y - reach),
                    (int32_t)lrint(most.x + reach), (int32_t)lrint(most.y + reach)};
}
