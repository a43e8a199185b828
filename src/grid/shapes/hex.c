/* Hexagons with a point up. Odd rows sit half a cell to the right. */
#include "base/compiler.h"
#include "grid/shapes/lattice.h"

#include <stdlib.h>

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

static Place place(const Grid *grid, Position cell) {
    (void)grid;
    return (Place){cell.x * PLACE_UNIT + cell.y % 2 * PLACE_UNIT / 2, cell.y * PLACE_SLANTED};
}

static Extent extent(const Grid *grid) {
    uint32_t width = (uint32_t)grid->width;
    uint32_t rows = (uint32_t)grid->rows;
    uint32_t span = MAX_OF(rows, width + rows / 2);
    return (Extent){grid->cell_count, span, 2 * (width - 1) * (rows - 1)};
}

/* A hexagon, whose rows each lose half a cell at either end. */
static Stretch hub_row(const Grid *plan, int32_t across, int32_t rims, int32_t y) {
    Position middle = lattice_landmark(plan, LANDMARK_MIDDLE);
    int32_t widest = across + 2 * rims;
    int32_t rise = abs(y - middle.y);
    int32_t left_in_halves = 2 * (middle.x - widest / 2) + (middle.y & 1) + rise;
    return (Stretch){(left_in_halves - (y & 1)) / 2, rise <= widest / 2 ? widest - rise : 0};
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
    .ohms_across = 0.8,
    .ohms_down = 0.8,
    .across = {10000, 5000},
    .down = {8660, 2887},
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
