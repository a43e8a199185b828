/* All that differs between square, hexagonal, triangular and circular mazes. */
#pragma once

#include "grid/grid.h"
#include "grid/pen.h"

/* Places that ends and random walks are measured from. */
typedef enum {
    LANDMARK_TOP_LEFT,
    LANDMARK_BOTTOM_RIGHT,
    LANDMARK_WEST,
    LANDMARK_EAST,
    LANDMARK_TOP,
    LANDMARK_MIDDLE,
    LANDMARK_COUNT
} Landmark;

/* The ways in which an end prefers to cut the outer wall. */
typedef enum {
    GAP_START,
    GAP_END,
    GAP_WEST,
    GAP_EAST,
    GAP_COUNT
} Gap;

/* What read_walls() gives for a masked cell. */
enum {
    WALLS_MASKED = ALL_SIDES + 1
};

struct Shape {
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *adjective;
    const char *legend[MAX_SIDES + 1]; /* the names of the wall bits, ended by NULL */
    uint8_t gap_order[GAP_COUNT][MAX_SIDES];
    bool takes_masks;
    bool staggered;        /* odd rows sit half a cell to the right */
    double clearance;      /* the width of the largest disc that fits any cell, in cells */
    unsigned walk_percent; /* the time that a random walk takes, against squares */

    /* Structure. Integers only: these decide walls. */
    void (*plan)(Grid *grid, int32_t width, int32_t height);
    void (*link)(Grid *grid);
    const char *(*why_disconnected)(const Grid *plan); /* optional; NULL if all is well */
    Row (*row)(const Grid *grid, int32_t y);
    Position (*position)(const Grid *grid, Cell cell);
    Position (*landmark)(const Grid *grid, Landmark landmark);
    unsigned (*sides)(const Grid *grid, Cell cell);
    void (*read_walls)(const Grid *grid, Row cells, uint8_t *walls);

    /* Geometry, in cells. */
    Point (*extent)(const Grid *plan);
    Point (*center)(const Grid *grid, Position cell);
    Point (*outer_door)(const Grid *grid, Position cell, unsigned side);
    void (*trace_cell)(const Grid *grid, Position cell, Pen *pen);
    void (*trace_step)(const Grid *grid, Position from, Position to, Pen *pen);
    void (*trace_walls)(const Grid *grid, Pen *pen); /* squares are drawn from their posts */
};

extern const Shape square_shape, hex_shape, triangle_shape, circle_shape;

/* The table of shapes. Both return NULL if there is no such shape. */
const Shape *shape_at(unsigned index);
const Shape *shape_named(const char *name);

static inline bool grid_is_square(const Grid *grid) {
    return grid->shape == &square_shape;
}
