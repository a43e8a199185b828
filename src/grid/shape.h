/* How square, hexagonal, triangular and circular cells link. draw/shapes has where they lie. */
#pragma once

#include "grid/cells.h"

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

/* The middle of a cell, with y pointing down. */
typedef struct {
    int32_t x, y;
} Place;

enum {
    PLACE_UNIT = 256,   /* from one square, hexagon or ring to the next; a triangle's side */
    PLACE_SLANTED = 222 /* from one row of hexagons or triangles to the next */
};

/* In one direction, n cells span n steps and one overhang. A square's side is 10,000. */
typedef struct {
    int32_t step, overhang;
} Pitch;

/* How much room a grid gives a maze. */
typedef struct {
    uint32_t cells;
    uint32_t span;  /* some two cells have no path of fewer cells between them */
    uint32_t loops; /* the walls that a perfect maze leaves standing between cells */
} Extent;

/* Part of a row. It may lie off the grid, and is empty unless its length is above 0. */
typedef struct {
    int32_t x, length;
} Stretch;

struct Shape {
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *adjective;
    const char *legend[MAX_SIDES + 1]; /* the names of the wall bits, ended by NULL */
    uint8_t gap_order[GAP_COUNT][MAX_SIDES];
    bool takes_masks;
    bool has_square_cells;         /* so text and tiles can show it */
    bool staggered;                /* odd rows sit half a cell to the right */
    double ohms_across, ohms_down; /* of a square patch of cells, if each link is one ohm */

    /* Integers only: these decide walls. */
    Pitch across, down;
    void (*plan)(Grid *grid, int32_t width, int32_t height);
    void (*link)(Grid *grid);
    const char *(*why_disconnected)(const Grid *plan); /* optional; NULL if all is well */
    Extent (*extent)(const Grid *plan);
    Row (*row)(const Grid *grid, int32_t y);
    Position (*position)(const Grid *grid, Cell cell);
    Place (*place)(const Grid *grid, Position cell);
    Position (*landmark)(const Grid *grid, Landmark landmark);
    /* Row y of a hub round the middle cell, with so many rims of the cells that touch it. */
    Stretch (*hub_row)(const Grid *plan, int32_t across, int32_t rims, int32_t y);
    unsigned (*sides)(const Grid *grid, Cell cell);
    void (*read_walls)(const Grid *grid, Row cells, uint8_t *walls);
};

extern const Shape square_shape, hex_shape, triangle_shape, circle_shape;

/* The table of shapes. Both return NULL if there is no such shape. */
const Shape *shape_at(unsigned index);
const Shape *shape_named(const char *name);

/* Square cells that each link to those beside them, as algorithms that work by rows assume. */
static inline bool grid_is_plain(const Grid *grid) {
    return grid->shape->has_square_cells && grid->topology == LATTICE_4;
}
