/* The background. */
#include "draw/layers/layer.h"

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return !style->background.is_set || style->background.color.alpha > 0;
}

static void draw(const Scene *scene, Canvas *canvas) {
    Placement at = scene->placement;
    Box box = {.left = at.origin.x - scene->bleed.x,
               .top = at.origin.y - scene->bleed.y,
               .width = scene->frame.width * at.scale + 2 * scene->bleed.x,
               .height = scene->frame.height * at.scale + 2 * scene->bleed.y};
    canvas->background(canvas, box, scene->palette.colors[ROLE_BACKGROUND]);
}

const Layer ground_layer = {.is_shown = is_shown, .draw = draw, .blocky = BLOCKY_GROUND};
