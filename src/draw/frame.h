/* Where a maze lies in its image, and how thick its lines are. All in pixels. */
#pragma once

#include "draw/shapes/geometry.h"
#include "query/style.h"

typedef struct {
    int32_t width, height;
    double origin; /* x and y of the grid's point (0, 0) */
    double scale;  /* of one cell */
    double passage;
    int32_t path_width;
} Frame;

Frame frame_of(const Grid *plan, const Style *style);

static inline Point frame_pixel(const Frame *frame, Point point) {
    return (Point){frame->origin + point.x * frame->scale, frame->origin + point.y * frame->scale};
}

static inline double frame_mark_radius(const Frame *frame) {
    return frame->passage / 4;
}
