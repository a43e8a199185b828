/* Rings, one unit thick, around a single middle cell. */
#include "grid/shapes/circle.h"

#include "base/compiler.h"
#include "draw/shapes/geometry.h"
#include "draw/vector.h"
#include "grid/mesh.h"

#include <stdlib.h>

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

/* Whether two cells lie outward of it. */
static inline bool forks(const Grid *grid, Position cell) {
    return cell.y + 1 < grid->rows && ring_length(cell.y + 1) > ring_length(cell.y);
}

/* The point that lies this far along a side, going round its cell with the clock. */
static Point along_side(const Grid *grid, Position cell, unsigned side, double share) {
    if (cell.y == 0) {
        return arc_point(middle(grid), 1, (side + share) / MAX_SIDES);
    }
    switch (side) {
    case INWARD:
        return arc_point(middle(grid), cell.y, angle(cell, 1 - share));
    case CLOCKWISE:
        return arc_point(middle(grid), cell.y + 1 - share, angle(cell, 1));
    case COUNTERCLOCKWISE:
        return arc_point(middle(grid), cell.y + share, angle(cell, 0));
    default:
        share = forks(grid, cell) ? (side - OUTWARD + share) / 2 : share;
        return arc_point(middle(grid), cell.y + 1, angle(cell, share));
    }
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    return along_side(grid, cell, side, 0.5);
}

static Waypoint side_end(const Grid *grid, Position cell, unsigned side) {
    bool is_spoke = cell.y > 0 && (side == CLOCKWISE || side == COUNTERCLOCKWISE);
    return (Waypoint){along_side(grid, cell, side, 1), !is_spoke};
}

static inline unsigned sides(const Grid *grid, Cell cell) {
    if (cell == MIDDLE_CELL) {
        return ALL_SIDES;
    }
    Cell beyond = mesh_neighbor(mesh_as(grid, NEIGHBOR_TABLE), cell, SECOND_OUTWARD);
    return (1U << (SECOND_OUTWARD + (beyond != cell))) - 1;
}

static unsigned next_side(const Grid *grid, Cell cell, unsigned side, unsigned among,
                          Turning turning) {
    static const uint8_t next[][SECOND_OUTWARD + 1] = {
        [WITH_CLOCK] = {COUNTERCLOCKWISE, INWARD, OUTWARD, SECOND_OUTWARD, CLOCKWISE},
        [AGAINST_CLOCK] = {CLOCKWISE, SECOND_OUTWARD, INWARD, COUNTERCLOCKWISE, OUTWARD}};
    if (cell == MIDDLE_CELL) {
        return next_numbered_side(side, among, turning);
    }
    among &= sides(grid, cell);
    do {
        side = next[turning][side];
    } while (!(among >> side & 1));
    return side;
}

/* Where the way to a side leaves the ring's middle line, in quarters of the cell from its centre.
 */
static int turn_off(const Grid *grid, Position cell, unsigned side) {
    static const int quarters[NO_SIDE + 1] = {
        [COUNTERCLOCKWISE] = -2, [OUTWARD] = -1, [SECOND_OUTWARD] = 1, [CLOCKWISE] = 2};
    return cell.y == 0 || (side == OUTWARD && !forks(grid, cell)) ? 0 : quarters[side];
}

static void add_to_way(Way *way, const Grid *grid, Position cell, int quarters, bool on_ring) {
    double radius = cell.y == 0 ? 0 : cell.y + 0.5;
    Point at = arc_point(middle(grid), radius, angle(cell, 0.5 + quarters / 4.0));
    way->points[way->count] = (Waypoint){at, on_ring || way->count > 0};
    way->count++;
}

