/*
 * Rings, one unit thick, around a single middle cell.
 *
 * Rings 1 and 2 have 6 and 12 cells. From there the count doubles whenever the radius does (24
 * from ring 3, 48 from ring 6, and so on), which keeps cells between 0.8 and 1.6 units wide.
 */
#include "grid/shapes/circle.h"

#include "base/compiler.h"
#include "grid/grid.h"

static Row row(const Grid *grid, int32_t ring) {
    (void)grid;
    return circle_ring(ring);
}

static Position position(const Grid *grid, Cell cell) {
    (void)grid;
    return circle_position(cell);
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

/* Links a ring's cells to each other, as if they lay in a line, and then joins its ends. */
static void link_around(const Grid *grid, Row cells) {
    const uint32_t step = table_entry(1, 0);
    uint32_t *entries = grid->table + (size_t)cells.first * MAX_SIDES;
    uint32_t own = table_entry(cells.first, 0);
    uint32_t *at = entries;
    for (int32_t i = 0; i < cells.length; i++, at += MAX_SIDES, own += step) {
        at[CLOCKWISE] = own + step + COUNTERCLOCKWISE;
        at[COUNTERCLOCKWISE] = own - step + CLOCKWISE;
        for (unsigned side = OUTWARD; side < MAX_SIDES; side++) {
            at[side] = own + side;
        }
    }
    entries[COUNTERCLOCKWISE] = own - step + CLOCKWISE;
    at[CLOCKWISE - MAX_SIDES] = table_entry(cells.first, COUNTERCLOCKWISE);
    memset(grid->links + cells.first,
           IS_CELL | 1 << INWARD | 1 << CLOCKWISE | 1 << COUNTERCLOCKWISE, (size_t)cells.length);
}

/* Each inner cell has the same number of doors outward, on the sides from `first_side` on. */
static void link_outward(const Grid *grid, Row inner, Row outer, unsigned first_side) {
    uint32_t *table = grid->table;
    uint8_t *links = grid->links + inner.first;
    unsigned doors = (unsigned)(outer.length / inner.length);
    for (unsigned door = 0; door < doors; door++) {
        unsigned side = first_side + door;
        Cell cell = outer.first + door;
        for (Cell parent = inner.first; parent < outer.first; parent++, cell += doors) {
            table[(size_t)parent * MAX_SIDES + side] = table_entry(cell, INWARD);
            table[(size_t)cell * MAX_SIDES + INWARD] = table_entry(parent, side);
        }
    }
    uint8_t sides = (uint8_t)(low_bits(doors) << first_side);
    memset(links, *links | sides, (size_t)inner.length);
}

static void link_cells(Grid *grid) {
    for (unsigned side = 0; side < MAX_SIDES; side++) {
        grid->table[side] = table_entry(MIDDLE_CELL, side);
    }
    grid->links[MIDDLE_CELL] = IS_CELL;
    for (int32_t ring = 1; ring < grid->rows; ring++) {
        link_around(grid, circle_ring(ring));
        link_outward(grid, circle_ring(ring - 1), circle_ring(ring), ring == 1 ? 0 : OUTWARD);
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
        unsigned standing = ((cell == MIDDLE_CELL ? 0 : own) | rim) & ~(unsigned)grid->open[cell];
        walls[i] = (uint8_t)(grid_has(grid, cell) ? standing : WALLS_MASKED);
    }
}

/* radius * sin(angle), by Bhaskara's formula, which is within 0.002 of the radius. */
static int32_t scaled_sine(int64_t radius, int32_t angle, int32_t half_turn) {
    int64_t within = angle % half_turn;
    int64_t product = within * (half_turn - within);
    int64_t size = radius * 16 * product / (5 * (int64_t)half_turn * half_turn - 4 * product);
    return (int32_t)(angle / half_turn % 2 == 0 ? size : -size);
}

static Place place(const Grid *grid, Position cell) {
    int32_t radius = cell.y == 0 ? 0 : cell.y * PLACE_UNIT + PLACE_UNIT / 2;
    int32_t quarter_turn = row(grid, cell.y).length;
    int32_t angle = 4 * cell.x + 2;
    return (Place){scaled_sine(radius, angle, 2 * quarter_turn),
                   -scaled_sine(radius, angle + quarter_turn, 2 * quarter_turn)};
}

static Extent extent(const Grid *grid) {
    return (Extent){grid->cell_count, 2 * (uint32_t)grid->rows - 1, grid->cell_count - 1};
}

/* The rings of a maze of that size. */
static Stretch hub_row(const Grid *plan, int32_t across, int32_t rims, int32_t ring) {
    bool is_inside = ring >= 0 && ring < (across + 1) / 2 + rims;
    return (Stretch){0, is_inside ? row(plan, ring).length : 0};
}

const Shape circle_shape = {
    .name = "circle",
    .aliases = "circular",
    .adjective = "circular",
    .legend = {"inward", "clockwise", "counterclockwise", "outward"},
    .gap_order = {{OUTWARD}, {OUTWARD}, {OUTWARD}, {OUTWARD}},
    .ohms_across = 1,
    .ohms_down = 1,
    .across = {10000, 0},
    .down = {10000, 0},
    .plan = plan,
    .link = link_cells,
    .extent = extent,
    .row = row,
    .position = position,
    .place = place,
    .landmark = landmark,
    .hub_row = hub_row,
    .sides = sides,
    .read_walls = read_walls,
};
