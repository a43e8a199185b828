/* A canvas on one of cairo's images. */
#pragma once

#include "base/cancel.h"
#include "draw/canvas.h"

#include <cairo.h>

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    cairo_t *cairo;
    Cancel cancel;
    bool cancelled;
    Ink ink;
    unsigned segments;
    Point beginning; /* of the subpath */
    bool is_split;
} CairoCanvas;

/* Takes over the surface. Once cancelled, it paints no more paths. */
CairoCanvas cairo_canvas_open(cairo_surface_t *surface, Cancel cancel);

/* Finishes the surface. False if memory ran out, which is all that can go wrong. */
bool cairo_canvas_close(CairoCanvas *self);
