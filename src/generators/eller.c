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

static ALWAYS_INLINE void join_row(Sets sets, RowBits *row, uint32_t width, RandomKey key,
                                   bool is_bottom) {
    for (uint32_t x = 0; x < width; x += 64) {
        uint64_t coins = is_bottom ? UINT64_MAX : random_word(key, x / 32);
        uint64_t east = 0;
        for (coins &= cells_before_last(width, x); coins; coins &= coins - 1) {
            east |= (uint64_t)join_east(sets, x + lowest_bit(coins)) << lowest_bit(coins);
        }
        row->east[x / 64] = east;
    }
}

static ALWAYS_INLINE void drop_row(Sets sets, RowBits *row, uint32_t width, RandomKey key,
                                   bool is_bottom) {
    for (uint32_t x = 0; x < width; x += 64) {
        uint64_t south = is_bottom ? 0 : low_bits(width - x);
        for (uint64_t stays = random_word(key, x / 32 + 1) & south; stays; stays &= stays - 1) {
            south ^= (uint64_t)leave_set(sets, x + lowest_bit(stays)) << lowest_bit(stays);
        }
        row->vertical[x / 64] = south;
    }
}

CPU_DISPATCH static bool carve_eller(const Carving *carving) {
    const Grid *grid = carving->grid;
    uint32_t width = (uint32_t)grid->width;
    Sets sets = {ARENA_ARRAY(carving->arena, uint32_t, width),
                 ARENA_ARRAY(carving->arena, uint32_t, width)};
    for (uint32_t x = 0; x < width; x++) {
        sets.next[x] = x;
        sets.previous[x] = x;
    }
    RowBits rows[2] = {0};
    for (int32_t y = 0; y < grid->rows; y++) {
        RowBits *row = &rows[y & 1];
        RandomKey key = random_word(carving->key, (uint64_t)y);
        bool is_bottom = y == grid->rows - 1;
        join_row(sets, row, width, key, is_bottom);
        drop_row(sets, row, width, key, is_bottom);
        write_row(grid, y, row->east, rows[~y & 1].vertical, row->vertical);
    }
    return true;
}

static void stamp_eller(const Carving *carving) {
    for (int32_t y = 0; y < carving->grid->rows; y++) {
        stamp_row(mesh_timed(carving->grid), grid_row(carving->grid, y), EAST);
        stamp_row(mesh_timed(carving->grid), grid_row(carving->grid, y), SOUTH);
    }
}

const Generator eller_generator = {
    .name = "eller",
    .description = "An even texture close to Kruskal's, made one row at a time.",
    .scratch_bytes_per_slot = 3,
    .nanos_per_slot = 6,
    .carve = carve_eller,
    .stamp = stamp_eller,
};
