/* SVG: the scene, or a message, in a document of its own. */
#include "draw/legibility.h"
#include "draw/message.h"
#include "draw/scene.h"
#include "formats/svg/document.h"
#include "formats/writer.h"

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
        .solution_seconds = style->animate ? MIN_OF(2 + model->solution.length / 40, 20) : 0,
    };
    Palette dark;
    if (style->theme == THEME_AUTO) {
        dark = palette_of(style, model->has_ends, ON_DARK_SCREEN);
        options.dark = &dark;
    }
    Svg svg;
    scene_draw(&scene, svg_begin(&svg, &options, job->out));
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
    [WALLS_SLANTED] = {{15, 40}, {9, 20}, {52, 200}, {6, 120}},
    [WALLS_CURVED] = {{34, 110}, {32, 60}, {110, 500}, {7, 220}},
};

/* Of a number in a curve, with its sign. Few are longer than half a cell. */
static uint64_t number_bytes(const RenderJob *job) {
    int32_t steps = frame_of(&job->blueprint->plan, job->style).curves.steps;
    return steps < 20 ? 2 : steps < 200 ? 3 : 4;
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
    return check_legibility(job->blueprint, job->style, ON_SCREEN, error);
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
