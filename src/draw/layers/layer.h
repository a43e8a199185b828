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
} Layer;

extern const Layer ground_layer, heat_layer, lines_look, dots_layer;

/* For paths in cells, stroked `width` pixels wide, or filled if that is 0. */
static inline Ink ink_in_cells(const Scene *scene, Role role, double width) {
    return (Ink){.color = scene->palette.colors[role],
                 .role = role,
                 .placement = placed_within(scene->placement, scene->frame.cells),
                 .width = width * scene->placement.scale};
}

/* For filled paths in the frame's pixels. */
static inline Ink ink_in_pixels(const Scene *scene, Role role) {
    return (Ink){.color = scene->palette.colors[role], .role = role, .placement = scene->placement};
}
