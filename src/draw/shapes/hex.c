/* Hexagons with a point up, their centres one unit apart. */
#include "base/compiler.h"
#include "draw/shapes/geometry.h"
#include "grid/shapes/lattice.h"

#define RADIUS 0.57735026918962576 /* centre to corner: 1 / sqrt(3) */

/* A slanted side, in grains. These single digits make a grain square to within 1%. */
enum {
    HALF_WIDTH = 7,
    RISE = 4
};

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

static Waypoint side_end(const Grid *grid, Position cell, unsigned side) {
    return (Waypoint){corner(center(grid, cell), side + 1), false};
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    Point corners[6];
    for (unsigned i = 0; i < 6; i++) {
        corners[i] = corner(center(grid, cell), i);
    }
    pen_polygon(pen, corners, 6);
}

static void trace_step(const Grid *grid, Position cell, unsigned side, Pen *pen) {
    /* From an even row. The rows above and below an odd one lie further left. */
    static const Position steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    Position step = steps[side];
    Position next = {cell.x + step.x + (cell.y & step.y & 1), cell.y + step.y};
    pen_segment(pen, center(grid, cell), center(grid, next));
}

/*
 * Each slot draws its west, northwest and northeast walls, which join up from one to the next.
 * The empty slots around the grid draw the walls that would otherwise have no owner.
 */
static Stroke *list_walls(const Grid *grid, const uint8_t *earlier_walls, Strokes *strokes,
                          Stroke *next) {
    static const unsigned owned[] = {HEX_W, HEX_NW, HEX_NE};
    static const Grains ways[] = {{0, -2 * RISE}, {HALF_WIDTH, -RISE}, {HALF_WIDTH, RISE}};
    for (int32_t y = 0; y <= grid->rows; y++) {
        const uint8_t *row = earlier_walls + lattice_row(grid, y).first;
        for (int32_t x = -(y & 1), width = grid->width; x <= width; x++) {
            Grains at = {(2 * x + (y & 1)) * HALF_WIDTH, 3 * (y + 1) * RISE};
            unsigned walls = row[x];
            next = strokes_make_room(strokes, next, COUNT_OF(owned));
            UNROLL
            for (unsigned i = 0; i < COUNT_OF(owned); i++) {
                next = strokes_add_if(next, walls >> owned[i] & 1, (Stroke){at, ways[i]});
                at = grains_sum(at, ways[i]);
            }
        }
    }
    return next;
}

const Geometry hex_geometry = {
    .shape = &hex_shape,
    .wall_kind = WALLS_SLANTED,
    .walls_per_cell = 2,
    .clearance = 1,
    .narrowest = RADIUS,
    .shortest_wall = RADIUS,
    .corridor = 0.28,
    .rim = 0.14,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .lattice_sides = {ALL_SIDES, ALL_SIDES},
    .side_end = side_end,
    .list_walls = list_walls,
    .grain = {0.5 / HALF_WIDTH, RADIUS / 2 / RISE},
};
