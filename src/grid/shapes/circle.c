/*
 * Rings, one unit thick, around a single middle cell.
 *
 * Rings 1 and 2 have 6 and 12 cells. From there the count doubles whenever the radius does (24
 * from ring 3, 48 from ring 6, and so on), which keeps cells between 0.8 and 1.6 units wide.
 */
#include "base/compiler.h"
#include "grid/shape.h"

#include <math.h>

/* The middle cell differs: its six sides lead to the six cells of ring 1. */
enum {
    INWARD,
    CLOCKWISE,
    COUNTERCLOCKWISE,
    OUTWARD,
    SECOND_OUTWARD /* where the next ring has twice the cells */
};

enum {
    MIDDLE_CELL = 0,
    FIRST_BAND_RING = 3
};

/* A band is the rings from r up to 2r, which all have 8r cells. */
static Row row(const Grid *grid, int32_t ring) {
    (void)grid;
    static const Row inner_rings[] = {{0, 1}, {1, 6}, {7, 12}};
    if (ring < FIRST_BAND_RING) {
        return inner_rings[ring];
    }
    int32_t band = FIRST_BAND_RING;
    int32_t first = 19;
    for (; ring >= 2 * band; band *= 2) {
        first += band * 8 * band;
    }
    return (Row){(Cell)(first + (ring - band) * 8 * band), 8 * band};
}

static Position position(const Grid *grid, Cell cell) {
    int32_t ring = 0;
    for (int32_t next = 1; row(grid, next).first <= cell;) {
        ring = next;
        next = ring < FIRST_BAND_RING ? ring + 1 : 2 * ring;
    }
    Row band = row(grid, ring);
    int32_t offset = (int32_t)(cell - band.first);
    return (Position){offset % band.length, ring + offset / band.length};
}

static void plan(Grid *grid, int32_t width, int32_t height) {
    grid->topology = NEIGHBOR_TABLE;
    grid->side_count = MAX_SIDES;
    grid->rows = (MIN_OF(width, height) + 1) / 2;
    grid->width = row(grid, grid->rows - 1).length;
    grid->cell_count = row(grid, grid->rows).first;
    grid->end = grid->cell_count;
    grid->slots = grid->cell_count;
}

static ALWAYS_INLINE void link_side(Grid *grid, Cell cell, unsigned side, uint32_t entry) {
    grid->table[(size_t)cell * MAX_SIDES + side] = entry;
    grid->links[cell] |= (uint8_t)(1U << side);
}

static ALWAYS_INLINE void add_lone_cell(Grid *grid, Cell cell) {
    for (unsigned side = 0; side < MAX_SIDES; side++) {
        grid->table[(size_t)cell * MAX_SIDES + side] = table_entry(cell, side);
    }
    grid->links[cell] = IS_CELL;
}

static void link_ring(Grid *shared, int32_t ring) {
    Grid grid = *shared; /* a copy, whose pointers stay in registers while cells are stored */
    Row cells = row(&grid, ring);
    Row inner = row(&grid, ring - 1);
    uint32_t last = (uint32_t)cells.length - 1;
    uint32_t doubled = cells.length > inner.length;
    for (uint32_t i = 0; i <= last; i++) {
        Cell cell = cells.first + i;
        Cell parent = ring == 1 ? MIDDLE_CELL : inner.first + (i >> doubled);
        unsigned parent_side = ring == 1 ? i : OUTWARD + (i & doubled);
        uint32_t *entries = grid.table + (size_t)cell * MAX_SIDES;
        entries[INWARD] = table_entry(parent, parent_side);
        entries[CLOCKWISE] = table_entry(i == last ? cells.first : cell + 1, COUNTERCLOCKWISE);
        entries[COUNTERCLOCKWISE] = table_entry(i == 0 ? cell + last : cell - 1, CLOCKWISE);
        for (unsigned side = OUTWARD; side < MAX_SIDES; side++) {
            entries[side] = table_entry(cell, side);
        }
        grid.links[cell] = IS_CELL | 1 << INWARD | 1 << CLOCKWISE | 1 << COUNTERCLOCKWISE;
        link_side(&grid, parent, parent_side, table_entry(cell, INWARD));
    }
}

static void link_cells(Grid *grid) {
    add_lone_cell(grid, MIDDLE_CELL);
    for (int32_t ring = 1; ring < grid->rows; ring++) {
        link_ring(grid, ring);
    }
}

static Position landmark(const Grid *grid, Landmark which) {
    static const int32_t eighths_of_a_turn[LANDMARK_COUNT] = {
        [LANDMARK_TOP] = 0,  [LANDMARK_EAST] = 2,     [LANDMARK_BOTTOM_RIGHT] = 3,
        [LANDMARK_WEST] = 6, [LANDMARK_TOP_LEFT] = 7,
    };
    if (which == LANDMARK_MIDDLE) {
        return (Position){0, 0};
    }
    return (Position){grid->width * eighths_of_a_turn[which] / 8, grid->rows - 1};
}

