/* The lengths that a look draws with, in cells. */
#pragma once

#include "draw/shapes/geometry.h"
#include "query/style.h"

typedef struct {
    double clearance, narrowest; /* of its passages, as in Geometry */
    double path_share;           /* of a passage's width, that the solution takes */
    double half_width;           /* of a corridor */
    double inset;                /* of a corridor or a bridge, from the side of its cell */
    double rim;                  /* how far it draws outside the border */
    int32_t steps;               /* to a cell, that are fine enough for its points */
} Curves;

Curves curves_of(const Geometry *geometry, const Style *style);
