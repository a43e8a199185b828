/* Squares with sides of one unit. */
#include "draw/shapes/geometry.h"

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

static Waypoint side_end(const Grid *grid, Position cell, unsigned side) {
    (void)grid;
    static const Point ends[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    return (Waypoint){{cell.x + ends[side].x, cell.y + ends[side].y}, false};
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    (void)grid;
    double x = cell.x;
    double y = cell.y;
    const Point corners[] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    pen_polygon(pen, corners, 4);
}

static void trace_step(const Grid *grid, Position cell, unsigned side, Pen *pen) {
    pen_segment(pen, center(grid, cell), center(grid, position_beside(cell, side)));
}

const Geometry square_geometry = {
    .shape = &square_shape,
    .wall_kind = WALLS_UPRIGHT,
    .walls_per_cell = 1,
    .clearance = 1,
    .narrowest = 1,
    .shortest_wall = 1,
    .corridor = 0.32,
    .rim = 0.18,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .lattice_sides = {0xf, 0xf},
    .side_end = side_end,
};
