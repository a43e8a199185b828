#include "grid/shape.h"

#include "base/compiler.h"

#include <string.h>

static const Shape *const shapes[] = {&square_shape, &hex_shape, &triangle_shape, &circle_shape};

const Shape *shape_at(unsigned index) {
    return index < COUNT_OF(shapes) ? shapes[index] : NULL;
}

const Shape *shape_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (strcmp(shapes[i]->name, name) == 0) {
            return shapes[i];
        }
    }
    return NULL;
}
