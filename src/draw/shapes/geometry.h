/* Where the cells of each shape lie. Lengths are in cells, with y pointing down. */
#pragma once

#include "base/bits.h"
#include "draw/strokes.h"
#include "grid/grid.h"

typedef enum {
    WALLS_UPRIGHT, /* along whole rows and columns, and so along whole pixels */
    WALLS_SLANTED,
    WALLS_CURVED
} WallKind;

typedef enum {
    WITH_CLOCK,
    AGAINST_CLOCK
} Turning;

/* A point on a line, and how the line gets there. */
typedef struct {
    Point at;
    bool is_along_ring;
} Waypoint;

typedef struct {
    Waypoint points[3];
    unsigned count;
} Way;

typedef struct {
    const Shape *shape;
    WallKind wall_kind;
    unsigned walls_per_cell; /* at most, in a maze whose cells all hang together */
    double clearance;        /* the width of the largest disc that fits any cell */
    double narrowest;        /* of the ways between two walls */
    double shortest_wall;
    double corridor; /* half a corridor's width */
    double rim;      /* from the border to the line round the corridors */

    Point (*extent)(const Grid *plan);
    Point (*center)(const Grid *grid, Position cell);
    Point (*outer_door)(const Grid *grid, Position cell, unsigned side);
    void (*trace_cell)(const Grid *grid, Position cell, Pen *pen);

    /* From the cell's centre, through a side, to the centre of what lies beside it. */
    void (*trace_step)(const Grid *grid, Position cell, unsigned side, Pen *pen);

    /* The post at which a side ends, going round the cell with the clock. */
    Waypoint (*side_end)(const Grid *grid, Position cell, unsigned side);

    /* A lattice's sides are numbered with the clock. These are those of an even and an odd slot. */
    uint8_t lattice_sides[2];

    /* Any other shape has the following instead. `among` is a set of sides. */
    unsigned (*sides)(const Grid *grid, Cell cell);
    unsigned (*next_side)(const Grid *grid, Cell cell, unsigned side, unsigned among,
                          Turning turning);
    Way (*way_through)(const Grid *grid, Position cell, unsigned in, unsigned out, /* or NO_SIDE */
                       bool is_shortcut);

    /* Curved walls are traced and slanted ones listed. Upright ones are read from their posts. */
    void (*trace_walls)(const Grid *grid, Pen *pen);
    Stroke *(*list_walls)(const Grid *grid, const uint8_t *earlier_walls, Strokes *strokes,
                          Stroke *next);
    Point grain;
} Geometry;

extern const Geometry square_geometry, hex_geometry, triangle_geometry, circle_geometry;

const Geometry *geometry_of(const Grid *plan);

static inline bool is_lattice(const Geometry *geometry) {
    return geometry->lattice_sides[0] != 0;
}

/* The next in the set `among`, where sides are numbered with the clock. */
static inline unsigned next_numbered_side(unsigned side, unsigned among, Turning turning) {
    unsigned twice = among | among << 8; /* so that going round needs no branch */
    if (turning == WITH_CLOCK) {
        return lowest_bit(twice & ~1U << side) % 8;
    }
    return highest_bit(twice & ((1U << (side + 8)) - 1)) % 8;
}
