/* The background. */
#include "draw/layers/layer.h"

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return !style->background.is_set || style->background.color.alpha > 0;
}

static void draw(const Scene *scene, Canvas *canvas) {
    canvas->background(canvas, scene_box(scene), scene->palette.colors[ROLE_BACKGROUND]);
}

const Layer ground_layer = {.is_shown = is_shown, .draw = draw, .blocky = BLOCKY_GROUND};
