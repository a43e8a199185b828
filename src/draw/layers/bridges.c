#include "draw/layers/bridges.h"

#include "draw/curves/faces.h"
#include "draw/vector.h"

/* From a crossing's centre: along its upper passage, and across it towards one side. */
static Point place_on(const Scene *scene, Face side, double along, double across) {
    const Grid *grid = &scene->maze->grid;
    Position step = position_beside((Position){0, 0}, side.side);
    Point outward = {step.x, step.y};
    Point center = scene->geometry->center(grid, grid_position(grid, side.cell));
    return moved(moved(center, outward, across), left_of(outward), along);
}

static Face first_rail(const Grid *grid, Cell crossing) {
    return (Face){crossing, EAST + SOUTH - grid_crossing_top(grid, crossing)};
}

static Face opposite(Face face) {
    return (Face){face.cell, face.side ^ 2};
}

/* The lower passage's walls end against the rail, which runs on past them and so lies on top. */
static void trace_rail(const Scene *scene, Face side, Pen *pen) {
    double inset = scene->frame.curves.inset;
    double rail = 0.5 - inset;
    pen_segment(pen, place_on(scene, side, -0.5, 0.5), place_on(scene, side, -0.5, rail));
    pen_segment(pen, place_on(scene, side, 0.5, 0.5), place_on(scene, side, 0.5, rail));
    pen_segment(pen, place_on(scene, side, -0.5 - inset, rail),
                place_on(scene, side, 0.5 + inset, rail));
}

void bridges_trace(const Scene *scene, Pen *pen) {
    Crossings crossings = scene->maze->crossings;
    for (uint32_t i = 0; i < crossings.count; i++) {
        Face side = first_rail(&scene->maze->grid, crossings.items[i].cell);
        trace_rail(scene, side, pen);
        trace_rail(scene, opposite(side), pen);
    }
}

uint64_t most_bridge_lines(const Blueprint *blueprint) {
    return blueprint->spec.weave > 0 ? 6 * (uint64_t)most_crossings(&blueprint->plan) : 0;
}

static void trace_strip(const Scene *scene, Face side, double from, double to, Pen *pen) {
    const Point corners[] = {place_on(scene, side, 0.5, from), place_on(scene, side, 0.5, to),
                             place_on(scene, side, -0.5, to), place_on(scene, side, -0.5, from)};
    pen_polygon(pen, corners, COUNT_OF(corners));
}

bool bridge_trace_floor(const Scene *scene, Cell cell, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    double rail = 0.5 - scene->frame.curves.inset;
    if (grid_is_crossing(grid, cell)) {
        trace_strip(scene, first_rail(grid, cell), -rail, rail, pen);
        return true;
    }
    for (Face face = {cell, NORTH}; scene->maze->crossings.count > 0 && face.side <= WEST;
         face.side++) {
        if (face_kind(grid, face) == FACE_TUNNEL) {
            trace_strip(scene, face_behind(grid, face), rail, 0.5, pen);
        }
    }
    return false;
}
