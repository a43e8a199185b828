/* An SVG document, as a canvas. */
#pragma once

#include "formats/svg/motion.h"
#include "formats/svg/path.h"

typedef struct {
    int32_t width, height;
    Unit unit;       /* of the size that it states */
    int32_t density; /* pixels an inch, if that is a true size */
    const char *title;
    int32_t units;       /* that a placed unit is cut into, to keep its numbers precise */
    const Palette *dark; /* for viewers that prefer dark; or NULL */
    Timing timing;
} SvgOptions;

typedef struct {
    SvgPath path; /* first, as in Canvas */
    const SvgOptions *options;
    bool draws_itself;          /* the ink in use */
    char opening[OPENING_ROOM]; /* of the paths that follow a cue */
} Svg;

/* Writes the opening, and returns the canvas within `svg`. */
Canvas *svg_begin(Svg *svg, const SvgOptions *options, Buffer *out);
void svg_end(Svg *svg);
