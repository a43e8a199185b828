/* The sides of cells as they lie in a picture, where a link need not lead to the cell beside. */
#pragma once

#include "draw/shapes/geometry.h"
#include "grid/mesh.h"

/* One side of one cell, seen from within. */
typedef struct {
    Cell cell;
    unsigned side;
} Face;

typedef enum {
    FACE_WALL,
    FACE_PASSAGE,
    FACE_TUNNEL, /* it leads under the crossing beside it */
    FACE_GAP     /* it leads out of the maze, if only to come in again elsewhere */
} FaceKind;

static inline bool faces_equal(Face one, Face other) {
    return one.cell == other.cell && one.side == other.side;
}

static inline bool face_is_in(const uint8_t *sides, Face face) {
    return sides[face.cell] >> face.side & 1;
}

static inline void face_add_to(uint8_t *sides, Face face) {
    sides[face.cell] |= (uint8_t)(1U << face.side);
}

/* The same side, from the cell that lies behind it. That is NO_CELL on the border. */
static inline Face face_behind(const Grid *grid, Face face) {
    if (grid->stride == 0) {
        Mesh mesh = mesh_as(grid, NEIGHBOR_TABLE);
        Cell cell = mesh_neighbor(mesh, face.cell, face.side);
        return (Face){face_is_in(grid->links, face) ? cell : NO_CELL,
                      mesh_facing(mesh, face.cell, face.side)};
    }
    Cell slot = face.cell + (Cell)grid->step[face.side];
    unsigned half_turn = grid->side_count / 2;
    return (Face){grid_has(grid, slot) ? slot : NO_CELL,
                  face.side < half_turn ? face.side + half_turn : face.side - half_turn};
}

static inline FaceKind face_kind(const Grid *grid, Face face) {
    if (!face_is_in(grid->open, face)) {
        return FACE_WALL;
    }
    Face behind = face_behind(grid, face);
    if (behind.cell == NO_CELL) {
        return FACE_GAP;
    }
    return face_is_in(grid->open, behind) ? FACE_PASSAGE : FACE_TUNNEL;
}
