/* Square cells. Their walls are drawn by draw/blocks.c, which several formats share. */
#include "grid/shapes/lattice.h"

static void plan(Grid *grid, int32_t width, int32_t height) {
    lattice_plan_4(grid, width, height, (uint32_t)width + 1);
}

static unsigned sides(const Grid *grid, Cell cell) {
    (void)grid;
    (void)cell;
    return MAZE_NORTH | MAZE_EAST | MAZE_SOUTH | MAZE_WEST;
}

static Point extent(const Grid *grid) {
    return (Point){grid->width, grid->rows};
}

static Point center(const Grid *grid, Position cell) {
    (void)grid;
    return (Point){cell.x + 0.5, cell.y + 0.5};
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    (void)grid;
    static const Point doors[] = {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};
    return (Point){cell.x + doors[side].x, cell.y + doors[side].y};
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    (void)grid;
    double x = cell.x;
    double y = cell.y;
    const Point corners[] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    pen_polygon(pen, corners, 4);
}

const Shape square_shape = {
    .name = "square",
    .aliases = "rectangular rectangle orthogonal",
    .adjective = "square",
    .legend = {"north", "east", "south", "west"},
    .gap_order =
        {
            [GAP_START] = {NORTH, WEST, SOUTH, EAST},
            [GAP_END] = {SOUTH, EAST, NORTH, WEST},
            [GAP_WEST] = {WEST, NORTH, SOUTH, EAST},
            [GAP_EAST] = {EAST, SOUTH, NORTH, WEST},
        },
    .takes_masks = true,
    .clearance = 1,
    .walk_percent = 100,
    .plan = plan,
    .link = lattice_link,
    .row = lattice_row,
    .position = lattice_position,
    .landmark = lattice_landmark,
    .sides = sides,
    .read_walls = lattice_read_walls,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = lattice_trace_step,
};
