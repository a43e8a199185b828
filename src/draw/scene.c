#include "draw/scene.h"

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

Scene scene_of(const Maze *model, const Style *style, Medium medium, Arena *scratch) {
    Scene scene = {
        .maze = model,
        .wrap = model->grid.wrap,
        .style = style,
        .geometry = geometry_of(&model->grid),
        .frame = frame_of(&model->grid, style),
        .palette = palette_of(style, model->has_ends, medium),
        .placement = IN_PLACE,
        .scratch = scratch,
    };
    if (scene.wrap) {
        Position fringe = unroll_fringe(&model->grid);
        scene.maze = unroll(model, scratch);
        scene.frame.cells.origin = placed(scene.frame.cells, (Point){-fringe.x, -fringe.y});
    }
    return scene;
}

Box scene_box(const Scene *scene) {
    Placement at = scene->placement;
    Point bleed = {scene->wrap & MAZE_WRAP_X ? 0 : scene->bleed.x,
                   scene->wrap & MAZE_WRAP_Y ? 0 : scene->bleed.y};
    return (Box){.left = at.origin.x - bleed.x,
                 .top = at.origin.y - bleed.y,
                 .width = scene->frame.width * at.scale + 2 * bleed.x,
                 .height = scene->frame.height * at.scale + 2 * bleed.y};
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

Point scene_center(const Scene *scene, Cell cell) {
    const Grid *grid = &scene->maze->grid;
    return placed(scene->frame.cells, scene->geometry->center(grid, grid_position(grid, cell)));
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
