#include "draw/book/labels.h"

#include "base/compiler.h"
#include "draw/book/lettering.h"

#include <math.h>

static const double label_size = 8;
static const double arrow_length = 11;

static Point on_page(const Scene *scene, Point in_cells) {
    return placed(scene->placement, placed(scene->frame.cells, in_cells));
}

static Ink page_ink(const Scene *scene, Role role) {
    return (Ink){.color = scene->palette.colors[role], .role = role, .placement = IN_PLACE};
}

static Point step_from(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static void draw_arrow(Canvas *canvas, Ink ink, Point tail, Point direction) {
    const Point across = {-direction.y, direction.x};
    Point outline[] = {{0, 0.7}, {6, 0.7},  {6, 3},   {arrow_length, 0},
                       {6, -3},  {6, -0.7}, {0, -0.7}};
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        outline[i] = step_from(step_from(tail, direction, outline[i].x), across, outline[i].y);
    }
    Pen pen = canvas_begin(canvas, ink);
    pen_polygon(&pen, outline, COUNT_OF(outline));
    canvas_end(canvas, &pen);
}

/* Slides a word sideways, off any cells on its line. It stays beside `anchor`, the arrow's end. */
static double clear_of_cells(const Scene *scene, Point baseline, double width, double anchor) {
    const Grid *grid = &scene->maze->grid;
    double reach = (scene->style->cell + scene->style->wall) * scene->placement.scale / 2 + 1.5;
    double middle = baseline.y - label_size / 3;
    double left = MIN_OF(baseline.x, anchor) - width;
    double right = MAX_OF(baseline.x, anchor) + 2 * width;
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        for (int32_t x = 0; x < row.length; x++) {
            Point center = on_page(scene, scene->geometry->center(grid, (Position){x, y}));
            if (fabs(center.y - middle) > reach + label_size / 3 ||
                !grid_has(grid, row.first + (Cell)x)) {
                continue;
            }
            if (center.x < anchor) {
                left = MAX_OF(left, center.x + reach);
            } else {
                right = MIN_OF(right, center.x - reach);
            }
        }
    }
    return right - left < width ? baseline.x : MAX_OF(left, MIN_OF(baseline.x, right - width));
}

/* An arrow through the gap in the outer wall, with a word at its outer end. */
static void label_gap(const Scene *scene, Canvas *canvas, Point center, Point door, Role role) {
    bool is_start = role == ROLE_START;
    double reach = hypot(door.x - center.x, door.y - center.y);
    Point outward = {(door.x - center.x) / reach, (door.y - center.y) / reach};
    Point near = step_from(door, outward, 1 + scene->style->wall * scene->placement.scale / 2);
    Point far = step_from(near, outward, arrow_length);
    draw_arrow(canvas, page_ink(scene, role), is_start ? far : near,
               is_start ? (Point){-outward.x, -outward.y} : outward);

    Text word = text_of(is_start ? "Start" : "Finish", label_size, scene->palette.colors[role]);
    double width = canvas->text_width(canvas, &word);
    Point baseline = {far.x - width / 2, far.y + (outward.y < 0 ? -2.5 : label_size)};
    if (fabs(outward.y) < 0.3) {
        baseline = (Point){outward.x < 0 ? near.x - width : near.x, near.y - 5};
    }
    baseline.x = clear_of_cells(scene, baseline, width, far.x);
    canvas->text(canvas, &word, baseline);
}

/* Without a gap, a letter on a disc, which stays clear when printed in grey. */
static void label_cell(const Scene *scene, Canvas *canvas, Point center, Role role) {
    double radius = MAX_OF(0.45 * scene->frame.passage * scene->placement.scale, 3);
    canvas_disc(canvas, page_ink(scene, role), center, radius);
    Color color = lettering_on(scene->palette.colors[role]);
    Text letter = text_of(role == ROLE_START ? "S" : "F", 1.5 * radius, color);
    draw_centered(canvas, &letter, (Point){center.x, center.y + 0.55 * radius});
}

static void label_end(const Scene *scene, Canvas *canvas, End end, Role role) {
    const Grid *grid = &scene->maze->grid;
    Point center = placed(scene->placement, scene_center(scene, end.cell));
    if (end.gap == NO_SIDE) {
        label_cell(scene, canvas, center, role);
    } else {
        Point door = scene->geometry->outer_door(grid, grid_position(grid, end.cell), end.gap);
        label_gap(scene, canvas, center, on_page(scene, door), role);
    }
}

void draw_labels(const Scene *scene, Canvas *canvas) {
    label_end(scene, canvas, scene->maze->ends.start, ROLE_START);
    label_end(scene, canvas, scene->maze->ends.end, ROLE_PATH);
}
