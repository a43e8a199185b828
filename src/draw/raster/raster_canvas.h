/*
 * A canvas of pixels that name their colours: one plane has the ink that covers most of each pixel,
 * with its shade, and another the heat beneath. It has no text.
 */
#pragma once

#include "base/cancel.h"
#include "draw/canvas.h"
#include "draw/raster/stamps.h"

enum {
    ALL_INKS = ROLE_HEAT - ROLE_WALL,
    INK_VALUES = 1 + (ALL_INKS + 1) * FULL_SHADE
};

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    Plane inks; /* 0 for none; each shade of each ink, the faintest first; the start on the path */
    Plane heat; /* 0 for none, and then each level; with the same window */
    Cancel cancel;
    bool cancelled; /* it then paints no more */

    unsigned ink_count, paths;
    Ink ink;
    Tint tint;
    Point beginning, at; /* of the subpath, in pixels */
    Polyline line;
    Stamps stamps;
} RasterCanvas;

/* The inks are the walls' alone, or ALL_INKS. The caller sets the planes. */
void raster_canvas_open(RasterCanvas *self, unsigned ink_count, Cancel cancel);

static inline unsigned ink_value_count(unsigned ink_count) {
    return ink_count == ALL_INKS ? INK_VALUES : 1 + FULL_SHADE;
}

/* The colour of each value of the ink plane, over a ground. */
void ink_value_colors(const Palette *palette, unsigned ink_count, Color ground, Color *colors);
