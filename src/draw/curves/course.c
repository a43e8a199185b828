#include "draw/curves/course.h"

#include "draw/layers/layer.h"

Waypoint course_door(const Scene *scene, Face face, double beyond) {
    const Grid *grid = &scene->maze->grid;
    const Geometry *geometry = scene->geometry;
    Position cell = grid_position(grid, face.cell);
    Point door = geometry->outer_door(grid, cell, face.side);
    if (beyond != 0) {
        door = moved(door, heading(geometry->center(grid, cell), door), beyond);
    }
    /* The way through a straight side of a curved cell runs along its ring. */
    bool is_curved = geometry->wall_kind == WALLS_CURVED;
    return (Waypoint){door, is_curved && !geometry->side_end(grid, cell, face.side).is_along_ring};
}

void course_through(const Scene *scene, Face in, unsigned out, bool is_shortcut, Verge *verge) {
    const Grid *grid = &scene->maze->grid;
    const Geometry *geometry = scene->geometry;
    Position cell = grid_position(grid, in.cell);
    if (is_lattice(geometry)) {
        verge_add(verge, (Waypoint){geometry->center(grid, cell), false});
        return;
    }
    Way way = geometry->way_through(grid, cell, in.side, out, is_shortcut);
    for (unsigned i = 0; i < way.count; i++) {
        verge_add(verge, way.points[i]);
    }
}

/* A little short of the rail, so that the solution is seen to go under it. */
static Waypoint break_point(const Scene *scene, Face face) {
    const Frame *frame = &scene->frame;
    double short_by = scene->style->wall / 2.0 + frame->path_width / 2.0 + frame->passage / 8;
    bool is_tunnel = face_kind(&scene->maze->grid, face) == FACE_TUNNEL;
    double beyond = frame->curves.inset - short_by / frame->cells.scale;
    return course_door(scene, face, is_tunnel ? MAX_OF(beyond, -0.4) : 0);
}

static bool breaks_after(const Scene *scene, uint32_t step) {
    Path path = scene->maze->solution;
    Face out = {path.cells[step], path.sides[step]};
    return out.side == NO_SIDE || face_kind(&scene->maze->grid, out) != FACE_PASSAGE;
}

/* Dashes begin anew in each piece, so pieces that draw themselves must take turns. */
static void begin_piece(const Scene *scene, Canvas *canvas, Trail *trail, uint32_t first) {
    trail_break(trail);
    if (!scene->style->animate || !canvas->cue) {
        return;
    }
    uint32_t length = scene->maze->solution.length;
    uint32_t end = first + 1;
    while (end < length && !breaks_after(scene, end - 1)) {
        end++;
    }
    pen_lift(trail->pen);
    canvas->cue(canvas, (double)first / length, (double)end / length);
}

void course_draw_solution(const Scene *scene, Canvas *canvas, double reach) {
    const Grid *grid = &scene->maze->grid;
    Path path = scene->maze->solution;
    if (path.length < 2) {
        return;
    }
    Pen pen = canvas_begin(canvas, ink_in_curves(scene, ROLE_PATH, scene->frame.path_width));
    Trail trail = trail_on(&pen, grid, scene->geometry);
    Verge line = {.trail = &trail, .inner_reach = reach};
    Face in = {path.cells[0], NO_SIDE};
    begin_piece(scene, canvas, &trail, 0);
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        Face out = {in.cell, path.sides[i]};
        course_through(scene, in, out.side, true, &line);
        if (out.side == NO_SIDE) {
            verge_end(&line);
            begin_piece(scene, canvas, &trail, i + 1);
            in = (Face){path.cells[i + 1], NO_SIDE};
            continue;
        }
        in = (Face){path.cells[i + 1], mesh_facing(mesh_of(grid), out.cell, out.side)};
        if (face_kind(grid, out) != FACE_PASSAGE) {
            verge_add(&line, break_point(scene, out));
            verge_end(&line);
            begin_piece(scene, canvas, &trail, i + 1);
            verge_add(&line, break_point(scene, in));
        }
    }
    course_through(scene, in, NO_SIDE, true, &line);
    verge_end(&line);
    canvas_end(canvas, &pen);
}
