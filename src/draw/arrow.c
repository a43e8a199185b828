#include "draw/arrow.h"

#include "base/compiler.h"
#include "draw/vector.h"

Point gap_outward(const Grid *grid, End end) {
    const Geometry *geometry = geometry_of(grid);
    Position cell = grid_position(grid, end.cell);
    return heading(geometry->center(grid, cell), geometry->outer_door(grid, cell, end.gap));
}

Arrow arrow_at_gap(const Scene *scene, End end, Role role, double length, double space) {
    const Grid *grid = &scene->maze->grid;
    Position cell = grid_position(grid, end.cell);
    Point door = scene->geometry->outer_door(grid, cell, end.gap);
    Point outward = gap_outward(grid, end);
    double outside = scene->frame.curves.rim + scene->style->wall / 2.0 / scene->frame.cells.scale;
    Placement cells = placed_within(scene->placement, scene->frame.cells);
    Point near = moved(placed(cells, moved(door, outward, outside)), outward, space);
    return (Arrow){near, moved(near, outward, length), outward, role};
}

void arrow_draw(const Scene *scene, Canvas *canvas, Arrow arrow) {
    Point tail = arrow.role == ROLE_START ? arrow.far : arrow.near;
    Point shaft = from_to(tail, arrow.role == ROLE_START ? arrow.near : arrow.far);
    Point outline[] = {{0, 0.07}, {0.55, 0.07},         {0.55, ARROW_REACH},
                       {1, 0},    {0.55, -ARROW_REACH}, {0.55, -0.07},
                       {0, -0.07}};
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        outline[i] = moved(moved(tail, shaft, outline[i].x), left_of(shaft), outline[i].y);
    }
    Ink ink = {
        .color = scene->palette.colors[arrow.role], .role = arrow.role, .placement = IN_PLACE};
    Pen pen = canvas_begin(canvas, ink);
    pen_polygon(&pen, outline, COUNT_OF(outline));
    canvas_end(canvas, &pen);
}
