/* How a circle's cells and their sides are numbered. */
#pragma once

#include "grid/grid.h"

/* The middle cell differs: its six sides lead to the six cells of ring 1. */
enum {
    INWARD,
    CLOCKWISE,
    COUNTERCLOCKWISE,
    OUTWARD,
    SECOND_OUTWARD /* where the next ring has twice the cells */
};

enum {
    MIDDLE_CELL = 0,
    FIRST_BAND_RING = 3
};

/* A band is the rings from r up to 2r, which all have 8r cells. */
static inline Row circle_ring(int32_t ring) {
    static const Row inner_rings[] = {{0, 1}, {1, 6}, {7, 12}};
    if (ring < FIRST_BAND_RING) {
        return inner_rings[ring];
    }
    int32_t band = FIRST_BAND_RING;
    int32_t first = 19;
    for (; ring >= 2 * band; band *= 2) {
        first += band * 8 * band;
    }
    return (Row){(Cell)(first + (ring - band) * 8 * band), 8 * band};
}

/* From the first ring of a band, the next ring that has more cells. */
static inline int32_t circle_next_band(int32_t ring) {
    return ring < FIRST_BAND_RING ? ring + 1 : 2 * ring;
}
