#include "draw/frame.h"

#include "base/compiler.h"

#include <math.h>

Frame frame_of(const Grid *plan, const Style *style) {
    Point extent = geometry_of(plan)->extent(plan);
    int32_t border = 2 * style->margin + style->wall;
    double passage = MAX_OF(geometry_of(plan)->clearance * style->cell - style->wall, 1);
    int32_t path_width = MAX_OF((int32_t)(passage / 4), 1);
    if (geometry_of(plan)->wall_kind == WALLS_UPRIGHT) {
        /* So that it lies on whole pixels in the very middle of the passage. */
        path_width += ((int32_t)passage - path_width) % 2;
    }
    return (Frame){
        .width = (int32_t)ceil(extent.x * style->cell) + border,
        .height = (int32_t)ceil(extent.y * style->cell) + border,
        .origin = style->margin + style->wall / 2.0,
        .scale = style->cell,
        .passage = passage,
        .path_width = path_width,
    };
}
