/*
 * Binary tree: a strong diagonal grain, and two corridors along the sides that `bias` names.
 *
 * A coin at each cell opens one of those two sides. A row depends only on the seed, the width and
 * its number.
 */
#include "generators/rows.h"

static ALWAYS_INLINE void draw_row(RowBits *row, uint32_t width, RandomKey key, bool leans_west,
                                   bool is_corridor) {
    uint64_t carry = 0;
    for (uint32_t x = 0; x < width; x += 64) {
        /* A coin belongs to a wall: heads opens it for the cell that leans that way. */
        uint64_t coins = is_corridor ? UINT64_MAX : random_word(key, x / 64);
        uint64_t east = coins & cells_before_last(width, x);
        uint64_t sideways = leans_west ? east << 1 | carry : east;
        carry = east >> 63;
        row->east[x / 64] = east;
        row->vertical[x / 64] = is_corridor ? 0 : ~sideways & low_bits(width - x);
    }
}

static bool is_westward(maze_bias bias) {
    return bias == MAZE_BIAS_NW || bias == MAZE_BIAS_SW;
}

static bool is_southward(maze_bias bias) {
    return bias == MAZE_BIAS_SE || bias == MAZE_BIAS_SW;
}

CPU_DISPATCH static bool carve_binary_tree(const Carving *carving) {
    const Grid *grid = carving->grid;
    bool leans_west = is_westward(carving->bias);
    bool leans_south = is_southward(carving->bias);
    RowBits rows[2];
    /* Turn y draws the row that decides the passages between rows y - 1 and y. */
    for (int32_t y = 0; y <= grid->rows; y++) {
        RowBits *lower = &rows[y & 1];
        const RowBits *upper = &rows[~y & 1];
        RandomKey key = random_word(carving->key, row_number(carving, y - leans_south));
        draw_row(lower, (uint32_t)grid->width, key, leans_west, !row_opens_north(carving, y));
        if (y > 0) {
            const uint64_t *east = leans_south ? lower->east : upper->east;
            write_row(grid, y - 1, east, upper->vertical, lower->vertical);
        }
    }
    return true;
}

static void stamp_binary_tree(const Carving *carving) {
    Mesh mesh = mesh_timed(carving->grid);
    for (Cell cell = carving->grid->first; cell < carving->grid->end; cell++) {
        mesh_stamp_if_open(mesh, cell, is_westward(carving->bias) ? WEST : EAST);
        mesh_stamp_if_open(mesh, cell, is_southward(carving->bias) ? SOUTH : NORTH);
    }
}

const Generator binary_tree_generator = {
    .name = "binary-tree",
    .description = "A strong diagonal grain and two straight sides; the easiest. Can be endless.",
    .traits = TRAIT_BIAS | TRAIT_ENDLESS,
    .nanos_per_slot = 1,
    .carve = carve_binary_tree,
    .stamp = stamp_binary_tree,
};
