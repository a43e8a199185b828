/*
 * Triangles with sides of one unit, pointing up where x + y is even. As a graph they are squares
 * that each lack a side: north if they point up, south if they point down.
 */
#include "grid/shapes/lattice.h"

#define HEIGHT 0.86602540378443865 /* sqrt(3) / 2 */

static void plan(Grid *grid, int32_t width, int32_t height) {
    /* With an odd stride, a cell points up exactly if its index is even. */
    lattice_plan_4(grid, width, height, (uint32_t)(width + 1) | 1);
}

static const char *why_disconnected(const Grid *grid) {
    if (grid->width == 1 && grid->rows > 2) {
        return "Triangles in a single column do not all touch. Use w=2 or more.";
    }
    return NULL;
}

static unsigned sides(const Grid *grid, Cell cell) {
    (void)grid;
    return MAZE_EAST | MAZE_WEST | (cell % 2 == 0 ? MAZE_SOUTH : MAZE_NORTH);
}

static void link_cells(Grid *grid) {
    lattice_link(grid);
    uint8_t *links = grid->links;
    for (size_t up = grid->first, end = grid->end; up < end; up += 2) {
        links[up] &= (uint8_t)~MAZE_NORTH;
        links[up + 1] &= (uint8_t)~MAZE_SOUTH;
    }
}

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

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    (void)grid;
    int32_t base = cell.y + points_up(cell);
    int32_t tip = cell.y + !points_up(cell);
    const Point corners[] = {corner(cell.x, base), corner(cell.x + 1, tip),
                             corner(cell.x + 2, base)};
    pen_polygon(pen, corners, 3);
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

const Shape triangle_shape = {
    .name = "triangle",
    .aliases = "triangular",
    .adjective = "triangular",
    .legend = {"north", "east", "south", "west"},
    .gap_order =
        {
            [GAP_START] = {NORTH, WEST, SOUTH, EAST},
            [GAP_END] = {SOUTH, EAST, NORTH, WEST},
            [GAP_WEST] = {WEST, NORTH, SOUTH, EAST},
            [GAP_EAST] = {EAST, SOUTH, NORTH, WEST},
        },
    .takes_masks = true,
    .clearance = 2 * HEIGHT / 3,
    .walk_percent = 350,
    .plan = plan,
    .link = link_cells,
    .why_disconnected = why_disconnected,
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
    .trace_walls = trace_walls,
};
