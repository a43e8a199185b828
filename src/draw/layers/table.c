#include "draw/layers/table.h"

#include "draw/layers/layer.h"
#include "draw/unroll.h"

/* From the bottom up. */
static const Layer *const layers[] = {&ground_layer, &heat_layer,    &fills_layer, &lines_look,
                                      &rounded_look, &corridor_look, &dots_layer,  &arrows_layer};

const Layer *look_of(const Scene *scene) {
    const Layer *const *layer = layers;
    while (!(*layer)->trace_floor || !(*layer)->is_shown(scene->style, scene->maze->has_ends)) {
        layer++;
    }
    return *layer;
}

void scene_draw(const Scene *scene, Canvas *canvas) {
    size_t mark = scene->scratch->used;
    bool is_cut = scene->wrap && canvas->clip;
    if (is_cut) {
        canvas->clip(canvas, scene_box(scene));
    }
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i]->is_shown(scene->style, scene->maze->has_ends)) {
            layers[i]->draw(scene, canvas);
        }
    }
    if (is_cut) {
        canvas->unclip(canvas);
    }
    arena_rewind(scene->scratch, mark);
}

/* A bitmap can leave every cell on the border. */
uint64_t most_border_walls(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t inner = blueprint->mask.bitmap.source ? plan->cell_count / 2 : 0;
    return 4 * (uint64_t)(plan->width + plan->rows) + inner;
}

SceneSize scene_size(const Blueprint *blueprint, const Style *style) {
    bool has_ends = blueprint->spec.ends != MAZE_ENDS_NONE;
    SceneSize size = {.scratch_bytes = unroll_bytes(&blueprint->plan)};
    Blueprint flat;
    if (blueprint->plan.wrap) {
        flat = *blueprint;
        flat.plan = unroll_plan(&blueprint->plan);
        blueprint = &flat;
    }
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i]->measure && layers[i]->is_shown(style, has_ends)) {
            layers[i]->measure(blueprint, style, &size);
        }
    }
    return size;
}

unsigned scene_blocky_layers(const Grid *plan, const Style *style, bool has_ends) {
    unsigned shown = 0;
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (!layers[i]->is_shown(style, has_ends)) {
            continue;
        }
        if (!layers[i]->blocky) {
            return 0;
        }
        shown |= layers[i]->blocky;
    }
    return grid_is_plain(plan) ? shown : 0;
}
