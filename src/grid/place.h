/* Where the middle of a cell lies, in whole numbers, so that it may decide walls. */
#pragma once

#include "grid/grid.h"

static inline Place place_of(const Grid *grid, Cell cell) {
    return grid->shape->place(grid, grid->shape->position(grid, cell));
}

static inline int64_t squared_distance(Place one, Place other) {
    int64_t across = one.x - other.x;
    int64_t down = one.y - other.y;
    return across * across + down * down;
}
