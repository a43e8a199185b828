#include "draw/raster/fill.h"

#include <string.h>

enum {
    MAX_CROSSINGS = 16, /* a corridor's floor with six doors has the most: six */
    SLICES = 16,        /* of a row that is filled smoothly */
    SMOOTH_WIDTH = 64   /* pixels of it at a time */
};

/* Where a level line goes into an outline and out of it, by turns. */
typedef struct {
    double xs[MAX_CROSSINGS];
    unsigned count;
} Crossings;

static void add_in_order(Crossings *crossings, double x) {
    unsigned at = crossings->count++;
    for (; at > 0 && crossings->xs[at - 1] > x; at--) {
        crossings->xs[at] = crossings->xs[at - 1];
    }
    crossings->xs[at] = x;
}

static void find_crossings(const Polyline *outline, double y, Crossings *crossings) {
    crossings->count = 0;
    Point from = outline->points[outline->count - 1];
    for (unsigned i = 0; i < outline->count && crossings->count < MAX_CROSSINGS; i++) {
        Point to = outline->points[i];
        if ((from.y < y) != (to.y < y)) {
            add_in_order(crossings, from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        }
        from = to;
    }
}

void fill_hard(const Polyline *outline, Tint tint, const Plane *plane) {
    /* Edges often run through pixel centres. A nudge keeps rounding from deciding those. */
    const double nudge = 1e-6;
    Window window =
        window_within(window_around(outline->points, outline->count, 0.5), plane->window);
    for (int32_t y = window.top; y < window.bottom; y++) {
        Crossings crossings;
        find_crossings(outline, y + 0.5 + nudge, &crossings);
        for (unsigned i = 0; i + 1 < crossings.count; i += 2) {
            int32_t left = (int32_t)lrint(crossings.xs[i] - 7 * nudge);
            int32_t right = (int32_t)lrint(crossings.xs[i + 1] - 7 * nudge);
            left = MAX_OF(left, window.left);
            right = MIN_OF(right, window.right);
            if (left < right) {
                memset(plane_at(plane, left, y), tint.full, (size_t)(right - left));
            }
        }
    }
}

/* How much of each pixel lies inside, in slices. */
static void find_covers(const Polyline *outline, int32_t left, int32_t width, int32_t y,
                        double *covers) {
    for (unsigned slice = 0; slice < SLICES; slice++) {
        Crossings crossings;
        find_crossings(outline, y + (slice + 0.5) / SLICES, &crossings);
        for (unsigned i = 0; i + 1 < crossings.count; i += 2) {
            for (int32_t x = 0; x < width; x++) {
                double from = MAX_OF(crossings.xs[i] - left, x);
                double to = MIN_OF(crossings.xs[i + 1] - left, x + 1);
                covers[x] += MAX_OF(to - from, 0);
            }
        }
    }
}

void fill_smooth(const Polyline *outline, FillPaint paint, const void *context,
                 const Plane *plane) {
    Window window =
        window_within(window_around(outline->points, outline->count, 0.5), plane->window);
    for (int32_t y = window.top; y < window.bottom; y++) {
        for (int32_t x = window.left; x < window.right; x += SMOOTH_WIDTH) {
            int32_t width = MIN_OF(window.right - x, SMOOTH_WIDTH);
            double covers[SMOOTH_WIDTH] = {0};
            find_covers(outline, x, width, y, covers);
            uint8_t *pixels = plane_at(plane, x, y);
            for (int32_t i = 0; i < width; i++) {
                pixels[i] =
                    paint(context, pixels[i], (int32_t)lrint(covers[i] * FULL_SHADE / SLICES));
            }
        }
    }
}
