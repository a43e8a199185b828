/* Where the cells of each shape lie. Lengths are in cells, with y pointing down. */
#pragma once

#include "draw/pen.h"
#include "grid/shape.h"

typedef enum {
    WALLS_UPRIGHT, /* along whole rows and columns, and so along whole pixels */
    WALLS_SLANTED,
    WALLS_CURVED
} WallKind;

typedef struct {
    const Shape *shape;
    WallKind wall_kind;
    unsigned walls_per_cell; /* at most, in a maze whose cells all hang together */
    double clearance;        /* the width of the largest disc that fits any cell */
    double narrowest;        /* the same, or the narrowest way between two walls if that is less */

    Point (*extent)(const Grid *plan);
    Point (*center)(const Grid *grid, Position cell);
    Point (*outer_door)(const Grid *grid, Position cell, unsigned side);
    void (*trace_cell)(const Grid *grid, Position cell, Pen *pen);

    /* From the cell's centre, through a side, to the centre of what lies beside it. */
    void (*trace_step)(const Grid *grid, Position cell, unsigned side, Pen *pen);

    /* Upright walls have none: they are read from their posts. */
    void (*trace_walls)(const Grid *grid, Pen *pen);
} Geometry;

extern const Geometry square_geometry, hex_geometry, triangle_geometry, circle_geometry;

const Geometry *geometry_of(const Grid *plan);
