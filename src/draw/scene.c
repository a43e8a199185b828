#include "draw/scene.h"

#include "draw/unroll.h"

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

Point scene_center(const Scene *scene, Cell cell) {
    const Grid *grid = &scene->maze->grid;
    return placed(scene->frame.cells, scene->geometry->center(grid, grid_position(grid, cell)));
}
