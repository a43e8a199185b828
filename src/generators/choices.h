/* Opening one wall of every cell at once, given a byte for each slot with a side in its low bits.
 */
#pragma once

#include "grid/mesh.h"

static ALWAYS_INLINE unsigned chosen_side(const uint8_t *choices, ptrdiff_t cell) {
    return choices[cell] & 7;
}

/* On a lattice, whether the neighbour on this side chose the wall between. */
static ALWAYS_INLINE bool neighbor_chose(Mesh mesh, const uint8_t *choices, ptrdiff_t cell,
                                         unsigned side) {
    return chosen_side(choices, cell + mesh_step(mesh, side)) == mesh_facing(mesh, 0, side);
}

/* On a lattice, where it vectorises. Closes all other walls. NO_SIDE chooses none. */
static ALWAYS_INLINE void open_chosen_walls(Mesh mesh, const Grid *grid,
                                            const uint8_t *restrict choices,
                                            uint8_t *restrict open) {
    for (ptrdiff_t cell = grid->first, end = grid_round_end(grid); cell < end; cell++) {
        uint8_t sides = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            bool ours = chosen_side(choices, cell) == side;
            bool theirs = neighbor_chose(mesh, choices, cell, side);
            sides |= (uint8_t)(ours || theirs ? 1U << side : 0);
        }
        open[cell] = sides;
    }
}
