/* The cells that `prune` has filled in, as solid wall. Left blank, they would pass for rooms. */
#include "draw/layers/layer.h"

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_LINES;
}

/* Traces the run of squares that begins here, and returns its last. */
static Cell trace_run(const Grid *grid, Cell cell, Pen *pen) {
    Position first = grid_position(grid, cell);
    double right = first.x + 1;
    for (; grid->uses[cell + 1] == USE_FILLED; cell++) {
        right++;
    }
    double top = first.y;
    const Point corners[] = {{first.x, top}, {right, top}, {right, top + 1}, {first.x, top + 1}};
    pen_polygon(pen, corners, 4);
    return cell;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    if (scene->maze->filled_cells == 0) {
        return;
    }
    Ink ink = ink_in_cells(scene, ROLE_WALL, 0);
    ink.is_tiling = true;
    Pen pen = canvas_begin(canvas, ink);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid->uses[cell] != USE_FILLED) {
            continue;
        }
        if (grid->shape->has_square_cells) {
            cell = trace_run(grid, cell, &pen);
        } else {
            scene->geometry->trace_cell(grid, grid_position(grid, cell), &pen);
        }
    }
    canvas_end(canvas, &pen);
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    (void)style;
    uint64_t filled =
        ((uint64_t)blueprint->plan.cell_count * (uint32_t)blueprint->spec.prune + 99) / 100;
    size->heat_cells += filled;
    size->walls += filled; /* for the one that closes each */
}

const Layer fills_layer = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .blocky = BLOCKY_FILLS};
