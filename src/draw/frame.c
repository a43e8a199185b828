#include "draw/frame.h"

#include "base/compiler.h"

#include <math.h>

Frame frame_of(const Grid *plan, const Style *style) {
    const Geometry *geometry = geometry_of(plan);
    Point extent = geometry->extent(plan);
    int32_t border = 2 * style->margin + style->wall;
    double origin = style->margin + style->wall / 2.0;
    double passage = MAX_OF(geometry->clearance * style->cell - style->wall, 1);
    double door = geometry->narrowest * style->cell - style->wall;
    int32_t path_width = MAX_OF((int32_t)MIN_OF(passage / 4, door), 1);
    if (geometry->wall_kind == WALLS_UPRIGHT) {
        /* So that it lies on whole pixels in the very middle of the passage. */
        path_width += ((int32_t)passage - path_width) % 2;
    }
    return (Frame){
        .width = (int32_t)ceil(extent.x * style->cell) + border,
        .height = (int32_t)ceil(extent.y * style->cell) + border,
        .cells = {{origin, origin}, style->cell},
        .passage = passage,
        .path_width = path_width,
    };
}
