/* Smooth strokes. */
#pragma once

#include "draw/raster/polyline.h"

typedef struct {
    double reach;   /* to the first pixel centre that it leaves clear: half its width and a half */
    bool is_square; /* only for upright lines */
    Tint tint;
} Brush;

void brush_paint(const Brush *brush, const Polyline *line, const Plane *plane);
