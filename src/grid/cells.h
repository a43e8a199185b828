/*
 * Cells, and the walls between them.
 *
 * A cell is an index into two byte arrays with a bit for each side: `links` (a neighbour lies
 * that way) and `open` (no wall stands there). Not every slot is a cell. Empty slots surround the
 * rows and stand in for masked cells, so code may look at any side of any cell without a bounds
 * test. A side that is open but not linked is a gap in the outer wall.
 */
#pragma once

#include "base/arena.h"
#include "base/bits.h"
#include "base/random.h"
#include "grid/timeline.h"

#include <maze/maze.h>

typedef uint32_t Cell;
typedef maze_position Position;
typedef struct Shape Shape;

#define NO_CELL UINT32_MAX

enum {
    MAX_SIDES = 6,
    ALL_SIDES = (1 << MAX_SIDES) - 1,
    NO_SIDE = 7,
    IS_CROSSING = 0x40, /* in `links` */
    IS_CELL = 0x80      /* in `links` */
};

/* On a lattice, loops handle this many cells at a time, and so pass the row below the last. */
enum {
    OVERRUN_SLOTS = 16
};

/* The sides of squares and triangles. Side s is bit 1 << s. */
enum {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

/* The sides of hexagons. */
enum {
    HEX_NE,
    HEX_E,
    HEX_SE,
    HEX_SW,
    HEX_W,
    HEX_NW
};

/* What a slot is for. A link may still lead to a filled one, always through a wall. */
typedef enum {
    USE_PASSAGE, /* or no cell at all */
    USE_ROOM,
    USE_HUB,
    USE_FILLED /* it was a cell, and is now solid */
} Use;

/* How neighbours are found. On a lattice, sides run clockwise and each has a fixed index step. */
typedef enum {
    LATTICE_4,
    LATTICE_6,
    NEIGHBOR_TABLE
} Topology;

typedef struct {
    /* Known from the shape and size alone. */
    const Shape *shape;
    Topology topology;
    unsigned side_count;
    int32_t width, rows;
    uint32_t stride;         /* lattices: slots from one row to the next */
    int32_t step[MAX_SIDES]; /* lattices: slots to the neighbour on each side */
    Cell first, end;         /* every cell lies in [first, end) */
    uint32_t slots;
    uint32_t cell_count;
    maze_wrap wrap; /* squares only */

    /* Set by grid_build(). */
    uint8_t *links;
    uint8_t *open;
    uint8_t *hole_sides; /* masks only: sides that face an enclosed hole */
    uint8_t *uses;       /* a Use for each slot; NULL without rooms, a hub or pruning */
    uint32_t *table;     /* MAX_SIDES table_entry() values a cell; itself where it has no link */
    Timeline *timeline;  /* or NULL */
} Grid;

typedef struct {
    Cell first;
    int32_t length;
} Row;

/* A neighbour, and the side on which it sees us. */
static inline uint32_t table_entry(Cell neighbor, unsigned facing_side) {
    return neighbor << 3 | facing_side;
}

static inline TimeStamp *timeline_stamp(const Timeline *timeline, Cell cell, unsigned side) {
    return &timeline->stamps[(size_t)cell * MAX_SIDES + side];
}
