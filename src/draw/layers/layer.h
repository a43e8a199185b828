/* A layer of the scene. A look is a layer too: the one that draws the walls and the solution. */
#pragma once

#include "base/compiler.h"
#include "draw/scene.h"

typedef struct {
    bool (*is_shown)(const Style *style, bool has_ends);
    void (*draw)(const Scene *scene, Canvas *canvas);

    /* Both optional. Without a `blocky` bit, a PNG that shows this layer is drawn on a canvas. */
    void (*measure)(const Blueprint *blueprint, const Style *style, SceneSize *size);
    Blocky blocky;

    /* Only a look has this: the outline of what belongs to a cell, for its heat. */
    void (*trace_floor)(const Scene *scene, Cell cell, Pen *pen);
} Layer;

extern const Layer ground_layer, heat_layer, fills_layer, lines_look, rounded_look, corridor_look,
    dots_layer, arrows_layer;

const Layer *look_of(const Scene *scene);

/* Beside the walls between its cells. */
uint64_t most_border_walls(const Blueprint *blueprint);

/* For paths in cells, stroked `width` pixels wide, or filled if that is 0. */
static inline Ink ink_in_cells(const Scene *scene, Role role, double width) {
    return (Ink){.color = scene->palette.colors[role],
                 .role = role,
                 .placement = placed_within(scene->placement, scene->frame.cells),
                 .width = width * scene->placement.scale};
}

/* The same for a look's curves. */
static inline Ink ink_in_curves(const Scene *scene, Role role, double width) {
    Ink ink = ink_in_cells(scene, role, width);
    ink.steps = scene->frame.curves.steps;
    return ink;
}

/* For filled paths in the frame's pixels. */
static inline Ink ink_in_pixels(const Scene *scene, Role role) {
    return (Ink){.color = scene->palette.colors[role], .role = role, .placement = scene->placement};
}