static unsigned sides(const Grid *grid, Cell cell) {
    return (grid->links[cell] & ALL_SIDES) | MAZE_CIRCLE_OUTWARD;
}

/* A wall between two rings is reported by the outer cell alone. */
static void read_walls(const Grid *grid, Row cells, uint8_t *walls) {
    const unsigned own = MAZE_CIRCLE_INWARD | MAZE_CIRCLE_CLOCKWISE | MAZE_CIRCLE_COUNTERCLOCKWISE;
    for (int32_t i = 0; i < cells.length; i++) {
        Cell cell = cells.first + (Cell)i;
        unsigned rim = MAZE_CIRCLE_OUTWARD & ~(unsigned)grid->links[cell];
        walls[i] = (uint8_t)(((cell == MIDDLE_CELL ? 0 : own) | rim) & ~(unsigned)grid->open[cell]);
    }
}

static Point extent(const Grid *grid) {
    return (Point){2 * grid->rows, 2 * grid->rows};
}

static Point middle(const Grid *grid) {
    return (Point){grid->rows, grid->rows};
}

/* The angle at which a cell begins (fraction 0), is centred (0.5) or ends (1). */
static double angle(const Grid *grid, Position cell, double fraction) {
    return (cell.x + fraction) / row(grid, cell.y).length;
}

static Point center(const Grid *grid, Position cell) {
    return arc_point(middle(grid), cell.y == 0 ? 0 : cell.y + 0.5, angle(grid, cell, 0.5));
}

static Point outer_door(const Grid *grid, Position cell, unsigned side) {
    (void)side;
    return arc_point(middle(grid), cell.y + 1, angle(grid, cell, 0.5));
}

static void trace_cell(const Grid *grid, Position cell, Pen *pen) {
    double from = angle(grid, cell, 0);
    double to = angle(grid, cell, 1);
    pen_arc(pen, (Arc){middle(grid), cell.y + 1, from, to});
    if (cell.y > 0) {
        pen_line(pen, arc_point(middle(grid), cell.y, to));
        pen_arc(pen, (Arc){middle(grid), cell.y, to, from});
    }
    pen_close(pen);
}

/* Along a ring the path bends with it. Between rings it crosses in the middle of the door. */
static void trace_step(const Grid *grid, Position from, Position to, Pen *pen) {
    double from_angle = angle(grid, from, 0.5);
    double to_angle = angle(grid, to, 0.5);
    if (from.y == to.y) {
        double sweep = remainder(to_angle - from_angle, 1);
        pen_arc(pen, (Arc){middle(grid), from.y + 0.5, from_angle, from_angle + sweep});
    } else if (from.y == 0 || to.y == 0 || row(grid, from.y).length == row(grid, to.y).length) {
        pen_segment(pen, center(grid, from), center(grid, to));
    } else if (to.y > from.y) {
        pen_arc(pen, (Arc){middle(grid), from.y + 0.5, from_angle, to_angle});
        pen_line(pen, center(grid, to));
    } else {
        pen_segment(pen, center(grid, from), arc_point(middle(grid), to.y + 0.5, from_angle));
        pen_arc(pen, (Arc){middle(grid), to.y + 0.5, from_angle, to_angle});
    }
}

static bool has_wall(const Grid *grid, Cell cell, unsigned side) {
    return !(grid->open[cell] >> side & 1);
}

static void trace_arcs(const Grid *grid, int32_t ring, unsigned side, Pen *pen) {
    Row cells = row(grid, ring);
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
    Row cells = row(grid, from);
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
        int32_t next = ring < FIRST_BAND_RING ? ring + 1 : 2 * ring;
        trace_spokes(grid, ring, MIN_OF(next, grid->rows), pen);
        ring = next;
    }
}

const Shape circle_shape = {
    .name = "circle",
    .aliases = "circular",
    .adjective = "circular",
    .legend = {"inward", "clockwise", "counterclockwise", "outward"},
    .gap_order = {{OUTWARD}, {OUTWARD}, {OUTWARD}, {OUTWARD}},
    .clearance = 0.9,
    .walk_percent = 200,
    .plan = plan,
    .link = link_cells,
    .row = row,
    .position = position,
    .landmark = landmark,
    .sides = sides,
    .read_walls = read_walls,
    .extent = extent,
    .center = center,
    .outer_door = outer_door,
    .trace_cell = trace_cell,
    .trace_step = trace_step,
    .trace_walls = trace_walls,
};
