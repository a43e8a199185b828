/* Triangles with sides of one unit, pointing up where x + y is even. */
#include "draw/shapes/geometry.h"
#include "grid/shapes/lattice.h"

#define HEIGHT 0.86602540378443865 /* sqrt(3) / 2 */

static bool points_up(Position cell) {
    return (cell.x + cell.y) % 2 == 0;
}

static Point extent(const Grid *grid) {
    return (Point){(grid->width + 1) / 2.0, grid->rows * HEIGHT};
}

static Point center(const Grid *grid, Position cell) {
    (void)grid;
    return (Point){(cell.x + 1) / 2.0, (cell.y + (points_up(cell) ? 2.0 : 1.0) / 3) * HEIGHT};
}

/* Corners lie every half unit along the lines between rows. */
static Point corner(int32_t half_units, int32_t line) {
    return (Point){half_units / 2.0, line * HEIGHT};
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    (void)grid;
    static const Point doors[] = {{0.5, 0}, {0.75, 0.5}, {0.5, 1}, {0.25, 0.5}};
    return (Point){cell.x / 2.0 + doors[side].x, (cell.y + doors[side].y) * HEIGHT};
}

static Waypoint side_end(const Grid *grid, Position cell, unsigned side) {
    (void)grid;
    /* In half units across and lines down, for a cell that points down and one that points up. */
    static const Position ends[2][4] = {{[NORTH] = {2, 0}, [EAST] = {1, 1}, [WEST] = {0, 0}},
                                        {[EAST] = {2, 1}, [SOUTH] = {0, 1}, [WEST] = {1, 0}}};
    Position end = ends[points_up(cell)][side];
    return (Waypoint){corner(cell.x + end.x, cell.y + end.y), false};
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    (void)grid;
    int32_t base = cell.y + points_up(cell);
    int32_t tip = cell.y + !points_up(cell);
    const Point corners[] = {corner(cell.x, base), corner(cell.x + 1, tip),
                             corner(cell.x + 2, base)};
    pen_polygon(pen, corners, 3);
}

static void trace_step(const Grid *grid, Position cell, unsigned side, Pen *pen) {
    pen_segment(pen, center(grid, cell), center(grid, position_beside(cell, side)));
}

static bool has_wall(const Grid *grid, Position at, unsigned side) {
    return lattice_has_wall(grid, lattice_row(grid, at.y).first + (Cell)at.x, side);
}

/* Follows one slanted line down the grid, along the west sides of slots. */
static void trace_slant(const Grid *grid, Position at, Pen *pen) {
    int32_t drift = points_up(at) ? -1 : 1;
    for (; at.y < grid->rows && at.x >= 0 && at.x <= grid->width; at.y++, at.x += drift) {
        if (has_wall(grid, at, WEST)) {
            int32_t top = at.x + (drift < 0);
            pen_segment(pen, corner(top, at.y), corner(top + drift, at.y + 1));
        }
    }
}

static void trace_walls(const Grid *grid, Pen *pen) {
    for (int32_t y = 0; y <= grid->rows; y++) {
        for (int32_t x = 1 - y % 2; x < grid->width; x += 2) {
            if (has_wall(grid, (Position){x, y}, NORTH)) {
                pen_segment(pen, corner(x, y), corner(x + 2, y));
            }
        }
    }
    /* Slanted lines enter at the top, or at the side that they lean away from. */
    for (int32_t x = 0; x <= grid->width; x++) {
        trace_slant(grid, (Position){x, 0}, pen);
    }
    for (int32_t y = 1; y < grid->rows; y++) {
        Position left = {0, y};
        Position right = {grid->width, y};
        if (!points_up(left)) {
            trace_slant(grid, left, pen);
        }
        if (points_up(right)) {
            trace_slant(grid, right, pen);
        }
    }
}

const Geometry triangle_geometry = {
    .shape = &triangle_shape,
    .wall_kind = WALLS_SLANTED,
    .walls_per_cell = 1,
    .clearance = 2 * HEIGHT / 3,
    .narrowest = 2 * HEIGHT / 3,
    .shortest_wall = 1,
    .corridor = 0.19,
    .rim = 0.1,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .lattice_sides = {MAZE_EAST | MAZE_SOUTH | MAZE_WEST, MAZE_NORTH | MAZE_EAST | MAZE_WEST},
    .side_end = side_end,
    .trace_walls = trace_walls,
};
