/*
 * Sidewinder: one corridor along the top, and passages that never turn back south.
 *
 * In every other row, a coin at each cell extends the run east or closes it, and one cell of each
 * run opens north. A row depends only on the seed, the width and its number.
 */
#include "generators/rows.h"

/*
 * A row's key, and the coins and dice of 64 of its cells. The lengths of the runs that end among
 * them multiply to about 2^24, so one word of dice serves all.
 */
typedef struct {
    RandomKey key;
    uint64_t coins, dice;
} Draws;

static ALWAYS_INLINE Draws draws_at(RandomKey key, uint32_t x) {
    return (Draws){key, random_word(key, x / 32), random_word(key, x / 32 + 1)};
}

static ALWAYS_INLINE void draw_row(RowBits *row, uint32_t width, Draws draws, bool opens_north) {
    int64_t carried = 0; /* the cells of an unfinished run that lie in earlier words */
    for (uint32_t x = 0; x < width; x += 64) {
        if (x > 0) {
            draws = draws_at(draws.key, x);
        }
        uint64_t coins = opens_north ? draws.coins : UINT64_MAX;
        uint64_t east = coins & cells_before_last(width, x);
        uint64_t run_ends = opens_north ? ~east & low_bits(width - x) : 0;

        /* Half of all runs are one cell long and need no roll. The rest are taken in turn. */
        uint64_t continued = east << 1 | (carried > 0);
        uint64_t north = run_ends & ~continued;
        uint64_t starts = (east & ~continued) | (carried > 0);
        for (uint64_t ends = run_ends & continued; ends; ends &= ends - 1, starts &= starts - 1) {
            int64_t start = lowest_bit(starts) - carried;
            int64_t door =
                start + random_roll(&draws.dice, (uint32_t)(lowest_bit(ends) + 1 - start));
            carried = 0;
            if (LIKELY(door >= 0)) {
                north |= UINT64_C(1) << door;
            } else {
                row->vertical[(x + door) / 64] |= UINT64_C(1) << (x + door) % 64;
            }
        }
        carried += starts ? 64 - lowest_bit(starts) : 0;
        row->east[x / 64] = east;
        row->vertical[x / 64] = north;
    }
}

CPU_DISPATCH static bool carve_sidewinder(const Carving *carving) {
    const Grid *grid = carving->grid;
    RowBits rows[2];
    Draws next = draws_at(random_word(carving->key, row_number(carving, 0)), 0);
    for (int32_t y = 0; y <= grid->rows; y++) {
        /* Drawn a row ahead, so that they are ready when the end of this row is mispredicted. */
        Draws draws = next;
        next = draws_at(random_word(carving->key, row_number(carving, y + 1)), 0);
        RowBits *lower = &rows[y & 1];
        const RowBits *upper = &rows[~y & 1];
        draw_row(lower, (uint32_t)grid->width, draws, row_opens_north(carving, y));
        if (y > 0) {
            write_row(grid, y - 1, upper->east, upper->vertical, lower->vertical);
        }
    }
    return true;
}

/* A run's door opens when the run has ended. */
static void stamp_sidewinder(const Carving *carving) {
    const Grid *grid = carving->grid;
    Mesh mesh = mesh_timed(grid);
    for (Cell first = grid->first, cell = first; cell < grid->end; cell++) {
        if (!(grid->open[cell] & MAZE_EAST)) {
            Row run = {first, (int32_t)(cell + 1 - first)};
            stamp_row(mesh, run, EAST);
            stamp_row(mesh, run, NORTH);
            first = cell + 1;
        }
    }
}

const Generator sidewinder_generator = {
    .name = "sidewinder",
    .description = "A corridor along the top; easy going up, harder going down. Can be endless.",
    .traits = TRAIT_ENDLESS,
    .nanos_per_slot = 2,
    .carve = carve_sidewinder,
    .stamp = stamp_sidewinder,
};
