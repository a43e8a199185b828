/* A lattice has only a few shapes of stroke. Each is painted once, and then copied. */
#pragma once

#include "draw/raster/brush.h"

enum {
    STAMP_SLOT_BITS = 13,
    STAMP_PIXELS = 1 << 19
};

typedef struct {
    uint64_t shape;
    Plane plane; /* around the pixel in which the stroke begins */
} Stamp;

/* For one brush. */
typedef struct {
    Brush brush;
    Polyline line;
    uint16_t slots[1 << STAMP_SLOT_BITS]; /* a hash table of stamps, which count from 1 */
    uint16_t count;
    size_t pixels_used;
    Stamp stamps[1 << (STAMP_SLOT_BITS - 1)];
    uint8_t pixels[STAMP_PIXELS];
} Stamps;

void stamps_begin(Stamps *stamps, Brush brush);

/* A parabola, which is straight if its control is where it begins. */
void stamps_paint(Stamps *stamps, Point from, Point control, Point to, const Plane *plane);
