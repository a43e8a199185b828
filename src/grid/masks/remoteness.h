/*
 * How far a grid's cells are from its middle, as electrical resistance: each link is one ohm, so a
 * long thin way counts for much and a broad one for little. A rough measure that decides no wall.
 */
#pragma once

#include "grid/masks/mask.h"

typedef struct {
    double cells;
    double mean, greatest; /* in ohms */
    double tips;           /* how many separate places are about as far as the farthest */
    double walled;         /* the share of sides that lead to no cell */
} Remoteness;

/* Leaves out the few ohms that any open area has. The time does not grow with the grid. */
Remoteness remoteness_of(const Grid *plan, const Mask *mask);
