/*
 * Sidewinder: one corridor along the top, and passages that never turn back south.
 *
 * In every other row, a coin at each cell extends the run east or closes it, and one cell of each
 * run opens north. A row depends only on the seed, the width and its number.
 */
#include "generators/rows.h"

static ALWAYS_INLINE void carve_row(uint8_t *cells, uint8_t *above, uint32_t width, RandomKey key,
                                    bool is_top) {
    uint64_t carry = 0;
    uint32_t run_start = 0;
    for (uint32_t x = 0; x < width; x += 64) {
        uint64_t coins = is_top ? UINT64_MAX : random_word(key, x / 64);
        uint64_t east = coins & cells_before_last(width, x);
        open_eastward(cells + x, width - x, east, &carry);

        uint64_t run_ends = is_top ? 0 : ~east & low_bits(width - x);
        for (; run_ends; run_ends &= run_ends - 1) {
            uint32_t run_end = x + lowest_bit(run_ends) + 1;
            uint64_t draw = (uint64_t)random_rank(key, run_end) << 1;
            uint32_t door = run_start + random_below(draw, run_end - run_start);
            cells[door] |= MAZE_NORTH;
            above[door] |= MAZE_SOUTH;
            run_start = run_end;
        }
    }
}

CPU_DISPATCH static bool carve_sidewinder(const Carving *job) {
    const Grid *grid = job->grid;
    for (int32_t y = 0; y < rows_to_carve(job); y++) {
        uint64_t number = row_number(job, y);
        carve_row(row_cells(grid, y), row_cells(grid, y - 1), (uint32_t)grid->width,
                  random_word(job->key, number), number == 0);
    }
    clear_outer_rows(grid);
    return true;
}

const Generator sidewinder_generator = {
    .name = "sidewinder",
    .description = "A corridor along the top; easy going up, harder going down. Can be endless.",
    .traits = TRAIT_ENDLESS,
    .nanos_per_slot = 2,
    .carve = carve_sidewinder,
};
