/* A canvas on one of cairo's surfaces: an image, or the pages of a PDF. */
#pragma once

#include "base/cancel.h"
#include "draw/canvas.h"

#include <cairo.h>

/* On a page, an outline of more segments than this is drawn in pieces. */
enum {
    LONGEST_WHOLE_OUTLINE = 16384
};

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    cairo_t *cairo;
    Cancel cancel;
    bool cancelled;
    Ink ink;
    unsigned segments, piece_length, longest_stroke;
    Point beginning; /* of the subpath */
    bool is_split;
} CairoCanvas;

/* Takes over the surface. Once cancelled, it paints no more paths. */
CairoCanvas cairo_canvas_open(cairo_surface_t *surface, Cancel cancel);

/* Finishes the surface. False if memory ran out, which is all that can go wrong. */
bool cairo_canvas_close(CairoCanvas *self);
