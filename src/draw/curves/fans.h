/* On a lattice, the faces round a post lie at fixed offsets, so they can be read all at once. */
#pragma once

#include "draw/curves/faces.h"

/* What one passes in turning about the post at one end of a face. The last is that face's back. */
typedef struct {
    unsigned count;        /* 0 until it is learnt */
    Face faces[MAX_SIDES]; /* whose cells are offsets from the face's own */
    uint8_t bearings[MAX_SIDES];
} Fan;

static inline RARELY_CALLED void fan_learn(Fan *fan, const Scene *scene, Face from,
                                           Turning turning) {
    Face face = from;
    do {
        face = face_after(scene, face, ALL_SIDES, turning);
        fan->bearings[fan->count] = (uint8_t)face_bearing(scene, face);
        fan->faces[fan->count++] = (Face){face.cell - from.cell, face.side};
        face = face_across(&scene->maze->grid, face);
    } while (!faces_equal(face, from));
}

static inline Face fan_face(const Fan *fan, Cell cell, unsigned index) {
    return (Face){cell + fan->faces[index].cell, fan->faces[index].side};
}

/* A bit for each face that is a wall. None if the border, a fill or a crossing touches the post. */
static ALWAYS_INLINE unsigned fan_walls(const Fan *fan, unsigned count, const Grid *grid,
                                        Cell cell) {
    unsigned doors = 0;
    unsigned unusual = 0;
    UNROLL
    for (unsigned i = 0; i < count; i++) {
        Face face = fan_face(fan, cell, i);
        doors |= i + 1 < count ? (unsigned)face_is_in(grid->open, face) << i : 0;
        unusual |= grid->links[face.cell] ^ (unsigned)IS_CELL;
    }
    return unusual & (IS_CELL | IS_CROSSING) ? 0 : doors ^ ((1U << count) - 1);
}
