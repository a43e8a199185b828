/*
 * Triangles, pointing up where x + y is even. As a graph they are squares that each lack a side:
 * north if they point up, south if they point down.
 */
#include "base/compiler.h"
#include "grid/shapes/lattice.h"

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

static Place place(const Grid *grid, Position cell) {
    (void)grid;
    bool points_up = (cell.x + cell.y) % 2 == 0;
    return (Place){cell.x * PLACE_UNIT / 2,
                   cell.y * PLACE_SLANTED + (points_up ? PLACE_SLANTED / 3 : 0)};
}

static Extent extent(const Grid *grid) {
    uint32_t width = (uint32_t)grid->width;
    uint32_t rows = (uint32_t)grid->rows;
    uint32_t span = MAX_OF(width + rows - 1, 2 * rows - 2);
    uint32_t links_down = (width * (rows - 1) + 1) / 2;
    return (Extent){grid->cell_count, span, links_down - (rows - 1)};
}

/* A hexagon with two widest rows, of which the upper one begins with a cell that points up. */
static Stretch hub_row(const Grid *plan, int32_t across, int32_t rims, int32_t y) {
    Position middle = lattice_landmark(plan, LANDMARK_MIDDLE);
    int32_t widest = (across | 1) + 4 * rims;
    int32_t left = middle.x - widest / 2;
    int32_t upper = middle.y - ((left + middle.y) & 1);
    int32_t rise = y <= upper ? upper - y : y - upper - 1;
    return (Stretch){left + rise, rise < (widest + 3) / 4 ? widest - 2 * rise : 0};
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
    .ohms_across = 1,
    .ohms_down = 3.5,
    .across = {5000, 5000},
    .down = {8660, 0},
    .plan = plan,
    .link = link_cells,
    .why_disconnected = why_disconnected,
    .extent = extent,
    .row = lattice_row,
    .position = lattice_position,
    .place = place,
    .landmark = lattice_landmark,
    .hub_row = hub_row,
    .sides = sides,
    .read_walls = lattice_read_walls,
};
