/*
 * A pixel's shade follows from how far its centre lies from the stroke's middle line. That gives
 * round caps and joins for nothing, and is the same few sums for each pixel of a swath.
 */
#include "draw/raster/brush.h"

/* Measured from the centre of a window's first pixel. Floats go twice as many to a register. */
typedef struct {
    float x, y;
    float run, rise;
    float inverse_square; /* of its length */
} Chord;

/* Between 0 and 1. Comparisons would take GCC three times the instructions. */
static ALWAYS_INLINE float clamped(float value) {
    return (fabsf(value) - fabsf(value - 1) + 1) / 2;
}

static ALWAYS_INLINE float distance_from(Chord chord, float x, float y, bool is_square) {
    x -= chord.x;
    y -= chord.y;
    float share = clamped((x * chord.run + y * chord.rise) * chord.inverse_square);
    x -= share * chord.run;
    y -= share * chord.rise;
    return is_square ? MAX_OF(fabsf(x), fabsf(y)) : sqrtf(x * x + y * y);
}

/* In two loops, since bytes in the first would hold its floats to narrow registers. */
static ALWAYS_INLINE void paint_swath(Brush brush, Chord chord, int32_t left, int32_t y,
                                      uint8_t *swath) {
    int32_t values[SWATH];
    KEEP_ROLLED
    for (int32_t x = 0; x < SWATH; x++) {
        float distance = distance_from(chord, (float)(left + x), (float)y, brush.is_square);
        values[x] =
            tint_at(brush.tint, (int32_t)(((float)brush.reach - distance) * FULL_SHADE + 0.5F));
    }
    KEEP_ROLLED
    for (int32_t x = 0; x < SWATH; x++) {
        uint8_t value = (uint8_t)values[x];
        swath[x] = MAX_OF(swath[x], value);
    }
}

static ALWAYS_INLINE void paint_chord(Brush brush, const Point ends[2], Plane plane) {
    Window window = window_within(window_around(ends, 2, brush.reach), plane.window);
    Point first = from_to((Point){window.left + 0.5, window.top + 0.5}, ends[0]);
    Point way = from_to(ends[0], ends[1]);
    Chord chord = {(float)first.x, (float)first.y, (float)way.x, (float)way.y,
                   1 / (float)(dot_product(way, way) + 1e-4)};
    for (int32_t x = window.left; x < window.right; x += SWATH) {
        for (int32_t y = window.top; y < window.bottom; y++) {
            paint_swath(brush, chord, x - window.left, y - window.top, plane_at(&plane, x, y));
        }
    }
}

CPU_DISPATCH static void paint_chords(const Brush *brush, const Polyline *line,
                                      const Plane *plane) {
    for (unsigned i = 0; i + 1 < line->count; i++) {
        paint_chord(*brush, line->points + i, *plane);
    }
}

void brush_paint(const Brush *brush, const Polyline *line, const Plane *plane) {
    paint_chords(brush, line, plane);
}
