/*
 * Sidewinder: one corridor along the top, and passages that never turn back south.
 *
 * In every other row, a coin at each cell extends the run east or closes it, and one cell of each
 * run opens north. A row depends only on the seed, the width and its number.
 */
#include "generators/rows.h"

static ALWAYS_INLINE void draw_row(RowBits *row, uint32_t width, RandomKey key, bool opens_north) {
    int64_t run_start = 0; /* from x, and so negative if the run began in an earlier word */
    for (uint32_t x = 0; x < width; x += 64, run_start -= 64) {
        uint64_t coins = opens_north ? random_word(key, x / 32) : UINT64_MAX;
        uint64_t east = coins & cells_before_last(width, x);
        uint64_t run_ends = opens_north ? ~east & low_bits(width - x) : 0;

        /* The lengths of the runs that end here multiply to about 2^24, so one word serves all. */
        uint64_t dice = random_word(key, x / 32 + 1);
        uint64_t north = 0;
        for (; run_ends; run_ends &= run_ends - 1) {
            int64_t run_end = (int64_t)lowest_bit(run_ends) + 1;
            int64_t door = run_start + random_roll(&dice, (uint32_t)(run_end - run_start));
            run_start = run_end;
            if (LIKELY(door >= 0)) {
                north |= UINT64_C(1) << door;
            } else {
                row->vertical[(x + door) / 64] |= UINT64_C(1) << (x + door) % 64;
            }
        }
        row->east[x / 64] = east;
        row->vertical[x / 64] = north;
    }
}

CPU_DISPATCH static bool carve_sidewinder(const Carving *job) {
    const Grid *grid = job->grid;
    RowBits rows[2];
    for (int32_t y = 0; y <= grid->rows; y++) {
        RowBits *lower = &rows[y & 1];
        const RowBits *upper = &rows[~y & 1];
        draw_row(lower, (uint32_t)grid->width, random_word(job->key, row_number(job, y)),
                 row_opens_north(job, y));
        if (y > 0) {
            write_row(grid, y - 1, upper->east, upper->vertical, lower->vertical);
        }
    }
    return true;
}

const Generator sidewinder_generator = {
    .name = "sidewinder",
    .description = "A corridor along the top; easy going up, harder going down. Can be endless.",
    .traits = TRAIT_ENDLESS,
    .nanos_per_slot = 2,
    .carve = carve_sidewinder,
};
