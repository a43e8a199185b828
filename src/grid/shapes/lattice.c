#include "grid/shapes/lattice.h"

#include "grid/mesh.h"

Row lattice_row(const Grid *grid, int32_t y) {
    /* An extra slot before each odd row gives staggered rows the same steps as the others. */
    uint32_t stagger = grid->shape->staggered ? (uint32_t)(y + 1) / 2 : 0;
    return (Row){grid->first + (uint32_t)y * grid->stride + stagger, grid->width};
}

Position lattice_position(const Grid *grid, Cell cell) {
    uint32_t odd_row_offset = grid->stride + grid->shape->staggered;
    uint32_t pair_slots = odd_row_offset + grid->stride;
    uint32_t pair = (cell - grid->first) / pair_slots;
    uint32_t offset = (cell - grid->first) % pair_slots;
    uint32_t is_odd = offset >= odd_row_offset;
    return (Position){(int32_t)(offset - is_odd * odd_row_offset), (int32_t)(2 * pair + is_odd)};
}

void lattice_plan(Grid *grid, int32_t width, int32_t height, uint32_t stride) {
    grid->width = width;
    grid->rows = height;
    grid->stride = stride;
    grid->cell_count = (uint32_t)width * (uint32_t)height;
    grid->first = stride + 1;
    grid->end = lattice_row(grid, height - 1).first + (uint32_t)width;
    grid->slots = grid->end + stride + OVERRUN_SLOTS;
}

void lattice_plan_4(Grid *grid, int32_t width, int32_t height, uint32_t stride) {
    lattice_plan(grid, width, height, stride);
    grid->topology = LATTICE_4;
    grid->side_count = 4;
    grid->step[NORTH] = -(int32_t)stride;
    grid->step[EAST] = 1;
    grid->step[SOUTH] = (int32_t)stride;
    grid->step[WEST] = -1;
}

/* A mark is IS_CELL or 0, so a shift turns it into the bit of a side. */
static ALWAYS_INLINE void keep_marked(Mesh mesh, const uint8_t *restrict marks,
                                      uint8_t *restrict links, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t sides = IS_CELL;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            sides |= (uint8_t)(marks[i + mesh_step(mesh, side)] >> (7 - side));
        }
        links[i] &= (uint8_t)(sides & -(marks[i] >> 7));
    }
}

CPU_DISPATCH static void keep_marked_cells(const Grid *grid) {
    WITH_MESH(grid, keep_marked, grid->open + grid->first, grid->links + grid->first,
              grid_round_end(grid) - grid->first);
}

void lattice_keep_marked(Grid *grid) {
    keep_marked_cells(grid);
    memset(grid->open, 0, grid->slots);
}

void lattice_link(Grid *grid) {
    memset(grid->links + grid->first, IS_CELL | ALL_SIDES, grid->end - grid->first);
    memset(grid->open + grid->first, IS_CELL, grid->end - grid->first);
    const Grid copy = *grid; /* which the stores below cannot be thought to change */
    for (int32_t y = 1; y < copy.rows; y++) {
        /* One or two empty slots part each row from the next. */
        copy.open[lattice_row(&copy, y - 1).first + (uint32_t)copy.width] = 0;
        copy.open[lattice_row(&copy, y).first - 1] = 0;
    }
    lattice_keep_marked(grid);
}

Position lattice_landmark(const Grid *grid, Landmark landmark) {
    int32_t right = grid->width - 1;
    int32_t bottom = grid->rows - 1;
    Position middle = {grid->width / 2, grid->rows / 2};
    const Position landmarks[LANDMARK_COUNT] = {
        [LANDMARK_TOP_LEFT] = {0, 0},    [LANDMARK_BOTTOM_RIGHT] = {right, bottom},
        [LANDMARK_WEST] = {0, middle.y}, [LANDMARK_EAST] = {right, middle.y},
        [LANDMARK_TOP] = {middle.x, 0},  [LANDMARK_MIDDLE] = middle,
    };
    return landmarks[landmark];
}

void lattice_read_walls(const Grid *grid, Row cells, uint8_t *walls) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint8_t *open = grid->open + cells.first;
    const uint8_t *links = grid->links + cells.first;
    /* Along a row, cells have the same sides or alternate between two sets. */
    uint64_t two = grid->shape->sides(grid, cells.first) | grid->shape->sides(grid, cells.first + 1)
                                                               << 8;
    uint64_t sides = two * UINT64_C(0x0001000100010001);
    for (size_t x = 0, length = (size_t)cells.length; x < length; x += sizeof(uint64_t)) {
        uint64_t is_cell = (load_word(links + x) / IS_CELL & ones) * 0xff;
        uint64_t eight =
            (sides & ~load_word(open + x) & is_cell) | (WALLS_MASKED * ones & ~is_cell);
        if (x + sizeof eight <= length) {
            store_word(walls + x, eight);
        } else {
            memcpy(walls + x, &eight, length - x);
        }
    }
}
