#include "draw/layers/dots.h"

#include "draw/layers/layer.h"

void find_dots(const Scene *scene, Dot dots[DOT_COUNT]) {
    /* Twice as wide as the path. Between thick walls that would be a speck, so it fills more. */
    double passage = scene->frame.passage;
    double least = MAX_OF(scene->style->cell / 16.0, 1);
    double usual = passage * scene->frame.curves.path_share;
    double radius = usual < least ? MIN_OF(passage / 2, least) : usual;
    dots[0] = (Dot){scene_center(scene, scene->maze->ends.start.cell), radius, ROLE_START};
    dots[1] = (Dot){scene_center(scene, scene->maze->ends.end.cell), radius, ROLE_PATH};
}

static bool is_shown(const Style *style, bool has_ends) {
    return style->marks == MARKS_DOTS && has_ends;
}

static void draw(const Scene *scene, Canvas *canvas) {
    Dot dots[DOT_COUNT];
    find_dots(scene, dots);
    for (const Dot *dot = dots; dot < dots + DOT_COUNT; dot++) {
        canvas_disc(canvas, ink_in_pixels(scene, dot->role), dot->center, dot->radius);
    }
}

const Layer dots_layer = {.is_shown = is_shown, .draw = draw, .blocky = BLOCKY_DOTS};
