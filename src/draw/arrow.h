/* The arrow that leads in at the start's gap, or out at the end's. In the canvas's units. */
#pragma once

#include "draw/scene.h"

typedef struct {
    Point near, far; /* from the gap */
    Point outward;
    Role role; /* ROLE_START points in, and ROLE_PATH out */
} Arrow;

/* To each side, for a length of 1. */
#define ARROW_REACH 0.27

Point gap_outward(const Grid *grid, End end);

/* The end must have a gap. The arrow keeps `space` from the outside of the wall. */
Arrow arrow_at_gap(const Scene *scene, End end, Role role, double length, double space);

void arrow_draw(const Scene *scene, Canvas *canvas, Arrow arrow);
