/* Where the rounded look curves its walls, and the floors and fills that follow them. */
#pragma once

#include "draw/curves/course.h"
#include "draw/layers/layer.h"

/* Turns about the post at one end of a side, through passages, to the first side that is none. */
static ALWAYS_INLINE Face next_barrier(const Scene *scene, Face from, Turning turning) {
    const Grid *grid = &scene->maze->grid;
    Face face = face_after(scene, from, ALL_SIDES, turning);
    while (face_kind(grid, face) == FACE_PASSAGE) {
        Face behind = face_behind(grid, face);
        if (faces_equal(behind, from)) {
            break;
        }
        face = face_after(scene, behind, ALL_SIDES, turning);
    }
    return face;
}

/* The sides of a crossing are drawn as a bridge. */
static inline bool is_wall(const Grid *grid, Face face) {
    return !face_is_in(grid->open, face) && !grid_is_crossing(grid, face.cell);
}

/* Whether no third wall meets these two, of which `next` follows `face` with the clock. */
static ALWAYS_INLINE bool meet_alone(const Scene *scene, Face face, Face next) {
    const Grid *grid = &scene->maze->grid;
    if (!is_wall(grid, face) || !is_wall(grid, next)) {
        return false;
    }
    if (is_lattice(scene->geometry) && face_bearing(scene, face) == face_bearing(scene, next)) {
        return false; /* straight on, so it makes no difference */
    }
    Face back = face_behind(grid, face);
    Face next_back = face_behind(grid, next);
    if (back.cell == NO_CELL || next_back.cell == NO_CELL) {
        return back.cell == next_back.cell;
    }
    return !faces_equal(back, next) &&
           faces_equal(next_barrier(scene, next_back, WITH_CLOCK), back);
}

static inline Waypoint beginning_of(const Scene *scene, Face face) {
    return face_end(scene, face_after(scene, face, ALL_SIDES, AGAINST_CLOCK));
}

static inline double bend_reach(const Scene *scene) {
    return scene->geometry->shortest_wall / 2;
}

void trace_rounded_floor(const Scene *scene, Cell cell, Pen *pen);
void draw_rounded_fills(const Scene *scene, Canvas *canvas);
