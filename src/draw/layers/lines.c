/* The plain look: each wall is a line, and so is the solution. */
#include "draw/curves/course.h"
#include "draw/lattice_walls.h"
#include "draw/layers/bridges.h"
#include "draw/layers/layer.h"
#include "draw/layers/lone_posts.h"

#include <string.h>

static void draw_band(Canvas *canvas, const Band *band) {
    if (canvas->band) {
        canvas->band(canvas, band);
        return;
    }
    for (int32_t line = 0; line < band->line_count; line++) {
        for (Runs runs = runs_of(band->lines[line]); runs.firsts;) {
            Run run = take_run(&runs);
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
        lines[y] = gather_bits(posts, length, EAST);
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

static void draw_bands(const Scene *scene, Canvas *canvas, const uint8_t *posts) {
    const Grid *grid = &scene->maze->grid;
    uint64_t *lines = arena_take(scene->scratch, band_bytes(grid));
    posts += grid->first;
    for (int32_t x = 0; x < grid->width; x += RUN_CELLS) {
        gather_rows(grid, posts + x, (uint32_t)MIN_OF(grid->width - x, RUN_CELLS), lines);
        draw_band(canvas, &(Band){false, x, lines, grid->rows + 1});
    }
    for (int32_t y = 0; y < grid->rows; y += RUN_CELLS) {
        gather_columns(grid, posts + (size_t)y * grid->stride,
                       (uint32_t)MIN_OF(grid->rows - y, RUN_CELLS), lines);
        draw_band(canvas, &(Band){true, y, lines, grid->width + 1});
    }
}

/* A bridge takes the place of a crossing's two walls. */
static void leave_out_crossings(const Maze *model, uint8_t *posts) {
    for (uint32_t i = 0; i < model->crossings.count; i++) {
        Crossing crossing = model->crossings.items[i];
        uint8_t others = (uint8_t) ~(1U << crossing.top);
        posts[crossing.cell] &= others;
        posts[crossing.cell + (Cell)model->grid.step[EAST + SOUTH - crossing.top]] &= others;
    }
}

static void draw_bridges(const Scene *scene, Canvas *canvas) {
    Ink ink = ink_in_curves(scene, ROLE_WALL, scene->style->wall);
    Pen pen = canvas_begin(canvas, ink);
    bridges_trace(scene, &pen);
    canvas_end(canvas, &pen);
}

static void draw_upright_walls(const Scene *scene, Canvas *canvas) {
    uint8_t *posts = posts_of(&scene->maze->grid, scene->scratch);
    draw_lone_posts(scene, canvas, posts);
    leave_out_crossings(scene->maze, posts);
    Ink ink = ink_in_cells(scene, ROLE_WALL, scene->style->wall);
    ink.has_square_caps = true;
    ink.steps = 1;
    canvas->begin(canvas, &ink);
    draw_bands(scene, canvas, posts);
    canvas->end(canvas);
    if (scene->maze->crossings.count > 0) {
        draw_bridges(scene, canvas);
    }
}

static void draw_slanted_walls(const Scene *scene, Canvas *canvas) {
    Strokes strokes;
    Stroke *next =
        strokes_begin(&strokes, canvas, ink_in_cells(scene, ROLE_WALL, scene->style->wall),
                      scene->geometry->grain);
    const Grid *grid = &scene->maze->grid;
    const uint8_t *walls = earlier_walls_of(grid, scene->scratch);
    strokes_end(&strokes, scene->geometry->list_walls(grid, walls, &strokes, next));
}

static void draw_curved_walls(const Scene *scene, Canvas *canvas) {
    const int32_t finest = 1000;
    Ink ink = ink_in_curves(scene, ROLE_WALL, scene->style->wall);
    ink.steps = MIN_OF(ink.steps, finest);
    Pen pen = canvas_begin(canvas, ink);
    scene->geometry->trace_walls(&scene->maze->grid, &pen);
    canvas_end(canvas, &pen);
}

static void draw_upright_solution(const Scene *scene, Canvas *canvas) {
    static const Grains steps[] = {
        [NORTH] = {0, -1}, [EAST] = {1, 0}, [SOUTH] = {0, 1}, [WEST] = {-1, 0}};
    Path path = scene->maze->solution;
    Ink ink = ink_in_cells(scene, ROLE_PATH, scene->frame.path_width);
    ink.placement.origin = placed(scene->placement, scene_center(scene, path.cells[0]));
    Strokes strokes;
    Stroke *next = strokes_begin(&strokes, canvas, ink, (Point){1, 1});
    Grains at = {0, 0};
    int32_t run = 0;
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        Grains step = steps[path.sides[i]];
        bool turns = i + 2 == path.length || path.sides[i + 1] != path.sides[i];
        next = strokes_add_if(
            strokes_make_room(&strokes, next, 1), turns,
            (Stroke){grains_sum(at, grains_times(step, -run)), grains_times(step, run + 1)});
        at = grains_sum(at, step);
        run = !turns * (run + 1);
    }
    strokes_end(&strokes, next);
}

static void draw_solution(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    Path path = scene->maze->solution;
    Pen pen = canvas_begin(canvas, ink_in_cells(scene, ROLE_PATH, scene->frame.path_width));
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        scene->geometry->trace_step(grid, grid_position(grid, path.cells[i]), path.sides[i], &pen);
    }
    canvas_end(canvas, &pen);
}

static void trace_floor(const Scene *scene, Cell cell, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    if (!bridge_trace_floor(scene, cell, pen)) {
        scene->geometry->trace_cell(grid, grid_position(grid, cell), pen);
    }
}

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_LINES;
}

static void draw(const Scene *scene, Canvas *canvas) {
    static const struct {
        void (*walls)(const Scene *scene, Canvas *canvas);
        void (*solution)(const Scene *scene, Canvas *canvas);
    } ways[] = {
        [WALLS_UPRIGHT] = {draw_upright_walls, draw_upright_solution},
        [WALLS_SLANTED] = {draw_slanted_walls, draw_solution},
        [WALLS_CURVED] = {draw_curved_walls, draw_solution},
    };
    WallKind kind = scene->geometry->wall_kind;
    ways[kind].walls(scene, canvas);
    if (!scene->style->solution || scene->maze->solution.length < 2) {
        return;
    }
    if (scene->wrap || scene->maze->crossings.count > 0) {
        course_draw_solution(scene, canvas, 0);
    } else {
        ways[kind].solution(scene, canvas);
    }
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    const Grid *plan = &blueprint->plan;
    const Geometry *geometry = geometry_of(plan);
    uint64_t cells = plan->cell_count;
    size->walls += geometry->walls_per_cell * cells + most_border_walls(blueprint);
    size->path_steps += style->solution ? cells : 0;
    if (geometry->wall_kind == WALLS_UPRIGHT) {
        size->posts += most_lone_posts(blueprint);
        size->curves += most_bridge_lines(blueprint);
        size->scratch_bytes += band_bytes(plan);
    }
    size->scratch_bytes += geometry->wall_kind == WALLS_CURVED ? 0 : plan->slots;
}

const Layer lines_look = {.is_shown = is_shown,
                          .draw = draw,
                          .measure = measure,
                          .blocky = BLOCKY_LINES,
                          .trace_floor = trace_floor};
