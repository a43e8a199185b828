#include "render/scene.h"

#include "render/posts.h"

/* Columns are walked a band at a time, to stay in the cache. */
enum {
    BAND_ROWS = 256
};

typedef struct {
    const Maze *model;
    const Grid *grid;
    const Style *style;
    Frame frame;
    Canvas *canvas;
    Arena *scratch;
    Pen pen;
} Scene;

static void begin_layer(Scene *scene, Ink ink) {
    if (ink.role != ROLE_HEAT) {
        ink.color = role_color(scene->style, scene->style->theme, ink.role);
    }
    scene->canvas->begin(scene->canvas, &ink);
}

static void end_layer(Scene *scene) {
    pen_lift(&scene->pen);
    scene->canvas->end(scene->canvas);
}

uint32_t furthest_distance(const Maze *model) {
    uint32_t beyond = 0;
    for (Cell slot = model->grid.first; slot < model->grid.end; slot++) {
        /* UNREACHED wraps to 0. */
        beyond = MAX_OF(beyond, model->distances[slot] + 1);
    }
    return beyond - 1;
}

/* One layer for each level, so the cells are first chained by level. */
static void draw_heat(Scene *scene) {
    const Grid *grid = scene->grid;
    uint32_t furthest = furthest_distance(scene->model);
    Cell *next_alike = ARENA_ARRAY(scene->scratch, Cell, grid->slots);
    Cell firsts[HEAT_LEVELS];
    memset(firsts, 0xff, sizeof firsts);
    for (Cell cell = grid->end; cell-- > grid->first;) {
        if (grid_has(grid, cell)) {
            unsigned level = heat_level(scene->model->distances[cell], furthest);
            next_alike[cell] = firsts[level];
            firsts[level] = cell;
        }
    }
    for (unsigned level = 0; level < HEAT_LEVELS; level++) {
        if (firsts[level] == NO_CELL) {
            continue;
        }
        Color color = heat_color(scene->style->theme, level);
        begin_layer(scene, (Ink){.role = ROLE_HEAT, .color = color, .is_tiling = true});
        for (Cell cell = firsts[level]; cell != NO_CELL; cell = next_alike[cell]) {
            grid->shape->trace_cell(grid, grid_position(grid, cell), &scene->pen);
        }
        end_layer(scene);
    }
}

/* Lists where walls begin and end among `count` posts, numbered from `first`. */
static ALWAYS_INLINE size_t find_bounds(const uint8_t *posts, size_t step, int32_t first,
                                        int32_t count, unsigned arm, int32_t *bounds) {
    size_t found = 0;
    size_t in_wall = 0;
    UNROLL
    for (int32_t at = first; at < first + count; at++, posts += step) {
        size_t has_arm = *posts >> arm & 1;
        bounds[found] = at;
        found += has_arm ^ in_wall;
        in_wall = has_arm;
    }
    bounds[found] = first + count;
    return found + in_wall;
}

static void draw_runs(Canvas *canvas, const Runs *runs) {
    if (canvas->runs) {
        canvas->runs(canvas, runs);
        return;
    }
    for (size_t i = 0; i < runs->bound_count; i++) {
        double along = runs->bounds[i];
        Point point = runs->is_vertical ? (Point){runs->line, along} : (Point){along, runs->line};
        (i % 2 == 0 ? canvas->path.move : canvas->path.line)(&canvas->path, point);
    }
}

static void draw_square_walls(Scene *scene, const uint8_t *posts) {
    const Grid *grid = scene->grid;
    int32_t *bounds = ARENA_ARRAY(scene->scratch, int32_t, MAX_OF(grid->width, BAND_ROWS) + 1);
    posts += grid->first;
    for (int32_t y = 0; y <= grid->rows; y++) {
        size_t count =
            find_bounds(posts + (size_t)y * grid->stride, 1, 0, grid->width, EAST, bounds);
        draw_runs(scene->canvas, &(Runs){false, y, bounds, count});
    }
    for (int32_t top = 0; top < grid->rows; top += BAND_ROWS) {
        const uint8_t *band = posts + (size_t)top * grid->stride;
        int32_t rows = MIN_OF(grid->rows - top, BAND_ROWS);
        for (int32_t x = 0; x <= grid->width; x++) {
            size_t count = find_bounds(band + x, grid->stride, top, rows, SOUTH, bounds);
            draw_runs(scene->canvas, &(Runs){true, x, bounds, count});
        }
    }
}

static bool may_have_lone_posts(const maze_spec *spec) {
    return spec->braid > 0 || spec->from_row != MAZE_UNSET || spec->ends != MAZE_ENDS_NONE;
}

