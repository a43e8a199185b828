/*
 * The grid as graph algorithms see it: cells and sides, with no coordinates.
 *
 * An algorithm is written once, as an ALWAYS_INLINE function of a Mesh, and called through
 * WITH_MESH. The compiler then makes a copy for each topology, in which the tests below are gone.
 */
#pragma once

#include "base/bits.h"
#include "base/compiler.h"
#include "base/random.h"
#include "grid/grid.h"

/* Passed by value, so that storing to a cell cannot be thought to change these pointers. */
typedef struct {
    Topology topology;
    const uint8_t *links;
    uint8_t *open;
    const uint32_t *table;
    const int32_t *step;
    ptrdiff_t stride;
    Timeline *timeline; /* NULL unless it is timed */
} Mesh;

static ALWAYS_INLINE Mesh mesh_as(const Grid *grid, Topology topology) {
    return (Mesh){topology, grid->links, grid->open, grid->table, grid->step, grid->stride, NULL};
}

/* For code that is not worth a copy for each topology. */
static inline Mesh mesh_of(const Grid *grid) {
    return mesh_as(grid, grid->topology);
}

/* The same, but it stamps each passage that it carves, if the grid has a timeline. */
static inline Mesh mesh_timed(const Grid *grid) {
    Mesh mesh = mesh_of(grid);
    mesh.timeline = grid->timeline;
    return mesh;
}

#define WITH_MESH(grid, function, ...)                                                             \
    ((grid)->topology == LATTICE_4   ? function(mesh_as(grid, LATTICE_4), __VA_ARGS__)             \
     : (grid)->topology == LATTICE_6 ? function(mesh_as(grid, LATTICE_6), __VA_ARGS__)             \
                                     : function(mesh_as(grid, NEIGHBOR_TABLE), __VA_ARGS__))

/* The same, for a function that is never given a table. */
#define WITH_LATTICE(grid, function, ...)                                                          \
    ((grid)->topology == LATTICE_4 ? function(mesh_as(grid, LATTICE_4), __VA_ARGS__)               \
                                   : function(mesh_as(grid, LATTICE_6), __VA_ARGS__))

static ALWAYS_INLINE unsigned mesh_sides(Mesh mesh) {
    return mesh.topology == LATTICE_4 ? 4 : MAX_SIDES;
}

/* On a lattice, the slots to a neighbour. A side known when compiling needs no look-up. */
static ALWAYS_INLINE ptrdiff_t mesh_step(Mesh mesh, unsigned side) {
    if (!__builtin_constant_p(side)) {
        return mesh.step[side];
    }
    ptrdiff_t down = mesh.stride;
    const ptrdiff_t square_steps[MAX_SIDES] = {-down, 1, down, -1};
    const ptrdiff_t hex_steps[MAX_SIDES] = {-down, 1, down + 1, down, -1, -down - 1};
    return mesh.topology == LATTICE_4 ? square_steps[side] : hex_steps[side];
}

/* Where there is no link this is still a valid slot, but not a neighbour. */
static ALWAYS_INLINE Cell mesh_neighbor(Mesh mesh, Cell cell, unsigned side) {
    if (mesh.topology == NEIGHBOR_TABLE) {
        return mesh.table[(size_t)cell * MAX_SIDES + side] >> 3;
    }
    return cell + (Cell)mesh_step(mesh, side);
}

/* The side on which that neighbour sees `cell`. */
static ALWAYS_INLINE unsigned mesh_facing(Mesh mesh, Cell cell, unsigned side) {
    if (mesh.topology == NEIGHBOR_TABLE) {
        return mesh.table[(size_t)cell * MAX_SIDES + side] & 7;
    }
    if (mesh.topology == LATTICE_4) {
        return side ^ 2;
    }
    return side < 3 ? side + 3 : side - 3;
}

/* Starts to fetch a slot's neighbours, as a large table lies outside the CPU's caches. */
static ALWAYS_INLINE void mesh_prefetch(Mesh mesh, Cell slot) {
    if (mesh.topology == NEIGHBOR_TABLE) {
        __builtin_prefetch(mesh.table + (size_t)slot * MAX_SIDES);
        __builtin_prefetch(mesh.table + (size_t)slot * MAX_SIDES + MAX_SIDES - 1);
    }
}

enum {
    CACHED_TABLE_SLOTS = 1 << 15,
    PREFETCHED_ROWS = 3
};

