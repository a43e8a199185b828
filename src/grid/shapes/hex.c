/* Hexagons with a point up, their centres one unit apart. Odd rows sit half a cell to the right. */
#include "grid/shapes/lattice.h"

enum {
    HEX_NE,
    HEX_E,
    HEX_SE,
    HEX_SW,
    HEX_W,
    HEX_NW
};

#define RADIUS 0.57735026918962576 /* centre to corner: 1 / sqrt(3) */

static void plan(Grid *grid, int32_t width, int32_t height) {
    int32_t stride = width + 1;
    lattice_plan(grid, width, height, (uint32_t)stride);
    grid->topology = LATTICE_6;
    grid->side_count = 6;
    grid->step[HEX_NE] = -stride;
    grid->step[HEX_E] = 1;
    grid->step[HEX_SE] = stride + 1;
    grid->step[HEX_SW] = stride;
    grid->step[HEX_W] = -1;
    grid->step[HEX_NW] = -stride - 1;
}

static unsigned sides(const Grid *grid, Cell cell) {
    (void)grid;
    (void)cell;
    return ALL_SIDES;
}

static Point extent(const Grid *grid) {
    return (Point){grid->width + (grid->rows > 1 ? 0.5 : 0), (1.5 * grid->rows + 0.5) * RADIUS};
}

static Point center(const Grid *grid, Position cell) {
    (void)grid;
    return (Point){cell.x + (cell.y & 1 ? 1 : 0.5), (1.5 * cell.y + 1) * RADIUS};
}

/* Side s runs clockwise from corner s to corner s + 1. */
static Point corner(Point middle, unsigned index) {
    static const Point offsets[] = {{0, -RADIUS}, {0.5, -RADIUS / 2}, {0.5, RADIUS / 2},
                                    {0, RADIUS},  {-0.5, RADIUS / 2}, {-0.5, -RADIUS / 2}};
    return (Point){middle.x + offsets[index % 6].x, middle.y + offsets[index % 6].y};
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    Point from = corner(center(grid, cell), side);
    Point to = corner(center(grid, cell), side + 1);
    return (Point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    Point corners[6];
    for (unsigned i = 0; i < 6; i++) {
        corners[i] = corner(center(grid, cell), i);
    }
    pen_polygon(pen, corners, 6);
}

/*
 * Each slot draws its west, northwest and northeast walls, which join up from one to the next.
 * The empty slots around the grid draw the walls that would otherwise have no owner.
 */
static void trace_walls(const Grid *grid, Pen *pen) {
    static const unsigned owned[] = {HEX_W, HEX_NW, HEX_NE};
    for (int32_t y = 0; y <= grid->rows; y++) {
        Cell first = lattice_row(grid, y).first;
        for (int32_t x = -(y & 1); x <= grid->width; x++) {
            Point middle = center(grid, (Position){x, y});
            for (unsigned i = 0; i < 3; i++) {
                if (lattice_has_wall(grid, first + (Cell)x, owned[i])) {
                    pen_segment(pen, corner(middle, owned[i]), corner(middle, owned[i] + 1));
                }
            }
        }
    }
}

const Shape hex_shape = {
    .name = "hex",
    .aliases = "hexagonal",
    .adjective = "hexagonal",
    .legend = {"northeast", "east", "southeast", "southwest", "west", "northwest"},
    .gap_order =
        {
            [GAP_START] = {HEX_NW, HEX_NE, HEX_W, HEX_SW, HEX_SE, HEX_E},
            [GAP_END] = {HEX_SE, HEX_SW, HEX_E, HEX_NE, HEX_NW, HEX_W},
            [GAP_WEST] = {HEX_W, HEX_NW, HEX_SW, HEX_NE, HEX_SE, HEX_E},
            [GAP_EAST] = {HEX_E, HEX_SE, HEX_NE, HEX_SW, HEX_NW, HEX_W},
        },
    .takes_masks = true,
    .staggered = true,
    .clearance = 1,
    .walk_percent = 130,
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
    .trace_walls = trace_walls,
};