/* Posts that no wall reaches. Viewers disagree on strokes of no length, so these are filled. */
static void draw_lone_posts(Scene *scene, const uint8_t *posts) {
    const Grid *grid = scene->grid;
    double half = scene->style->wall / 2.0;
    bool begun = false;
    for (Cell slot = grid->first; slot <= grid->end + grid->stride; slot++) {
        if ((posts[slot] & (POST_STANDS | POST_ARMS)) != POST_STANDS) {
            continue;
        }
        if (!begun) {
            begin_layer(scene, (Ink){.role = ROLE_WALL, .in_pixels = true});
            begun = true;
        }
        Position post = grid_position(grid, slot);
        Point at = frame_pixel(&scene->frame, (Point){post.x, post.y});
        const Point corners[] = {{at.x - half, at.y - half},
                                 {at.x + half, at.y - half},
                                 {at.x + half, at.y + half},
                                 {at.x - half, at.y + half}};
        pen_polygon(&scene->pen, corners, 4);
    }
    if (begun) {
        end_layer(scene);
    }
}

static void draw_walls(Scene *scene, const maze_spec *spec) {
    const Grid *grid = scene->grid;
    const uint8_t *posts = grid_is_square(grid) ? posts_of(grid, scene->scratch) : NULL;
    begin_layer(scene,
                (Ink){.role = ROLE_WALL, .width = scene->style->wall, .has_square_caps = posts});
    if (posts) {
        draw_square_walls(scene, posts);
    } else {
        grid->shape->trace_walls(grid, &scene->pen);
    }
    end_layer(scene);
    if (posts && may_have_lone_posts(spec)) {
        draw_lone_posts(scene, posts);
    }
}

static void draw_solution(Scene *scene) {
    const Grid *grid = scene->grid;
    Path path = scene->model->solution;
    begin_layer(scene, (Ink){.role = ROLE_PATH, .width = scene->frame.path_width});
    Position from = grid_position(grid, path.cells[0]);
    for (uint32_t i = 1; i < path.length; i++) {
        Position to = grid_position(grid, path.cells[i]);
        grid->shape->trace_step(grid, from, to, &scene->pen);
        from = to;
    }
    end_layer(scene);
}

static void draw_mark(Scene *scene, Cell cell, Role role) {
    const Grid *grid = scene->grid;
    Point center = frame_pixel(&scene->frame, grid->shape->center(grid, grid_position(grid, cell)));
    begin_layer(scene, (Ink){.role = role, .in_pixels = true});
    pen_arc(&scene->pen, (Arc){center, frame_mark_radius(&scene->frame), 0, 1});
    pen_close(&scene->pen);
    end_layer(scene);
}

void scene_draw(const RenderJob *job, const Style *style, Canvas *canvas) {
    const Maze *model = job->maze;
    Scene scene = {
        model,        &model->grid,           style, frame_of(&model->grid, style), canvas,
        job->scratch, {.sink = &canvas->path}};
    size_t mark = job->scratch->used;
    if (style->heat) {
        draw_heat(&scene);
    }
    draw_walls(&scene, &job->blueprint->spec);
    if (style->solution) {
        draw_solution(&scene);
    }
    if (style->marks && model->has_ends) {
        draw_mark(&scene, model->ends.start.cell, ROLE_START);
        draw_mark(&scene, model->ends.end.cell, ROLE_PATH);
    }
    arena_rewind(job->scratch, mark);
}

SceneSize scene_size(const RenderJob *job) {
    const Grid *plan = &job->blueprint->plan;
    const Style *style = job->style;
    uint64_t cells = plan->cell_count;
    /* A mask can leave every cell on the border. Otherwise a cell owns half of its sides. */
    uint64_t border = 4 * (uint64_t)(plan->width + plan->rows);
    uint64_t inner = plan->topology == LATTICE_6 ? 2 * cells : cells;
    bool has_loops = job->blueprint->spec.braid > 0;
    return (SceneSize){
        .walls = inner + border + (job->blueprint->mask.bitmap ? cells / 2 : 0),
        .posts = grid_is_square(plan) ? (has_loops ? cells / 8 : 0) + (uint64_t)plan->width + 2 : 0,
        .path_steps = style->solution ? cells : 0,
        .heat_cells = style->heat ? cells : 0,
        .scratch_bytes = (style->heat ? 1 + sizeof(Cell) : 1) * (uint64_t)plan->slots +
                         sizeof(int32_t) * (uint64_t)(plan->width + BAND_ROWS + 1),
    };
}
