/* Triangles with sides of one unit, pointing up where x + y is even. */
#include "base/compiler.h"
#include "draw/shapes/geometry.h"
#include "grid/shapes/lattice.h"

#define HEIGHT 0.86602540378443865 /* sqrt(3) / 2 */

/* A slanted side, in grains. These single digits make a grain square to within 1%. */
enum {
    HALF_WIDTH = 4,
    RISE = 7
};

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

typedef struct {
    const Grid *grid;
    const uint8_t *walls;
    Strokes *strokes;
    Stroke *next;
} Listing;

/* The runs of wall along a straight line, which follows one side of `count` slots. */
static ALWAYS_INLINE void list_runs(Listing *listing, Position first, unsigned side, Position step,
                                    int32_t count) {
    const Grid *grid = listing->grid;
    ptrdiff_t stride = step.y * (ptrdiff_t)grid->stride + step.x;
    const uint8_t *slots = listing->walls + lattice_row(grid, first.y).first + first.x;
    Grains start = {(first.x + (step.x < 0)) * HALF_WIDTH, first.y * RISE};
    Grains way = {step.x * HALF_WIDTH, step.y * RISE};
    for (int32_t done = 0; done < count; done += RUN_CELLS) {
        uint64_t walls = 0;
        for (ptrdiff_t i = MIN_OF(count, done + RUN_CELLS) - 1; i >= done; i--) {
            walls = 2 * walls + (slots[i * stride] >> side & 1);
        }
        Stroke *next = strokes_make_room(listing->strokes, listing->next, RUN_CELLS / 2);
        for (Runs runs = runs_of(walls); runs.firsts;) {
            Run run = take_run(&runs);
            Grains from = grains_sum(start, grains_times(way, done + run.from));
            *next++ = (Stroke){from, grains_times(way, run.to - run.from)};
        }
        listing->next = next;
    }
}

/* Follows one slanted line down the grid, along the west sides of slots. */
static void list_slant(Listing *listing, Position at) {
    const Grid *grid = listing->grid;
    int32_t drift = points_up(at) ? -1 : 1;
    int32_t to_the_side = 1 + (drift < 0 ? at.x : grid->width - at.x);
    list_runs(listing, at, WEST, (Position){drift, 1}, MIN_OF(grid->rows - at.y, to_the_side));
}

static Stroke *list_walls(const Grid *grid, const uint8_t *earlier_walls, Strokes *strokes,
                          Stroke *next) {
    Listing listing = {grid, earlier_walls, strokes, next};
    for (int32_t y = 0; y <= grid->rows; y++) {
        Position first = {1 - y % 2, y};
        list_runs(&listing, first, NORTH, (Position){2, 0}, (grid->width - first.x + 1) / 2);
    }
    /* Slanted lines enter at the top, or at the side that they lean away from. */
    for (int32_t x = 0; x <= grid->width; x++) {
        list_slant(&listing, (Position){x, 0});
    }
    for (int32_t y = 1; y < grid->rows; y++) {
        Position left = {0, y};
        Position right = {grid->width, y};
        if (!points_up(left)) {
            list_slant(&listing, left);
        }
        if (points_up(right)) {
            list_slant(&listing, right);
        }
    }
    return listing.next;
}

const Geometry triangle_geometry = {
    .shape = &triangle_shape,
    .wall_kind = WALLS_SLANTED,
    .walls_per_cell = 1,
    .clearance = 2 * HEIGHT / 3,
    .narrowest = HEIGHT,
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
    .list_walls = list_walls,
    .grain = {0.5 / HALF_WIDTH, HEIGHT / RISE},
};
