#include "maze/stages/needs.h"

#include "base/error.h"

bool list_generators(unsigned traits, maze_error *error) {
    for (unsigned i = 0; generator_at(i); i++) {
        if ((generator_at(i)->traits & traits) == traits) {
            error_append_item(error, generator_at(i)->name);
        }
    }
    return error_append(error, ".");
}

bool list_shapes(ShapeTest will_do, maze_error *error) {
    for (unsigned i = 0; shape_at(i); i++) {
        if (!will_do || will_do(shape_at(i))) {
            error_append_item(error, shape_at(i)->name);
        }
    }
    return error_append(error, ".");
}

bool need_algorithm(const Blueprint *blueprint, Wish wish, Trait trait, maze_error *error) {
    if (blueprint->generator->traits & trait) {
        return true;
    }
    refuse(error, wish.parameter,
           "%s does not work with %s. These algorithms do:", blueprint->generator->name,
           wish.phrase);
    return list_generators(trait, error);
}

bool need_shape(const Blueprint *blueprint, Wish wish, ShapeTest will_do, maze_error *error) {
    const Shape *shape = blueprint->plan.shape;
    if (will_do(shape)) {
        return true;
    }
    refuse(error, wish.parameter, "shape=%s does not work with %s. These shapes do:", shape->name,
           wish.phrase);
    return list_shapes(will_do, error);
}

static bool has_square_cells(const Shape *shape) {
    return shape->has_square_cells;
}

bool need_square_graph(const Blueprint *blueprint, Wish wish, maze_error *error) {
    return need_algorithm(blueprint, wish, TRAIT_ANY_GRID, error) &&
           need_shape(blueprint, wish, has_square_cells, error);
}

bool need_whole_maze(const Blueprint *blueprint, Wish wish, maze_error *error) {
    return !spec_is_window(&blueprint->spec) ||
           refuse(error, wish.parameter,
                  "%s needs a whole maze, but %s gives a window of an endless one.", wish.phrase,
                  spec_is_edgeless(&blueprint->spec) ? "algo=world" : "from_row");
}

bool need_on_grid(const Grid *plan, const char *parameter, Position position, maze_error *error) {
    if (!position_is_set(position)) {
        return true;
    }
    if (position.y < 0 || position.y >= plan->rows) {
        return refuse(error, parameter, "%s=%d,%d is off the grid: y must be from 0 to %d.",
                      parameter, position.x, position.y, plan->rows - 1);
    }
    int32_t length = grid_row(plan, position.y).length;
    if (position.x < 0 || position.x >= length) {
        return refuse(error, parameter, "%s=%d,%d is off the grid: x must be from 0 to %d.",
                      parameter, position.x, position.y, length - 1);
    }
    return true;
}

bool need_unmasked(const Grid *grid, const char *parameter, Position position, maze_error *error) {
    if (!position_is_set(position) || grid_cell_at(grid, position) != NO_CELL) {
        return true;
    }
    Position nearest = grid_position(grid, grid_nearest(grid, position, false));
    return refuse(error, parameter, "%s=%d,%d is outside the mask. The nearest cell is %d,%d.",
                  parameter, position.x, position.y, nearest.x, nearest.y);
}
