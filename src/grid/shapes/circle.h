/* How a circle's cells and their sides are numbered. */
#pragma once

#include "base/bits.h"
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
    FIRST_BAND_RING = 3,
    FIRST_BAND_LENGTH = 24,
    BAND_SHORTFALL = 5 /* band n begins this much before cell 24 * 4^n */
};

/* A band is the rings from r up to 2r, which all have 8r cells. The next has four times as many. */
static inline Row circle_ring(int32_t ring) {
    static const Row inner_rings[] = {{0, 1}, {1, 6}, {7, 12}};
    if (ring < FIRST_BAND_RING) {
        return inner_rings[ring];
    }
    unsigned band = highest_bit((uint32_t)ring / FIRST_BAND_RING);
    int32_t length = FIRST_BAND_LENGTH << band;
    int32_t rings_before = ring - (FIRST_BAND_RING << band);
    return (Row){(Cell)((length << band) - BAND_SHORTFALL + rings_before * length), length};
}

static inline Position circle_position(Cell cell) {
    int32_t ring = FIRST_BAND_RING;
    while (cell < circle_ring(ring).first) {
        ring--;
    }
    if (ring < FIRST_BAND_RING) {
        return (Position){(int32_t)(cell - circle_ring(ring).first), ring};
    }
    unsigned band = highest_bit((cell + BAND_SHORTFALL) / FIRST_BAND_LENGTH) / 2;
    uint32_t length = (uint32_t)FIRST_BAND_LENGTH << band;
    uint32_t offset = cell + BAND_SHORTFALL - (length << band);
    uint32_t rings_before = (offset >> band) / FIRST_BAND_LENGTH;
    return (Position){(int32_t)(offset - rings_before * length),
                      (FIRST_BAND_RING << band) + (int32_t)rings_before};
}

/* From the first ring of a band, the next ring that has more cells. */
static inline int32_t circle_next_band(int32_t ring) {
    return ring < FIRST_BAND_RING ? ring + 1 : 2 * ring;
}
