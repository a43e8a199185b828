#include "grid/masks/outline.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

#define PERMILLE(n) ((int64_t)(n)*OUTLINE_UNIT / 1000)

/* Half the chord of a circle, at an offset from its centre; 0 beyond the circle. */
static int64_t half_chord(int64_t radius, int64_t offset) {
    int64_t square = radius * radius - offset * offset;
    int64_t root = 0;
    for (int64_t bit = OUTLINE_UNIT; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
}

static Slice disc(int64_t depth) {
    return (Slice){0, half_chord(OUTLINE_UNIT, 2 * depth - OUTLINE_UNIT)};
}

static Slice ring(int64_t depth) {
    return (Slice){half_chord(PERMILLE(420), 2 * depth - OUTLINE_UNIT), disc(depth).outer};
}

static Slice diamond(int64_t depth) {
    return (Slice){0, OUTLINE_UNIT - llabs(2 * depth - OUTLINE_UNIT)};
}

/* Two round lobes, and below their widest point a cubic that runs to the tip. */
static Slice heart(int64_t depth) {
    const int64_t widest = PERMILLE(310);
    const int64_t lobe_radius = PERMILLE(530);
    const int64_t lobe_center = OUTLINE_UNIT - lobe_radius;
    if (depth < widest) {
        int64_t reach = half_chord(lobe_radius, (widest - depth) * lobe_radius / widest);
        return (Slice){MAX_OF(lobe_center - reach, 0), lobe_center + reach};
    }
    int64_t t = (depth - widest) * OUTLINE_UNIT / (OUTLINE_UNIT - widest);
    int64_t squared = t * t / OUTLINE_UNIT;
    int64_t cubed = squared * t / OUTLINE_UNIT;
    return (Slice){0, OUTLINE_UNIT - (3 * squared - cubed) / 2};
}

typedef struct {
    int64_t depth, distance;
} Vertex;

/* The distance from the axis of a chain of straight edges that spans every depth. */
static int64_t along_edges(const Vertex *chain, int64_t depth) {
    while (chain[1].depth < depth) {
        chain++;
    }
    int64_t spread = chain[1].distance - chain[0].distance;
    return chain[0].distance +
           spread * (depth - chain[0].depth) / (chain[1].depth - chain[0].depth);
}

/* Five points, a little plumper than a pentagram so that small mazes reach into them. */
static Slice star(int64_t depth) {
    static const Vertex outer[] = {
        {0, 0},
        {PERMILLE(329), PERMILLE(309)},
        {PERMILLE(382), PERMILLE(1000)},
        {PERMILLE(638), PERMILLE(500)},
        {PERMILLE(1000), PERMILLE(618)},
    };
    static const Vertex inner[] = {{0, 0}, {PERMILLE(829), 0}, {PERMILLE(1000), PERMILLE(618)}};
    return (Slice){along_edges(inner, depth), along_edges(outer, depth)};
}

static Slice triangle(int64_t depth) {
    return (Slice){0, depth};
}

/* With a flat top, as rows of hexagons or triangles make it. */
static Slice hexagon(int64_t depth) {
    return (Slice){0, OUTLINE_UNIT - llabs(depth - OUTLINE_UNIT / 2)};
}

static const Outline outlines[] = {
    {"heart", heart, 1000, 0},     {"star", star, 1000, 0},       {"disc", disc, 1000, 0},
    {"ring", ring, 1000, 0},       {"diamond", diamond, 1000, 0}, {"triangle", triangle, 866, 21},
    {"hexagon", hexagon, 866, 19},
};

const Outline *outline_at(unsigned index) {
    return index < COUNT_OF(outlines) ? &outlines[index] : NULL;
}

const Outline *outline_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(outlines); i++) {
        if (strcmp(outlines[i].name, name) == 0) {
            return &outlines[i];
        }
    }
    return NULL;
}
