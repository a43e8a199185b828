#include "draw/scene.h"

#include "draw/posts.h"

enum {
    BAND_CELLS = 64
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
            geometry_of(grid)->trace_cell(grid, grid_position(grid, cell), &scene->pen);
        }
        end_layer(scene);
    }
}

static void draw_band(Canvas *canvas, const Band *band) {
    if (canvas->band) {
        canvas->band(canvas, band);
        return;
    }
    for (int32_t line = 0; line < band->line_count; line++) {
        for (uint64_t walls = band->lines[line]; walls;) {
            Run run = take_run(&walls);
            double from = band->first + run.from;
            double to = band->first + run.to;
            canvas->path.move(&canvas->path,
                              band->is_vertical ? (Point){line, from} : (Point){from, line});
            canvas->path.line(&canvas->path,
                              band->is_vertical ? (Point){line, to} : (Point){to, line});
        }
    }
}

/* Both of these read eight posts at a time. `posts` is the band's first. */
static void gather_rows(const Grid *grid, const uint8_t *posts, uint32_t length, uint64_t *lines) {
    for (int32_t y = 0; y <= grid->rows; y++, posts += grid->stride) {
        uint64_t walls = 0;
        for (uint32_t x = 0; x < length; x += 8) {
            walls |= (uint64_t)bytes_to_bits(load_word(posts + x) >> EAST) << x;
        }
        lines[y] = walls & low_bits(length);
    }
}

static void gather_columns(const Grid *grid, const uint8_t *posts, uint32_t length,
                           uint64_t *lines) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    size_t stride = grid->stride;
    memset(lines, 0, (stride + 8) * sizeof *lines);
    for (uint32_t top = 0; top < length; top += 8) {
        for (size_t x = 0; x < stride; x += 8) {
            uint64_t columns = 0; /* a byte for each */
            for (uint32_t y = top; y < MIN_OF(top + 8, length); y++) {
                columns |= (load_word(posts + y * stride + x) >> SOUTH & ones) << (y - top);
            }
            for (size_t i = 0; i < 8; i++) {
                lines[x + i] |= (columns >> 8 * i & 0xff) << top;
            }
        }
    }
}

static size_t band_bytes(const Grid *plan) {
    return sizeof(uint64_t) * (size_t)(MAX_OF(plan->width, plan->rows) + 1 + 8);
}

static void draw_square_walls(Scene *scene, const uint8_t *posts) {
    const Grid *grid = scene->grid;
    uint64_t *lines = arena_take(scene->scratch, band_bytes(grid));
    posts += grid->first;
    for (int32_t x = 0; x < grid->width; x += BAND_CELLS) {
        gather_rows(grid, posts + x, (uint32_t)MIN_OF(grid->width - x, BAND_CELLS), lines);
        draw_band(scene->canvas, &(Band){false, x, lines, grid->rows + 1});
    }
    for (int32_t y = 0; y < grid->rows; y += BAND_CELLS) {
        gather_columns(grid, posts + (size_t)y * grid->stride,
                       (uint32_t)MIN_OF(grid->rows - y, BAND_CELLS), lines);
        draw_band(scene->canvas, &(Band){true, y, lines, grid->width + 1});
    }
}

static bool may_have_lone_posts(const Spec *spec) {
    return spec->braid > 0 || spec->from_row != MAZE_UNSET || spec->ends != MAZE_ENDS_NONE;
}

/* Posts that no wall reaches. Viewers disagree on strokes of no length, so these are filled. */
static void draw_lone_posts(Scene *scene, const uint8_t *posts) {
    const Grid *grid = scene->grid;
    double half = scene->style->wall / 2.0;
    bool begun = false;
    for (Cell slot = grid->first; slot <= grid->end + grid->stride; slot++) {
        if (posts[slot] != POST_STANDS) {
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

static void draw_walls(Scene *scene, const Spec *spec) {
    const Grid *grid = scene->grid;
    const uint8_t *posts =
        geometry_of(grid)->wall_kind == WALLS_UPRIGHT ? posts_of(grid, scene->scratch) : NULL;
    begin_layer(scene,
                (Ink){.role = ROLE_WALL, .width = scene->style->wall, .has_square_caps = posts});
    if (posts) {
        draw_square_walls(scene, posts);
    } else {
        geometry_of(grid)->trace_walls(grid, &scene->pen);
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
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        geometry_of(grid)->trace_step(grid, grid_position(grid, path.cells[i]), path.sides[i],
                                      &scene->pen);
    }
    end_layer(scene);
}

static void draw_mark(Scene *scene, Cell cell, Role role) {
    const Grid *grid = scene->grid;
    Point center =
        frame_pixel(&scene->frame, geometry_of(grid)->center(grid, grid_position(grid, cell)));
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
    uint64_t inner = geometry_of(plan)->walls_per_cell * cells;
    bool has_loops = job->blueprint->spec.braid > 0;
    return (SceneSize){
        .walls = inner + border + (job->blueprint->mask.bitmap ? cells / 2 : 0),
        .posts = geometry_of(plan)->wall_kind == WALLS_UPRIGHT
                     ? (has_loops ? cells / 8 : 0) + (uint64_t)plan->width + 2
                     : 0,
        .path_steps = style->solution ? cells : 0,
        .heat_cells = style->heat ? cells : 0,
        .scratch_bytes =
            (style->heat ? 1 + sizeof(Cell) : 1) * (uint64_t)plan->slots + band_bytes(plan),
    };
}
