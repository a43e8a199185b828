/* For algorithms that carve a square grid a row at a time, with 64 cells to a word. */
#pragma once

#include "base/bits.h"
#include "base/compiler.h"
#include "generators/generator.h"

/* A row's cells in `open`. Rows -1 and `rows` exist as empty slots. */
static inline uint8_t *row_cells(const Grid *grid, int32_t y) {
    return grid->open + grid->first + (ptrdiff_t)y * grid->stride;
}

/* The row's number in the whole maze. */
static inline uint64_t row_number(const Carving *job, int32_t y) {
    return (uint64_t)(MAX_OF(job->from_row, 0) + y);
}

/* A window also carves the row below it, for the passages that come up from there. */
static inline int32_t rows_to_carve(const Carving *job) {
    return job->grid->rows + (job->from_row != MAZE_UNSET);
}

/* Clears what a window carved into the empty rows around the grid. */
static inline void clear_outer_rows(const Grid *grid) {
    memset(grid->open, 0, grid->first);
    memset(grid->open + grid->end, 0, grid->slots - grid->end);
}

/* Among the 64 cells from x, those that have a neighbour to the east. */
static inline uint64_t cells_before_last(uint32_t width, uint32_t x) {
    return low_bits(width - 1 - x);
}

/* Opens `side` in each of up to 64 cells whose bit is set. `count` is the cells left in the row. */
static ALWAYS_INLINE void open_cells(uint8_t *cells, uint32_t count, uint64_t bits, unsigned side) {
    for (uint32_t i = 0; i < MIN_OF(count, 64); i += 8, bits >>= 8) {
        store_word(cells + i, load_word(cells + i) | bits_to_bytes(bits) << side);
    }
}

/*
 * Opens the passages east of the cells whose bit is set. `*carry` says whether the cell before
 * these opened east, and is updated for the next call.
 */
static ALWAYS_INLINE void open_eastward(uint8_t *cells, uint32_t count, uint64_t east,
                                        uint64_t *carry) {
    uint64_t before = *carry;
    *carry = east >> 63;
    for (uint32_t i = 0; i < MIN_OF(count, 64); i += 8, east >>= 8) {
        uint64_t eastward = bits_to_bytes(east);
        uint64_t westward = eastward << 8 | before;
        store_word(cells + i, load_word(cells + i) | eastward << EAST | westward << WEST);
        before = eastward >> 56;
    }
}
