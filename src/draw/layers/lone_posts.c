#include "draw/layers/lone_posts.h"

#include "draw/layers/layer.h"

#include <string.h>

static void trace_post(const Scene *scene, Point at, Pen *pen) {
    double half = scene->style->wall / 2.0;
    if (scene->style->look == LOOK_ROUNDED) {
        pen_arc(pen, (Arc){at, half, 0, 1});
        pen_close(pen);
        return;
    }
    const Point corners[] = {{at.x - half, at.y - half},
                             {at.x + half, at.y - half},
                             {at.x + half, at.y + half},
                             {at.x - half, at.y + half}};
    pen_polygon(pen, corners, 4);
}

/* Viewers disagree on strokes of no length, so these are filled. */
void draw_lone_posts(const Scene *scene, Canvas *canvas, const uint8_t *posts) {
    const Grid *grid = &scene->maze->grid;
    const uint8_t *post = memchr(posts, POST_STANDS, grid->slots);
    if (!post) {
        return;
    }
    Pen pen = canvas_begin(canvas, ink_in_pixels(scene, ROLE_WALL));
    while (post) {
        Cell slot = (Cell)(post - posts);
        Position place = grid_position(grid, slot);
        trace_post(scene, placed(scene->frame.cells, (Point){place.x, place.y}), &pen);
        post = memchr(post + 1, POST_STANDS, grid->slots - slot - 1);
    }
    canvas_end(canvas, &pen);
}

uint64_t most_lone_posts(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    return (blueprint->spec.braid > 0 ? plan->cell_count / 8 : 0) + (uint64_t)plan->width + 2;
}
