/* An arrow at each end that has a gap, and a dot on any other. */
#include "draw/arrow.h"
#include "draw/layers/dots.h"
#include "draw/layers/layer.h"

static bool is_shown(const Style *style, bool has_ends) {
    return style->marks == MARKS_ARROWS && has_ends;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const End ends[DOT_COUNT] = {scene->maze->ends.start, scene->maze->ends.end};
    double length = scene->frame.arrow_length * scene->placement.scale;
    Dot dots[DOT_COUNT];
    find_dots(scene, dots);
    for (size_t i = 0; i < DOT_COUNT; i++) {
        Role role = dots[i].role;
        if (ends[i].gap == NO_SIDE) {
            canvas_disc(canvas, ink_in_pixels(scene, role), dots[i].center, dots[i].radius);
        } else {
            arrow_draw(scene, canvas, arrow_at_gap(scene, ends[i], role, length, length / 16));
        }
    }
}

const Layer arrows_layer = {.is_shown = is_shown, .draw = draw};