/* The same for the rows on both sides of a cell, where a path from it may soon be. */
static ALWAYS_INLINE void mesh_prefetch_around(Mesh mesh, const Grid *grid, Cell cell) {
    if (mesh.topology != NEIGHBOR_TABLE || grid->slots <= CACHED_TABLE_SLOTS) {
        return;
    }
    /* A circle has no stride, but its side 0 leads to the row before. */
    ptrdiff_t down = mesh.stride ? mesh.stride : (ptrdiff_t)cell - mesh_neighbor(mesh, cell, 0);
    const uint32_t *middle = mesh.table + (size_t)cell * MAX_SIDES + MAX_SIDES / 2;
    UNROLL
    for (ptrdiff_t rows = 1; rows <= PREFETCHED_ROWS; rows++) {
        __builtin_prefetch(middle - rows * down * MAX_SIDES);
        __builtin_prefetch(middle + rows * down * MAX_SIDES);
    }
}

/* Notes when the work on a linked side was done, from this cell. The mesh must be timed. */
static inline void mesh_stamp(Mesh mesh, Cell cell, unsigned side, uint32_t time) {
    Cell neighbor = mesh_neighbor(mesh, cell, side);
    *timeline_stamp(mesh.timeline, cell, side) = (TimeStamp){time, true};
    *timeline_stamp(mesh.timeline, neighbor, mesh_facing(mesh, cell, side)) =
        (TimeStamp){time, false};
}

/* The same for a passage, at the next moment. A wall or a gap is passed over. */
static inline void mesh_stamp_if_open(Mesh mesh, Cell cell, unsigned side) {
    if ((mesh.open[cell] & mesh.links[cell]) >> side & 1) {
        mesh_stamp(mesh, cell, side, ++mesh.timeline->now);
    }
}

/* Removes the wall on a linked side, and returns the cell behind it. */
static ALWAYS_INLINE Cell mesh_carve(Mesh mesh, Cell cell, unsigned side) {
    Cell neighbor = mesh_neighbor(mesh, cell, side);
    unsigned facing = mesh_facing(mesh, cell, side);
    mesh.open[cell] |= (uint8_t)(1U << side);
    mesh.open[neighbor] |= (uint8_t)(1U << facing);
    if (mesh.timeline) {
        mesh_stamp(mesh, cell, side, ++mesh.timeline->now);
    }
    return neighbor;
}

/* A byte for each slot that is either FLAGGED or 0. */
enum {
    FLAGGED = 0xff
};

/* The linked sides whose neighbour is flagged. */
static ALWAYS_INLINE unsigned mesh_flagged_sides(Mesh mesh, Cell cell, const uint8_t *flags) {
    unsigned sides = 0;
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        sides |= flags[mesh_neighbor(mesh, cell, side)] & (1U << side);
    }
    return sides & mesh.links[cell];
}

/* One of a set of sides, uniformly: the n-th, where n = random_below(word, their number). */
static ALWAYS_INLINE unsigned random_side(Mesh mesh, unsigned sides, uint64_t word) {
    if (mesh.topology == LATTICE_4) {
        /* For each twelfth of the range, the answer for all 16 sets, so that little waits on it. */
        static const uint32_t answers[12] = {0x12131210, 0x12131210, 0x12131210, 0x52131210,
                                             0x6a535210, 0x6a535210, 0xab7f6a50, 0xab7f6a50,
                                             0xbfffaa50, 0xffffaa50, 0xffffaa50, 0xffffaa50};
        return (answers[random_below(word, 12)] >> (2 * sides)) & 3;
    }
    /* The members of each set, one to a hex digit, lowest first from the right. */
    static const uint32_t members[ALL_SIDES + 1] = {
        0x0,    0x0,     0x1,     0x10,     0x2,    0x20,    0x21,   0x210,   0x3,    0x30,
        0x31,   0x310,   0x32,    0x320,    0x321,  0x3210,  0x4,    0x40,    0x41,   0x410,
        0x42,   0x420,   0x421,   0x4210,   0x43,   0x430,   0x431,  0x4310,  0x432,  0x4320,
        0x4321, 0x43210, 0x5,     0x50,     0x51,   0x510,   0x52,   0x520,   0x521,  0x5210,
        0x53,   0x530,   0x531,   0x5310,   0x532,  0x5320,  0x5321, 0x53210, 0x54,   0x540,
        0x541,  0x5410,  0x542,   0x5420,   0x5421, 0x54210, 0x543,  0x5430,  0x5431, 0x54310,
        0x5432, 0x54320, 0x54321, 0x543210,
    };
    return (members[sides] >> (4 * random_below(word, count_bits(sides)))) & 7;
}
