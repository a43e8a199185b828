/* For algorithms that carve a square grid a row at a time, with 64 cells to a word. */
#pragma once

#include "base/bits.h"
#include "base/compiler.h"
#include "generators/generator.h"
#include "grid/mesh.h"

/* The cells of one row that open east, and those that open up or down as the algorithm has it. */
typedef struct {
    uint64_t east[MAZE_MAX_SIDE / 64 + 1];
    uint64_t vertical[MAZE_MAX_SIDE / 64 + 1];
} RowBits;

/* The row's number in the whole maze. */
static inline uint64_t row_number(const Carving *carving, int32_t y) {
    return (uint64_t)(carving->from_row + y);
}

/* Neither the top row of a maze nor the row past its bottom opens north. A window has no bottom. */
static inline bool row_opens_north(const Carving *carving, int32_t y) {
    return row_number(carving, y) > 0 && (y < carving->grid->rows || carving->is_window);
}

/* Among the 64 cells from x, those that have a neighbour to the east. */
static inline uint64_t cells_before_last(uint32_t width, uint32_t x) {
    return low_bits(width - 1 - x);
}

/* Spills zeros into the slots after the row, so rows must be written from the top down. */
static ALWAYS_INLINE void write_row(const Grid *grid, int32_t y, const uint64_t *east,
                                    const uint64_t *north, const uint64_t *south) {
    uint8_t *cells = grid->open + grid->first + (size_t)y * grid->stride;
    uint64_t from_west = 0;
    for (size_t x = 0, width = (size_t)grid->width; x < width; x += 64) {
        uint64_t easts = east[x / 64];
        uint64_t norths = north[x / 64];
        uint64_t souths = south[x / 64];
        for (size_t i = 0; i < MIN_OF(width - x, 64); i += 8) {
            uint64_t to_east = bits_to_bytes(easts >> i);
            uint64_t to_west = to_east << 8 | from_west;
            from_west = to_east >> 56;
            store_word(cells + x + i, bits_to_bytes(norths >> i) << NORTH | to_east << EAST |
                                          bits_to_bytes(souths >> i) << SOUTH | to_west << WEST);
        }
    }
}

/* Stamps the passages on one side of some cells in a row, from west to east. */
static inline void stamp_row(Mesh mesh, Row cells, unsigned side) {
    for (int32_t x = 0; x < cells.length; x++) {
        mesh_stamp_if_open(mesh, cells.first + (Cell)x, side);
    }
}
