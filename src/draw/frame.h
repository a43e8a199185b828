/* Where a maze lies in its image, and how thick its lines are. All in pixels. */
#pragma once

#include "draw/canvas.h"
#include "draw/curves/proportions.h"
#include "draw/shapes/geometry.h"

typedef struct {
    int32_t width, height;
    Placement cells;
    double passage;
    int32_t path_width;
    int32_t arrow_length;
    Curves curves;
} Frame;

Frame frame_of(const Grid *plan, const Style *style);
