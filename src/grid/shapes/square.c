/* Square cells, in rows and columns. */
#include "grid/shapes/lattice.h"

static void plan(Grid *grid, int32_t width, int32_t height) {
    lattice_plan_4(grid, width, height, (uint32_t)width + 1);
}

static unsigned sides(const Grid *grid, Cell cell) {
    (void)grid;
    (void)cell;
    return MAZE_NORTH | MAZE_EAST | MAZE_SOUTH | MAZE_WEST;
}

static Place place(const Grid *grid, Position cell) {
    (void)grid;
    return (Place){cell.x * PLACE_UNIT, cell.y * PLACE_UNIT};
}

static Extent extent(const Grid *grid) {
    uint32_t width = (uint32_t)grid->width;
    uint32_t rows = (uint32_t)grid->rows;
    bool wraps_x = grid->wrap & MAZE_WRAP_X;
    bool wraps_y = grid->wrap & MAZE_WRAP_Y;
    uint32_t steps = (wraps_x ? width / 2 : width - 1) + (wraps_y ? rows / 2 : rows - 1);
    uint32_t seam_links = wraps_x * rows + wraps_y * width;
    return (Extent){grid->cell_count, steps + 1, (width - 1) * (rows - 1) + seam_links};
}

static Stretch hub_row(const Grid *plan, int32_t across, int32_t rims, int32_t y) {
    Position middle = lattice_landmark(plan, LANDMARK_MIDDLE);
    int32_t side = across + 2 * rims;
    int32_t top = middle.y - side / 2;
    return (Stretch){middle.x - side / 2, y >= top && y < top + side ? side : 0};
}

const Shape square_shape = {
    .name = "square",
    .aliases = "rectangular rectangle orthogonal",
    .adjective = "square",
    .legend = {"north", "east", "south", "west"},
    .gap_order =
        {
            [GAP_START] = {NORTH, WEST, SOUTH, EAST},
            [GAP_END] = {SOUTH, EAST, NORTH, WEST},
            [GAP_WEST] = {WEST, NORTH, SOUTH, EAST},
            [GAP_EAST] = {EAST, SOUTH, NORTH, WEST},
        },
    .takes_masks = true,
    .has_square_cells = true,
    .ohms_across = 1,
    .ohms_down = 1,
    .across = {10000, 0},
    .down = {10000, 0},
    .plan = plan,
    .link = lattice_link,
    .extent = extent,
    .row = lattice_row,
    .position = lattice_position,
    .place = place,
    .landmark = lattice_landmark,
    .hub_row = hub_row,
    .sides = sides,
    .read_walls = lattice_read_walls,
};
