/*
 * SVG. Paint is given in presentation attributes, which every editor reads. CSS is used only for
 * what attributes cannot say: the viewer's colour scheme, and animation.
 */
#include "base/digits.h"
#include "draw/message.h"
#include "formats/svg/path.h"
#include "formats/writer.h"

typedef struct {
    SvgPath path; /* first, as in Canvas */
    const Style *style;
    Frame frame;
    bool is_square;
} Svg;

static const char *const role_classes[] = {"maze-bg", "maze-wall", "maze-path", "maze-start"};

static void write_escaped(Buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end; text++) {
        size_t plain = MIN_OF(strcspn(text, "<>&"), (size_t)(end - text));
        buffer_append(out, text, plain);
        text += plain;
        if (text == end) {
            break;
        }
        buffer_text(out, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
    }
}

static void write_color(Buffer *out, Color color) {
    const uint8_t channels[] = {color.red, color.green, color.blue};
    char text[] = "#rrggbb";
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        text[2 * i + 1] = "0123456789abcdef"[channels[i] >> 4];
        text[2 * i + 2] = "0123456789abcdef"[channels[i] & 15];
    }
    buffer_text(out, text);
}

/* A quotient, to within a thousandth of a pixel at the largest cell. */
static void write_ratio(Buffer *out, int64_t numerator, int64_t denominator) {
    const int64_t places = 1000000;
    int64_t scaled = (numerator * places + denominator / 2) / denominator;
    char *at = buffer_reserve(out, (size_t)2 * MAX_DIGITS);
    if (!at) {
        return;
    }
    char *point = put_signed(at, scaled / places);
    at = put_signed(point, scaled % places + places); /* its leading 1 becomes the point */
    *point = '.';
    while (at[-1] == '0') {
        at--;
    }
    buffer_commit(out, at[-1] == '.' ? point : at);
}

static void write_paint(const Svg *svg, Role role, Color color, bool is_stroke) {
    Buffer *out = svg->path.out;
    if (role != ROLE_HEAT && (svg->style->theme == THEME_AUTO || svg->style->animate)) {
        buffer_printf(out, " class=\"%s%s\"", role_classes[role], is_stroke ? "-line" : "");
    }
    buffer_text(out, is_stroke ? " fill=\"none\" stroke=\"" : " fill=\"");
    write_color(out, color);
    if (color.alpha < 255) {
        buffer_text(out, "\" opacity=\"");
        write_ratio(out, color.alpha, 255);
    }
    buffer_text(out, "\"");
}

static void write_transform(const Svg *svg, int32_t units) {
    Buffer *out = svg->path.out;
    int32_t origin_in_halves = (int32_t)(2 * svg->frame.origin);
    buffer_text(out, " transform=\"translate(");
    write_ratio(out, origin_in_halves, 2);
    buffer_text(out, " ");
    write_ratio(out, origin_in_halves, 2);
    buffer_text(out, ")scale(");
    write_ratio(out, svg->style->cell, units);
    buffer_text(out, ")\"");
}

