#include "draw/works.h"

#include "draw/curves/faces.h"
#include "draw/curves/trail.h"
#include "draw/layers/layer.h"

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Pen pen;
    uint8_t *is_reached;
} Site;

static void trace_wall(Site *site, Face face) {
    const Scene *scene = site->scene;
    Trail trail = trail_on(&site->pen, site->grid, scene->geometry);
    trail_add(&trail, face_end(scene, face_after(scene, face, ALL_SIDES, AGAINST_CLOCK)), 0);
    trail_add(&trail, face_end(scene, face), 0);
}

static void trace_border(Site *site) {
    const Grid *grid = site->grid;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        unsigned sides = grid_has(grid, cell) ? sides_of(site->scene, cell) : 0;
        for (sides &= ~(unsigned)grid->open[cell]; sides; sides &= sides - 1) {
            Face face = {cell, lowest_bit(sides)};
            if (face_behind(grid, face).cell == NO_CELL) {
                trace_wall(site, face);
            }
        }
    }
}

/* Returns whether this is the first step to reach the cell. */
static bool trace_if_solid(Site *site, Cell cell) {
    if (site->is_reached[cell]) {
        return false;
    }
    site->is_reached[cell] = true;
    site->scene->geometry->trace_cell(site->grid, grid_position(site->grid, cell), &site->pen);
    return true;
}

/* What a step clears away. A solid cell's outline holds all its walls, so it needs no door. */
static void trace_obstacle(Site *site, Face near) {
    Mesh mesh = mesh_of(site->grid);
    Face far = {mesh_neighbor(mesh, near.cell, near.side), mesh_facing(mesh, near.cell, near.side)};
    bool clears_near = trace_if_solid(site, near.cell);
    bool clears_far = trace_if_solid(site, far.cell);
    bool lie_apart = face_behind(site->grid, near).cell != far.cell;
    if (!clears_near && (lie_apart || !clears_far)) {
        trace_wall(site, near);
    }
    if (!clears_far && lie_apart) {
        trace_wall(site, far);
    }
}

void works_draw(const Scene *scene, const Maze *model, uint32_t cues, Canvas *canvas) {
    Scene whole = *scene;
    whole.maze = model;
    whole.frame = frame_of(&model->grid, scene->style);
    History history = model->history;
    Ink ink = ink_in_cells(&whole, ROLE_WALL, scene->style->wall);
    ink.has_square_caps = scene->geometry->wall_kind == WALLS_UPRIGHT;
    ink.is_solid = !history.builds;
    Site site = {&whole, &model->grid, canvas_begin(canvas, ink),
                 arena_take_filled(scene->scratch, model->grid.slots, false)};
    if (history.builds) {
        canvas->cue(canvas, 0, 1);
        trace_border(&site);
    }
    for (uint32_t cue = 0, step = 0; cue < cues; cue++) {
        pen_lift(&site.pen);
        canvas->cue(canvas, (cue + 1.0) / (cues + 1), 1);
        for (; step < (uint64_t)history.length * (cue + 1) / cues; step++) {
            Face face = {history.steps[step].cell, history.steps[step].side};
            (history.builds ? trace_wall : trace_obstacle)(&site, face);
        }
    }
    canvas_end(canvas, &site.pen);
}
