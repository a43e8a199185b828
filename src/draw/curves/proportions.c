#include "draw/curves/proportions.h"

#include "base/compiler.h"

#include <math.h>

/* The most pixels, up to a tenth of a cell, that a cell is a multiple of. */
static int32_t grain_of(int32_t cell) {
    int32_t grain = MAX_OF(cell / 10, 1);
    while (cell % grain != 0) {
        grain--;
    }
    return grain;
}

/* On whole pixels, to be sharp, and on few steps, to be short in an SVG. */
static void fit_to_pixels(Curves *curves, const Style *style) {
    int32_t grain = grain_of(style->cell);
    int32_t inset = grain * (int32_t)MAX_OF(lrint(curves->inset * style->cell / grain), 1);
    int32_t widest_rail = (style->cell - style->wall) / 4;
    if (style->look != LOOK_CORRIDOR && inset > widest_rail) {
        inset = widest_rail;
        grain = 1;
    }
    curves->rim = curves->inset = (double)inset / style->cell;
    curves->half_width = 0.5 - curves->inset;
    int32_t steps = style->cell / grain;
    curves->steps = steps % 2 == 0 ? steps : 2 * steps;
}

Curves curves_of(const Geometry *geometry, const Style *style) {
    Curves curves = {
        .clearance = geometry->clearance,
        .narrowest = geometry->narrowest,
        .path_share = style->look == LOOK_CORRIDOR ? 1.0 / 3 : 1.0 / 4,
        .half_width = geometry->corridor,
        .inset = geometry->clearance / 2 - geometry->corridor,
        .rim = geometry->rim,
        .steps = MAX_OF(4 * style->cell, geometry->wall_kind == WALLS_CURVED ? 160 : 64),
    };
    if (geometry->wall_kind == WALLS_UPRIGHT) {
        fit_to_pixels(&curves, style);
    }
    if (style->look == LOOK_CORRIDOR) {
        curves.clearance = curves.narrowest = 2 * curves.half_width;
    } else {
        curves.rim = 0;
    }
    return curves;
}
