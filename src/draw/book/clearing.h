/* Finding where a word can stand without touching a maze. All in points, on the page. */
#pragma once

#include "draw/scene.h"

/* The free part of a level strip, to both sides of a point in it. */
typedef struct {
    PathSink sink; /* first, so that a sink can be cast to its clearing */
    double top, bottom, anchor;
    double left, right;
    Placement cells;
    Point first, at;
} Clearing;

/* Between the lines round the maze's cells, which have no thickness here. */
Clearing clearing_of(const Scene *scene, Box strip, double anchor);

void clearing_avoid(Clearing *clearing, Box box);
