/* The sides of cells as they lie in a picture, where a link need not lead to the cell beside. */
#pragma once

#include "draw/scene.h"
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

/* On a lattice, the same side from the slot behind it, which may be empty. */
static inline Face face_across(const Grid *grid, Face face) {
    unsigned half_turn = grid->side_count / 2;
    return (Face){face.cell + (Cell)grid->step[face.side],
                  face.side < half_turn ? face.side + half_turn : face.side - half_turn};
}

/* The same side, from the cell or filled cell that lies behind it. That is NO_CELL on the border.
 */
static inline Face face_adjoining(const Grid *grid, Face face) {
    if (grid->stride == 0) {
        Mesh mesh = mesh_as(grid, NEIGHBOR_TABLE);
        Cell cell = mesh_neighbor(mesh, face.cell, face.side);
        return (Face){cell != face.cell ? cell : NO_CELL, mesh_facing(mesh, face.cell, face.side)};
    }
    Face across = face_across(grid, face);
    return grid_had(grid, across.cell) ? across : (Face){NO_CELL, across.side};
}

/* The same, where a filled cell counts as none. */
static inline Face face_behind(const Grid *grid, Face face) {
    Face behind = face_adjoining(grid, face);
    return behind.cell != NO_CELL && grid_has(grid, behind.cell) ? behind
                                                                 : (Face){NO_CELL, behind.side};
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

static inline unsigned sides_of(const Scene *scene, Cell cell) {
    const Geometry *geometry = scene->geometry;
    return is_lattice(geometry) ? geometry->lattice_sides[cell % 2]
                                : geometry->sides(&scene->maze->grid, cell);
}

/* The same cell's next side among a set, which may be this one again. */
static inline Face face_after(const Scene *scene, Face face, unsigned among, Turning turning) {
    const Geometry *geometry = scene->geometry;
    face.side = is_lattice(geometry)
                    ? next_numbered_side(face.side, among & sides_of(scene, face.cell), turning)
                    : geometry->next_side(&scene->maze->grid, face.cell, face.side, among, turning);
    return face;
}

/* The post at which it ends, going round its cell with the clock. */
static inline Waypoint face_end(const Scene *scene, Face face) {
    const Grid *grid = &scene->maze->grid;
    return scene->geometry->side_end(grid, grid_position(grid, face.cell), face.side);
}

enum {
    BEARINGS = 8
};

/* On a lattice, the same for all faces that look the same way. Triangles have two of each side. */
static inline unsigned face_bearing(const Scene *scene, Face face) {
    const uint8_t *sides = scene->geometry->lattice_sides;
    return face.side + 4 * (face.cell & (sides[0] != sides[1]));
}
