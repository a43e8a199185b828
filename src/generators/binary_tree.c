/*
 * Binary tree: a strong diagonal grain, and two corridors along the sides that `bias` names.
 *
 * A coin at each cell opens one of those two sides. A row depends only on the seed, the width and
 * its number.
 */
#include "generators/rows.h"

typedef struct {
    uint8_t *cells;
    uint8_t *next_row; /* the one that vertical passages lead to */
    RandomKey key;
    bool is_corridor; /* there is no next row */
} TreeRow;

static ALWAYS_INLINE void carve_row(TreeRow row, uint32_t width, bool leans_west,
                                    unsigned vertical_side) {
    uint64_t carry = 0;
    for (uint32_t x = 0; x < width; x += 64) {
        /* A coin belongs to a wall: heads opens it for the cell that leans that way. */
        uint64_t coins = row.is_corridor ? UINT64_MAX : random_word(row.key, x / 64);
        uint64_t east = coins & cells_before_last(width, x);
        uint64_t sideways = leans_west ? east << 1 | carry : east;
        uint64_t vertical = row.is_corridor ? 0 : ~sideways & low_bits(width - x);
        open_eastward(row.cells + x, width - x, east, &carry);
        open_cells(row.cells + x, width - x, vertical, vertical_side);
        open_cells(row.next_row + x, width - x, vertical, vertical_side ^ 2);
    }
}

CPU_DISPATCH static bool carve_binary_tree(const Carving *job) {
    const Grid *grid = job->grid;
    bool leans_west = job->bias == MAZE_BIAS_NW || job->bias == MAZE_BIAS_SW;
    bool leans_south = job->bias == MAZE_BIAS_SE || job->bias == MAZE_BIAS_SW;
    for (int32_t y = 0; y < rows_to_carve(job); y++) {
        uint64_t number = row_number(job, y);
        TreeRow row = {
            .cells = row_cells(grid, y),
            .next_row = row_cells(grid, leans_south ? y + 1 : y - 1),
            .key = random_word(job->key, number),
            .is_corridor = leans_south ? y == grid->rows - 1 : number == 0,
        };
        carve_row(row, (uint32_t)grid->width, leans_west, leans_south ? SOUTH : NORTH);
    }
    clear_outer_rows(grid);
    return true;
}

const Generator binary_tree_generator = {
    .name = "binary-tree",
    .description = "A strong diagonal grain and two straight sides; the easiest. Can be endless.",
    .traits = TRAIT_BIAS | TRAIT_ENDLESS,
    .nanos_per_slot = 1,
    .carve = carve_binary_tree,
};
