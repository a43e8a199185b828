/* Rings, one unit thick, around a single middle cell. */
#include "grid/shapes/circle.h"

#include "base/compiler.h"
#include "draw/shapes/geometry.h"

static Point extent(const Grid *grid) {
    return (Point){2 * grid->rows, 2 * grid->rows};
}

static Point middle(const Grid *grid) {
    return (Point){grid->rows, grid->rows};
}

static int32_t ring_length(int32_t ring) {
    return circle_ring(ring).length;
}

/* The angle at which a cell begins (fraction 0), is centred (0.5) or ends (1). */
static double angle(Position cell, double fraction) {
    return (cell.x + fraction) / ring_length(cell.y);
}

static Point center(const Grid *grid, Position cell) {
    return arc_point(middle(grid), cell.y == 0 ? 0 : cell.y + 0.5, angle(cell, 0.5));
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    (void)side;
    return arc_point(middle(grid), cell.y + 1, angle(cell, 0.5));
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    double from = angle(cell, 0);
    double to = angle(cell, 1);
    pen_arc(pen, (Arc){middle(grid), cell.y + 1, from, to});
    if (cell.y > 0) {
        pen_line(pen, arc_point(middle(grid), cell.y, to));
        pen_arc(pen, (Arc){middle(grid), cell.y, to, from});
    }
    pen_close(pen);
}

static void trace_inward(const Grid *grid, Position cell, Pen *pen) {
    int32_t inner_length = ring_length(cell.y - 1);
    Position inner = {cell.x / (ring_length(cell.y) / inner_length), cell.y - 1};
    if (inner.y == 0 || inner_length == ring_length(cell.y)) {
        pen_segment(pen, center(grid, cell), center(grid, inner));
        return;
    }
    Arc bend = {middle(grid), inner.y + 0.5, angle(cell, 0.5), angle(inner, 0.5)};
    pen_segment(pen, center(grid, cell), arc_point(bend.center, bend.radius, bend.from));
    pen_arc(pen, bend);
}

static void trace_outward(const Grid *grid, Position cell, unsigned door, Pen *pen) {
    int32_t doors = ring_length(cell.y + 1) / ring_length(cell.y);
    Position outer = {cell.x * doors + (int32_t)door, cell.y + 1};
    if (cell.y == 0 || doors == 1) {
        pen_move(pen, center(grid, cell));
    } else {
        pen_arc(pen, (Arc){middle(grid), cell.y + 0.5, angle(cell, 0.5), angle(outer, 0.5)});
    }
    pen_line(pen, center(grid, outer));
}

/* Along a ring the path bends with it. Between rings it crosses in the middle of the door. */
static void trace_step(const Grid *grid, Position cell, unsigned side, Pen *pen) {
    if (cell.y == 0) {
        trace_outward(grid, cell, side, pen);
    } else if (side >= OUTWARD) {
        trace_outward(grid, cell, side - OUTWARD, pen);
    } else if (side == INWARD) {
        trace_inward(grid, cell, pen);
    } else {
        double to = angle(cell, side == CLOCKWISE ? 1.5 : -0.5);
        pen_arc(pen, (Arc){middle(grid), cell.y + 0.5, angle(cell, 0.5), to});
    }
}

static bool has_wall(const Grid *grid, Cell cell, unsigned side) {
    return !(grid->open[cell] >> side & 1);
}

static void trace_arcs(const Grid *grid, int32_t ring, unsigned side, Pen *pen) {
    Row cells = circle_ring(ring);
    double radius = ring + (side == OUTWARD);
    double turn = cells.length;
    for (int32_t i = 0; i < cells.length; i++) {
        int32_t run_start = i;
        while (i < cells.length && has_wall(grid, cells.first + (Cell)i, side)) {
            i++;
        }
        if (i > run_start) {
            pen_arc(pen, (Arc){middle(grid), radius, run_start / turn, i / turn});
        }
    }
}

/* The straight walls in rings [from, to), which all have the same number of cells. */
static void trace_spokes(const Grid *grid, int32_t from, int32_t to, Pen *pen) {
    Row cells = circle_ring(from);
    Point origin = middle(grid);
    for (int32_t i = 0; i < cells.length; i++) {
        Point unit = arc_point((Point){0, 0}, 1, (double)i / cells.length);
        for (int32_t ring = from; ring < to; ring++) {
            Cell cell = cells.first + (Cell)((ring - from) * cells.length + i);
            if (has_wall(grid, cell, COUNTERCLOCKWISE)) {
                Point inner = {origin.x + ring * unit.x, origin.y + ring * unit.y};
                pen_segment(pen, inner, (Point){inner.x + unit.x, inner.y + unit.y});
            }
        }
    }
}

static void trace_walls(const Grid *grid, Pen *pen) {
    for (int32_t ring = 1; ring < grid->rows; ring++) {
        trace_arcs(grid, ring, INWARD, pen);
    }
    trace_arcs(grid, grid->rows - 1, OUTWARD, pen);
    for (int32_t ring = 1; ring < grid->rows;) {
        int32_t next = circle_next_band(ring);
        trace_spokes(grid, ring, MIN_OF(next, grid->rows), pen);
        ring = next;
    }
}

const Geometry circle_geometry = {
    .shape = &circle_shape,
    .wall_kind = WALLS_CURVED,
    .walls_per_cell = 1,
    .clearance = 0.9,
    .narrowest = 0.776, /* from a wall across ring 2 to the nearest post of ring 3 */
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .trace_walls = trace_walls,
};
