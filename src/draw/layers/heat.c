#include "draw/layers/heat.h"

#include "draw/layers/layer.h"

#include <string.h>

uint32_t furthest_distance(const Maze *model) {
    uint32_t beyond = 0;
    for (Cell slot = model->grid.first; slot < model->grid.end; slot++) {
        /* UNREACHED wraps to 0. */
        beyond = MAX_OF(beyond, model->distances[slot] + 1);
    }
    return beyond - 1;
}

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->heat;
}

/* One ink for each level, so the cells are first chained by level. */
static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    const Layer *look = look_of(scene);
    uint32_t furthest = furthest_distance(scene->maze);
    Cell *next_alike = ARENA_ARRAY(scene->scratch, Cell, grid->slots);
    Cell firsts[HEAT_LEVELS];
    memset(firsts, 0xff, sizeof firsts);
    for (Cell cell = grid->end; cell-- > grid->first;) {
        if (grid_has(grid, cell)) {
            unsigned level = heat_level(scene->maze->distances[cell], furthest);
            next_alike[cell] = firsts[level];
            firsts[level] = cell;
        }
    }
    for (unsigned level = 0; level < HEAT_LEVELS; level++) {
        if (firsts[level] == NO_CELL) {
            continue;
        }
        Ink ink = ink_in_cells(scene, ROLE_HEAT + level, 0);
        ink.steps = look == &lines_look ? 0 : scene->frame.curves.steps;
        ink.is_tiling = true;
        Pen pen = canvas_begin(canvas, ink);
        for (Cell cell = firsts[level]; cell != NO_CELL; cell = next_alike[cell]) {
            look->trace_floor(scene, cell, &pen);
        }
        canvas_end(canvas, &pen);
    }
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    (void)style;
    size->heat_cells += blueprint->plan.cell_count;
    size->scratch_bytes += sizeof(Cell) * blueprint->plan.slots;
}

const Layer heat_layer = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .blocky = BLOCKY_HEAT};
