/* Pixels of a byte each. Smooth paint only ever raises a pixel, so its overlaps never show. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>
#include <stdint.h>

enum {
    FULL_SHADE = 15, /* of a pixel that is wholly covered */
    SWATH = 16       /* pixels that are painted at once */
};

/* From `left` and `top` up to, but without, `right` and `bottom`. */
typedef struct {
    int32_t left, top, right, bottom;
} Window;

/* Each row has room for a swath that begins in the window. */
typedef struct {
    uint8_t *pixels;
    size_t stride;
    Window window; /* of the picture */
} Plane;

/* The values of one colour: `full` where it covers a pixel, and `step` less for each shade. */
typedef struct {
    uint8_t full, step;
} Tint;

/* The shade may lie beyond either end of its range. */
static inline int32_t tint_at(Tint tint, int32_t shade) {
    int32_t value = tint.full - MAX_OF(FULL_SHADE - shade, 0) * tint.step;
    return MAX_OF(value, 0);
}

static inline uint8_t *plane_at(const Plane *plane, int32_t x, int32_t y) {
    return plane->pixels + (size_t)(y - plane->window.top) * plane->stride +
           (x - plane->window.left);
}

static inline Window window_within(Window one, Window other) {
    return (Window){MAX_OF(one.left, other.left), MAX_OF(one.top, other.top),
                    MIN_OF(one.right, other.right), MIN_OF(one.bottom, other.bottom)};
}
