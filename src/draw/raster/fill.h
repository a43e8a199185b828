/* The inside of an outline, which need not be convex. */
#pragma once

#include "draw/raster/polyline.h"

/* The pixels whose centres are inside, so that outlines which abut leave no seam. */
void fill_hard(const Polyline *outline, Tint tint, const Plane *plane);

void fill_smooth(const Polyline *outline, Tint tint, const Plane *plane);
