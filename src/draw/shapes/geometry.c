#include "draw/shapes/geometry.h"

#include "base/compiler.h"

#include <assert.h>

static const Geometry *const geometries[] = {&square_geometry, &hex_geometry, &triangle_geometry,
                                             &circle_geometry};

const Geometry *geometry_of(const Grid *plan) {
    size_t index = 0;
    while (geometries[index]->shape != plan->shape) {
        index++;
        assert(index < COUNT_OF(geometries));
    }
    return geometries[index];
}