static Way way_through(const Grid *grid, Position cell, unsigned in, unsigned out,
                       bool is_shortcut) {
    int from = turn_off(grid, cell, in);
    int to = turn_off(grid, cell, out);
    bool comes_along_ring = abs(from) == 2;
    Way way = {.count = 0};
    if (abs(from) == 1) {
        add_to_way(&way, grid, cell, from, false);
    }
    /* Between two sides that are next to each other with the clock, an edge has no other way. */
    if (from * to <= 0 || !(is_shortcut || from < to)) {
        add_to_way(&way, grid, cell, 0, comes_along_ring);
    }
    if (abs(to) == 1) {
        add_to_way(&way, grid, cell, to, comes_along_ring);
    }
    return way;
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

/* Which of up to 64 cells, `step` apart, have a wall on this side. */
static uint64_t find_walls(const Grid *grid, Cell first, int32_t step, int32_t count,
                           unsigned side) {
    uint64_t doors = 0;
    for (int32_t i = MIN_OF(count, RUN_CELLS) - 1; i >= 0; i--) {
        doors = 2 * doors + (grid->open[first + (Cell)(i * step)] >> side & 1);
    }
    return ~doors & low_bits((uint32_t)count);
}

static void trace_arcs(const Grid *grid, int32_t ring, unsigned side, Pen *pen) {
    Row cells = circle_ring(ring);
    double radius = ring + (side == OUTWARD);
    double turn = 1.0 / cells.length;
    for (int32_t x = 0; x < cells.length; x += RUN_CELLS) {
        Runs runs = runs_of(find_walls(grid, cells.first + (Cell)x, 1, cells.length - x, side));
        while (runs.firsts) {
            Run run = take_run(&runs);
            pen_arc(pen, (Arc){middle(grid), radius, (x + run.from) * turn, (x + run.to) * turn});
        }
    }
}

/*
 * The straight walls in up to 63 rings, which all have the same number of cells. How many runs a
 * spoke has is a coin toss, so one word holds as many spokes as fit, with a gap after each.
 */
static void trace_spokes(const Grid *grid, int32_t ring, int32_t rings, Pen *pen) {
    Row cells = circle_ring(ring);
    double turn = 1.0 / cells.length;
    unsigned shift = highest_bit((uint32_t)rings) + 1; /* a spoke takes 2 to this many bits */
    int32_t at_once = RUN_CELLS >> shift;
    for (int32_t x = 0; x < cells.length; x += at_once) {
        uint64_t walls = 0;
        for (int32_t i = 0; i < MIN_OF(at_once, cells.length - x); i++) {
            Cell first = cells.first + (Cell)(x + i);
            walls |= find_walls(grid, first, cells.length, rings, COUNTERCLOCKWISE) << (i << shift);
        }
        for (Runs runs = runs_of(walls); runs.firsts;) {
            Run run = take_run(&runs);
            int32_t spoke = run.from >> shift;
            int32_t radius = ring - (spoke << shift);
            Point outward = arc_point((Point){0, 0}, 1, (x + spoke) * turn);
            pen_segment(pen, moved(middle(grid), outward, radius + run.from),
                        moved(middle(grid), outward, radius + run.to));
        }
    }
}

static void trace_walls(const Grid *grid, Pen *pen) {
    for (int32_t ring = 1; ring < grid->rows; ring++) {
        trace_arcs(grid, ring, INWARD, pen);
    }
    trace_arcs(grid, grid->rows - 1, OUTWARD, pen);
    for (int32_t band = 1; band < grid->rows; band = circle_next_band(band)) {
        int32_t end = MIN_OF(circle_next_band(band), grid->rows);
        for (int32_t ring = band; ring < end; ring += RUN_CELLS - 1) {
            trace_spokes(grid, ring, MIN_OF(end - ring, RUN_CELLS - 1), pen);
        }
    }
}

const Geometry circle_geometry = {
    .shape = &circle_shape,
    .wall_kind = WALLS_CURVED,
    .walls_per_cell = 1,
    .clearance = 0.9,
    .narrowest = 0.776, /* from a wall across ring 2 to the nearest post of ring 3 */
    .shortest_wall = 0.78,
    .corridor = 0.26,
    .rim = 0.12,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .sides = sides,
    .next_side = next_side,
    .side_end = side_end,
    .way_through = way_through,
    .trace_walls = trace_walls,
};
