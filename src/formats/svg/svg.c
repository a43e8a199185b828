/* SVG: the scene, or a message, in a document of its own. */
#include "draw/layers/table.h"
#include "draw/legibility.h"
#include "draw/message.h"
#include "draw/scene.h"
#include "draw/works.h"
#include "formats/svg/document.h"
#include "formats/writer.h"

enum {
    MOST_CARVED_CELLS = 100 * 100, /* a browser paints them all again for each frame */
    CUES_A_SECOND = 30
};

static uint32_t seconds_for(uint32_t steps, uint32_t steps_a_second) {
    return MIN_OF(2 + steps / steps_a_second, 20);
}

/* `duration` is that of what `animate` names. */
static Timing timing_of(const Maze *model, const Style *style) {
    Timing timing = {0};
    if (style->animate && style->solution) {
        timing.solution = seconds_for(model->solution.length, 40);
    }
    if (style->animate == ANIMATE_CARVING) {
        timing.carving =
            style->duration ? (uint32_t)style->duration : seconds_for(model->history.length, 100);
    } else if (style->animate && style->duration) {
        timing.solution = (uint32_t)style->duration;
    }
    return timing;
}

/* Walls cannot be hidden one by one in every look, so stand-ins rise while the scene waits. */
static void draw_in_the_making(const Scene *scene, const Maze *model, Svg *svg) {
    Canvas *canvas = &svg->path.canvas;
    Buffer *out = svg->path.out;
    Timing timing = svg->options->timing;
    bool builds = model->history.builds;
    if (builds) {
        motion_begin_group(MOTION_WAITS, timing, out);
    }
    scene_draw(scene, canvas);
    if (builds) {
        motion_end_group(out);
    }
    uint32_t cues = MIN_OF(CUES_A_SECOND * timing.carving, MOST_CUES);
    motion_begin_group(builds ? MOTION_RISES : MOTION_CLEARS, timing, out);
    works_draw(scene, model, MIN_OF(cues, model->history.length), canvas);
    motion_end_group(out);
}

static bool write_svg(RenderJob *job, maze_error *error) {
    (void)error;
    const Maze *model = job->maze;
    const Style *style = job->style;
    Scene scene = scene_of(model, style, ON_SCREEN, job->scratch);
    char description[DESCRIPTION_ROOM];
    SvgOptions options = {
        .width = scene.frame.width,
        .height = scene.frame.height,
        .unit = style->unit,
        .density = style->density,
        .title = job_title(job, description),
        /* Whole cells keep a square's numbers to one digit. Slants and curves need finer units. */
        .units = scene.geometry->wall_kind == WALLS_UPRIGHT ? 1 : 10,
        .timing = timing_of(model, style),
    };
    Palette dark;
    if (style->theme == THEME_AUTO) {
        dark = palette_of(style, model->has_ends, ON_DARK_SCREEN);
        options.dark = &dark;
    }
    Svg svg;
    Canvas *canvas = svg_begin(&svg, &options, job->out);
    if (style->animate == ANIMATE_CARVING) {
        draw_in_the_making(&scene, model, &svg);
    } else {
        scene_draw(&scene, canvas);
    }
    svg_end(&svg);
    return true;
}

/* Of a wall, a step of the solution, a cell's heat and a curve, by the digits and commands in each.
 */
typedef struct {
    struct {
        uint64_t bytes, nanos;
    } wall, step, cell;
    struct {
        uint64_t numbers, nanos;
    } curve;
} PartCosts;

static const PartCosts part_costs[] = {
    [WALLS_UPRIGHT] = {{6, 4}, {3, 15}, {17, 100}, {4, 80}},
    [WALLS_SLANTED] = {{15, 12}, {9, 20}, {52, 200}, {6, 120}},
    [WALLS_CURVED] = {{34, 50}, {32, 60}, {110, 500}, {7, 130}},
};

/* Of a number in a curve, with its sign. Few are longer than half a cell. */
static uint64_t number_bytes(const RenderJob *job) {
    int32_t steps = frame_of(&job->blueprint->plan, job->style).curves.steps;
    return steps < 20 ? 2 : steps < 200 ? 3 : 4;
}

static bool add_motion_cost(const RenderJob *job, const PartCosts *costs, RenderCost *cost,
                            maze_error *error) {
    const Blueprint *blueprint = job->blueprint;
    const Grid *plan = &blueprint->plan;
    /* A solution has a piece for each tunnel, and two for each door in a seam. */
    uint64_t pieces = (blueprint->spec.weave > 0 ? 2 * most_crossings(plan) : 0) +
                      (plan->wrap ? 2 * (uint64_t)(plan->width + plan->rows) : 0);
    cost->body_bytes += job->style->solution ? pieces * OPENING_ROOM : 0;
    if (job->style->animate != ANIMATE_CARVING) {
        return true;
    }
    uint64_t doors = job_most_passages(job) + 2 * (uint64_t)(plan->width + plan->rows);
    uint64_t shapes = plan->cell_count + doors / 2; /* a door takes half a cell's bytes at most */
    cost->body_bytes += 1000 + 40 * MIN_OF(doors, MOST_CUES) + shapes * costs->cell.bytes;
    cost->scratch_bytes += plan->slots;
    cost->nanos += shapes * costs->cell.nanos;
    return check_history_size(job, MOST_CARVED_CELLS, cost, error);
}

static bool estimate_svg(const RenderJob *job, RenderCost *cost, maze_error *error) {
    SceneSize size = scene_size(job->blueprint, job->style);
    const PartCosts *costs = &part_costs[geometry_of(&job->blueprint->plan)->wall_kind];
    uint64_t markup = 3000 + (job->style->heat ? 192 * HEAT_LEVELS : 0);
    cost->body_bytes = markup + size.walls * costs->wall.bytes +
                       size.path_steps * costs->step.bytes + size.heat_cells * costs->cell.bytes +
                       size.posts * 60 +
                       size.curves * (2 + costs->curve.numbers * number_bytes(job));
    cost->scratch_bytes = size.scratch_bytes;
    cost->nanos = size.walls * costs->wall.nanos + size.path_steps * costs->step.nanos +
                  size.heat_cells * costs->cell.nanos + size.curves * costs->curve.nanos;
    return check_legibility(job->blueprint, job->style, ON_SCREEN, error) &&
           (!job->style->animate || add_motion_cost(job, costs, cost, error));
}

static void write_svg_message(Buffer *out, const char *heading, const char *text) {
    Message message = message_lay_out(heading, text);
    SvgOptions options = {.width = MESSAGE_WIDTH, .height = message.height, .title = text};
    Svg svg;
    message_draw(&message, svg_begin(&svg, &options, out));
    svg_end(&svg);
}

const Writer svg_writer = {
    .estimate = estimate_svg,
    .item = write_svg,
    .write_message = write_svg_message,
    .policy = "default-src 'none'; style-src 'unsafe-inline'",
};
