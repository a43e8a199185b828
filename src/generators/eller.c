/*
 * Eller: an even texture, made one row at a time.
 *
 * In each row, a coin joins neighbours that are not yet connected. Then, from west to east, a coin
 * says whether each cell drops to the next row; the last cell left in its set always does. The
 * bottom row joins all that remains.
 */
#include "generators/rows.h"

/*
 * Each set of connected columns is a ring, ordered from west to east. Sets in a plane cannot
 * interleave, so two neighbours are connected exactly if one follows the other in a ring.
 */
typedef struct {
    uint32_t *next, *previous;
} Sets;

/* Returns whether x and x + 1 were apart. If they were not, the stores change nothing. */
static ALWAYS_INLINE bool join_east(Sets sets, uint32_t x) {
    uint32_t after = sets.next[x];
    uint32_t before = sets.previous[x + 1];
    sets.next[before] = after;
    sets.previous[after] = before;
    sets.next[x] = x + 1;
    sets.previous[x + 1] = x;
    return after != x + 1;
}

/* Gives a column a set of its own. Returns whether it had company. */
static ALWAYS_INLINE bool leave_set(Sets sets, uint32_t x) {
    uint32_t after = sets.next[x];
    uint32_t before = sets.previous[x];
    sets.next[before] = after;
    sets.previous[after] = before;
    sets.next[x] = x;
    sets.previous[x] = x;
    return after != x;
}

static ALWAYS_INLINE void join_row(Sets sets, uint8_t *cells, uint32_t width, RandomKey key,
                                   bool is_bottom) {
    uint64_t carry = 0;
    for (uint32_t x = 0; x < width; x += 64) {
        uint64_t coins = is_bottom ? UINT64_MAX : random_word(key, x / 32);
        uint64_t east = 0;
        for (coins &= cells_before_last(width, x); coins; coins &= coins - 1) {
            east |= (uint64_t)join_east(sets, x + lowest_bit(coins)) << lowest_bit(coins);
        }
        open_eastward(cells + x, width - x, east, &carry);
    }
}

static ALWAYS_INLINE void drop_row(Sets sets, uint8_t *cells, uint8_t *below, uint32_t width,
                                   RandomKey key) {
    for (uint32_t x = 0; x < width; x += 64) {
        uint64_t south = low_bits(width - x);
        for (uint64_t stays = random_word(key, x / 32 + 1) & south; stays; stays &= stays - 1) {
            south ^= (uint64_t)leave_set(sets, x + lowest_bit(stays)) << lowest_bit(stays);
        }
        open_cells(cells + x, width - x, south, SOUTH);
        open_cells(below + x, width - x, south, NORTH);
    }
}

CPU_DISPATCH static bool carve_eller(const Carving *job) {
    const Grid *grid = job->grid;
    uint32_t width = (uint32_t)grid->width;
    Sets sets = {ARENA_ARRAY(job->arena, uint32_t, width),
                 ARENA_ARRAY(job->arena, uint32_t, width)};
    for (uint32_t x = 0; x < width; x++) {
        sets.next[x] = x;
        sets.previous[x] = x;
    }
    for (int32_t y = 0; y < grid->rows; y++) {
        RandomKey key = random_word(job->key, (uint64_t)y);
        bool is_bottom = y == grid->rows - 1;
        join_row(sets, row_cells(grid, y), width, key, is_bottom);
        if (!is_bottom) {
            drop_row(sets, row_cells(grid, y), row_cells(grid, y + 1), width, key);
        }
    }
    return true;
}

const Generator eller_generator = {
    .name = "eller",
    .description = "An even texture close to Kruskal's, made one row at a time.",
    .scratch_bytes_per_slot = 3,
    .nanos_per_slot = 4,
    .carve = carve_eller,
};
