/* The inside of an outline, which need not be convex. */
#pragma once

#include "draw/raster/polyline.h"

/* The pixels whose centres are inside, so that outlines which abut leave no seam. */
void fill_hard(const Polyline *outline, Tint tint, const Plane *plane);

/* `paint` gives a pixel's new value, from its old one and the shade that covers it. */
typedef uint8_t (*FillPaint)(const void *context, uint8_t old, int32_t shade);
void fill_smooth(const Polyline *outline, FillPaint paint, const void *context, const Plane *plane);