static void begin_layer(Canvas *canvas, const Ink *ink) {
    Svg *svg = (Svg *)canvas;
    Buffer *out = svg->path.out;
    /* Whole cells keep a square's numbers to one digit. Slants and curves need finer units. */
    int32_t units = svg->is_square || ink->in_pixels ? 1 : 10;
    bool is_stroke = ink->width > 0;
    buffer_text(out, "<g");
    write_paint(svg, ink->role, ink->color, is_stroke);
    if (!ink->in_pixels) {
        write_transform(svg, units);
    }
    if (is_stroke) {
        buffer_text(out, " stroke-width=\"");
        write_ratio(out, (int64_t)ink->width * units, svg->style->cell);
        buffer_text(out, ink->has_square_caps
                             ? "\" stroke-linecap=\"square\""
                             : "\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }
    /* Square walls lie on whole pixels already, and snapping would make them uneven when scaled. */
    buffer_text(out, ink->is_tiling ? " shape-rendering=\"crispEdges\">" : ">");
    bool animates = svg->style->animate && is_stroke && ink->role == ROLE_PATH;
    svg->path.opening = animates ? "<path pathLength=\"1\" d=\"" : "<path d=\"";
    svg->path.units = units;
    svg->path.is_filled = !is_stroke;
}

static void end_layer(Canvas *canvas) {
    Svg *svg = (Svg *)canvas;
    svg_path_finish(&svg->path);
    buffer_text(svg->path.out, "</g>");
}

static void write_dark_rules(Buffer *out, const Style *style, bool has_ends) {
    Role last = has_ends ? ROLE_START : ROLE_WALL;
    buffer_text(out, "@media (prefers-color-scheme:dark){");
    for (Role role = ROLE_BACKGROUND; role <= last; role++) {
        Color color = role_color(style, THEME_DARK, role);
        buffer_printf(out, ".%s{fill:", role_classes[role]);
        write_color(out, color);
        buffer_printf(out, "}.%s-line{stroke:", role_classes[role]);
        write_color(out, color);
        buffer_text(out, "}");
    }
    /* The light ramp would leave light walls unreadable. */
    buffer_text(out, style->heat ? "g:not([class]){opacity:.45}}" : "}");
}

/* The dashes exist only while it plays, so a viewer that cannot play it shows the whole path. */
static void write_animation(Buffer *out, uint32_t solution_length) {
    uint32_t seconds = MIN_OF(2 + solution_length / 40, 20);
    buffer_printf(out,
                  "@keyframes maze-draw{from{stroke-dasharray:1 2;stroke-dashoffset:1}"
                  "to{stroke-dasharray:1 2;stroke-dashoffset:0}}"
                  "@media (prefers-reduced-motion:no-preference){"
                  ".maze-path-line path{animation:maze-draw %us linear}}",
                  seconds);
}

static void write_opening(Buffer *out, int32_t width, int32_t height, const char *title) {
    char *at = buffer_reserve(out, 128 + (size_t)4 * MAX_DIGITS);
    if (at) {
        at = put_text(at, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
        at = put_signed(put_text(at, " width=\""), width);
        at = put_signed(put_text(at, "\" height=\""), height);
        at = put_signed(put_text(at, "\" viewBox=\"0 0 "), width);
        at = put_signed(put_text(at, " "), height);
        buffer_commit(out, put_text(at, "\"><title>"));
    }
    write_escaped(out, title, strlen(title));
    buffer_text(out, "</title>");
}

static void write_background(const Svg *svg) {
    Buffer *out = svg->path.out;
    Color color = role_color(svg->style, svg->style->theme, ROLE_BACKGROUND);
    if (color.alpha > 0) {
        buffer_text(out, "<rect width=\"");
        buffer_number(out, svg->frame.width);
        buffer_text(out, "\" height=\"");
        buffer_number(out, svg->frame.height);
        buffer_text(out, "\"");
        write_paint(svg, ROLE_BACKGROUND, color, false);
        buffer_text(out, "/>");
    }
}

static bool write_svg(RenderJob *job, maze_error *error) {
    (void)error;
    const Style *style = job->style;
    const Grid *grid = &job->maze->grid;
    Buffer *out = job->out;
    Svg svg = {svg_path_new(out), style, frame_of(grid, style),
               geometry_of(grid)->wall_kind == WALLS_UPRIGHT};
    svg.path.canvas.begin = begin_layer;
    svg.path.canvas.end = end_layer;

    char description[DESCRIPTION_ROOM];
    write_opening(out, svg.frame.width, svg.frame.height, job_title(job, description));
    if (style->theme == THEME_AUTO || style->animate) {
        buffer_text(out, "<style>");
        if (style->theme == THEME_AUTO) {
            write_dark_rules(out, style, job->maze->has_ends);
        }
        if (style->animate) {
            write_animation(out, job->maze->solution.length);
        }
        buffer_text(out, "</style>");
    }
    write_background(&svg);
    scene_draw(job, style, &svg.path.canvas);
    buffer_text(out, "</svg>\n");
    return true;
}

/* Of a wall, a step of the solution and a cell's heat, by the digits and commands in each. */
typedef struct {
    struct {
        uint64_t bytes, nanos;
    } wall, step, cell;
} PartCosts;

static const PartCosts square_costs = {{6, 4}, {3, 15}, {17, 100}};
static const PartCosts slanted_costs = {{15, 40}, {9, 20}, {52, 200}};
static const PartCosts curved_costs = {{34, 110}, {32, 60}, {110, 500}};

static bool estimate_svg(const RenderJob *job, RenderCost *cost, maze_error *error) {
    (void)error;
    const Grid *plan = &job->blueprint->plan;
    SceneSize size = scene_size(job);
    const PartCosts *costs =
        geometry_of(plan)->wall_kind == WALLS_CURVED ? &curved_costs : &slanted_costs;
    costs = geometry_of(plan)->wall_kind == WALLS_UPRIGHT ? &square_costs : costs;
    uint64_t markup = 3000 + (job->style->heat ? 128 * HEAT_LEVELS : 0);
    cost->body_bytes = markup + size.walls * costs->wall.bytes +
                       size.path_steps * costs->step.bytes + size.heat_cells * costs->cell.bytes +
                       size.posts * 24;
    cost->scratch_bytes = size.scratch_bytes;
    cost->nanos = size.walls * costs->wall.nanos + size.path_steps * costs->step.nanos +
                  size.heat_cells * costs->cell.nanos;
    return true;
}

static void write_svg_message(Buffer *out, const char *heading, const char *text) {
    Message message = message_lay_out(heading, text);
    write_opening(out, MESSAGE_WIDTH, message.height, text);
    buffer_printf(out, "<rect width=\"%d\" height=\"%d\" fill=\"", MESSAGE_WIDTH, message.height);
    write_color(out, message.paper);
    buffer_printf(out, "\"/><g font-family=\"DejaVu Sans,sans-serif\" font-size=\"%d\" fill=\"",
                  MESSAGE_FONT_SIZE);
    write_color(out, message.ink);
    buffer_text(out, "\">");
    for (size_t i = 0; i < message.line_count; i++) {
        const MessageLine *line = &message.lines[i];
        buffer_printf(out, "<text x=\"%d\" y=\"%d\"%s>", MESSAGE_PADDING, line->baseline,
                      i == 0 ? " font-weight=\"bold\"" : "");
        write_escaped(out, line->text, line->length);
        buffer_text(out, "</text>");
    }
    buffer_text(out, "</g></svg>\n");
}

const Writer svg_writer = {
    .estimate = estimate_svg,
    .item = write_svg,
    .write_message = write_svg_message,
};
