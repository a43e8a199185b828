#include "draw/raster/stamps.h"

#include <string.h>

enum {
    GRAIN_BITS = 4, /* strokes count as the same to a sixteenth of a pixel, which is a shade */
    GRAINS = 1 << GRAIN_BITS,
    LEG_BITS = 14,
    LONGEST_LEG = 1 << (LEG_BITS - 1)
};

/* In grains: where it begins, and the ways from there to its control and to its end. */
typedef struct {
    int32_t x, y;
    int32_t legs[4];
} Stroke;

void stamps_begin(Stamps *stamps, Brush brush) {
    stamps->brush = brush;
    stamps->count = 0;
    stamps->pixels_used = 0;
    memset(stamps->slots, 0, sizeof stamps->slots);
}

static int32_t in_grains(double pixels) {
    return (int32_t)lrint(pixels * GRAINS);
}

/* All but the pixel in which it begins. 0 for a stroke that is too long to have a stamp. */
static uint64_t shape_of(const Stroke *stroke) {
    uint64_t shape = (uint32_t)stroke->x % GRAINS * GRAINS + (uint32_t)stroke->y % GRAINS;
    uint32_t all_legs = 0;
    for (size_t i = 0; i < COUNT_OF(stroke->legs); i++) {
        uint32_t leg = (uint32_t)(stroke->legs[i] + LONGEST_LEG);
        shape = shape << LEG_BITS | leg;
        all_legs |= leg;
    }
    return all_legs >> LEG_BITS ? 0 : shape;
}

static Point in_pixels(int32_t x, int32_t y) {
    return (Point){(double)x / GRAINS, (double)y / GRAINS};
}

static void trace(Polyline *line, Stroke stroke) {
    polyline_begin(line, in_pixels(stroke.x, stroke.y));
    Point to = in_pixels(stroke.x + stroke.legs[2], stroke.y + stroke.legs[3]);
    if (stroke.legs[0] == 0 && stroke.legs[1] == 0) {
        polyline_add(line, to);
    } else {
        polyline_add_curve(line, in_pixels(stroke.x + stroke.legs[0], stroke.y + stroke.legs[1]),
                           to);
    }
}

/* Returns its number, or 0 if there is no room for it. */
static uint16_t add_stamp(Stamps *stamps, Stroke stroke, uint64_t shape) {
    if (stamps->count + 1U == COUNT_OF(stamps->stamps)) {
        return 0;
    }
    stroke.x &= GRAINS - 1;
    stroke.y &= GRAINS - 1;
    trace(&stamps->line, stroke);
    Window window = window_around(stamps->line.points, stamps->line.count, stamps->brush.reach);
    /* A swath that runs on into the next row is clear there, and so changes nothing. */
    size_t stride = (size_t)(window.right - window.left + SWATH - 1) / SWATH * SWATH;
    size_t size = stride * (size_t)(window.bottom - window.top);
    if (stamps->pixels_used + size + SWATH > STAMP_PIXELS) {
        return 0;
    }
    Plane plane = {memset(stamps->pixels + stamps->pixels_used, 0, size + SWATH), stride, window};
    brush_paint(&stamps->brush, &stamps->line, &plane);
    stamps->pixels_used += size;
    stamps->stamps[++stamps->count] = (Stamp){shape, plane};
    return stamps->count;
}

static const Plane *stamp_of(Stamps *stamps, const Stroke *stroke) {
    uint64_t shape = shape_of(stroke);
    size_t slot = shape * UINT64_C(0x9e3779b97f4a7c15) >> (64 - STAMP_SLOT_BITS);
    while (stamps->slots[slot] && stamps->stamps[stamps->slots[slot]].shape != shape) {
        slot = (slot + 1) % COUNT_OF(stamps->slots);
    }
    if (!stamps->slots[slot] && shape) {
        stamps->slots[slot] = add_stamp(stamps, *stroke, shape);
    }
    return stamps->slots[slot] ? &stamps->stamps[stamps->slots[slot]].plane : NULL;
}

static ALWAYS_INLINE void press_swath(const uint8_t *restrict from, uint8_t *restrict to) {
    KEEP_ROLLED
    for (int32_t x = 0; x < SWATH; x++) {
        to[x] = MAX_OF(to[x], from[x]);
    }
}

/* False if it begins left of the plane, where its swaths would not line up. */
static bool press(Plane stamp, int32_t x, int32_t y, Plane plane) {
    stamp.window = (Window){stamp.window.left + x, stamp.window.top + y, stamp.window.right + x,
                            stamp.window.bottom + y};
    if (stamp.window.left < plane.window.left) {
        return false;
    }
    Window window = window_within(stamp.window, plane.window);
    for (int32_t left = window.left; left < window.right; left += SWATH) {
        for (int32_t row = window.top; row < window.bottom; row++) {
            press_swath(plane_at(&stamp, left, row), plane_at(&plane, left, row));
        }
    }
    return true;
}

void stamps_paint(Stamps *stamps, Point from, Point control, Point to, const Plane *plane) {
    Stroke stroke = {in_grains(from.x),
                     in_grains(from.y),
                     {in_grains(control.x - from.x), in_grains(control.y - from.y),
                      in_grains(to.x - from.x), in_grains(to.y - from.y)}};
    const Plane *stamp = stamp_of(stamps, &stroke);
    if (!stamp || !press(*stamp, stroke.x >> GRAIN_BITS, stroke.y >> GRAIN_BITS, *plane)) {
        trace(&stamps->line, stroke);
        brush_paint(&stamps->brush, &stamps->line, plane);
    }
}
