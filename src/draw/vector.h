/* Arithmetic on points, with y pointing down. */
#pragma once

#include "draw/point.h"

#include <math.h>
#include <stdbool.h>

static inline Point moved(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline Point from_to(Point from, Point to) {
    return (Point){to.x - from.x, to.y - from.y};
}

static inline Point scaled(Point vector, double factor) {
    return (Point){vector.x * factor, vector.y * factor};
}

static inline Point halfway(Point one, Point other) {
    return (Point){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

static inline double dot_product(Point one, Point other) {
    return one.x * other.x + one.y * other.y;
}

/* Positive if `other` points to the right of `one`. */
static inline double cross_product(Point one, Point other) {
    return one.x * other.y - one.y * other.x;
}

static inline double length_of(Point vector) {
    return sqrt(dot_product(vector, vector));
}

static inline Point left_of(Point direction) {
    return (Point){direction.y, -direction.x};
}

/* Of length 1. The points must differ. */
static inline Point heading(Point from, Point to) {
    Point vector = from_to(from, to);
    return scaled(vector, 1 / length_of(vector));
}
