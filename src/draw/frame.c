#include "draw/frame.h"

#include "base/compiler.h"

#include <math.h>

enum {
    SHORTEST_ARROW = 10
};

typedef struct {
    int32_t pixels;
    double origin;
} Span;

/* A seam runs down the middle of a wall, or as near it as keeps the wall on whole pixels. */
static Span span_of(double cells, bool wraps, int32_t margin, const Style *style) {
    int32_t pixels = (int32_t)ceil(cells * style->cell);
    if (wraps) {
        return (Span){pixels, style->wall % 2 / 2.0};
    }
    return (Span){pixels + 2 * margin + style->wall, margin + style->wall / 2.0};
}

Frame frame_of(const Grid *plan, const Style *style) {
    const Geometry *geometry = geometry_of(plan);
    Point extent = geometry->extent(plan);
    Curves curves = curves_of(geometry, style);
    int32_t arrow_length = style->marks == MARKS_ARROWS ? MAX_OF(style->cell, SHORTEST_ARROW) : 0;
    /* The margin lies outside any rim, and grows to hold the arrows. */
    int32_t rim = (int32_t)ceil(curves.rim * style->cell - 1e-9);
    int32_t margin = rim + MAX_OF(style->margin, arrow_length * 5 / 4);
    Span across = span_of(extent.x, plan->wrap & MAZE_WRAP_X, margin, style);
    Span down = span_of(extent.y, plan->wrap & MAZE_WRAP_Y, margin, style);
    double passage = MAX_OF(curves.clearance * style->cell - style->wall, 1);
    double door = curves.narrowest * style->cell - style->wall;
    int32_t path_width = MAX_OF((int32_t)MIN_OF(passage * curves.path_share, door), 1);
    if (geometry->wall_kind == WALLS_UPRIGHT) {
        /* So that it lies on whole pixels in the very middle of the passage. */
        path_width += ((int32_t)passage - path_width) % 2;
    }
    return (Frame){
        .width = across.pixels,
        .height = down.pixels,
        .cells = {{across.origin, down.origin}, style->cell},
        .passage = passage,
        .path_width = path_width,
        .arrow_length = arrow_length,
        .curves = curves,
    };
}
