#include "formats/pdf/panel.h"

#include "base/error.h"
#include "draw/font.h"

#include <math.h>

static const double caption_size = 7.5;
static const double caption_room = 14;
static const double label_size = 8;
static const double arrow_length = 11;
static const double label_room = 24; /* all round the maze, for arrows and their words */

typedef struct {
    cairo_t *cairo;
    const Maze *model;
    const Style *style;
    Frame frame;
    double side_room;
    Point corner; /* of the maze's image on the page */
    double scale; /* points to a pixel */
} Panel;

static Point on_page(const Panel *panel, Point in_cells) {
    Point pixel = frame_pixel(&panel->frame, in_cells);
    return (Point){panel->corner.x + pixel.x * panel->scale,
                   panel->corner.y + pixel.y * panel->scale};
}

static Point step_from(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static void draw_arrow(cairo_t *cairo, Point tail, Point direction) {
    const Point across = {-direction.y, direction.x};
    const Point outline[] = {{0, 0.7}, {6, 0.7},  {6, 3},   {arrow_length, 0},
                             {6, -3},  {6, -0.7}, {0, -0.7}};
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        Point corner = step_from(step_from(tail, direction, outline[i].x), across, outline[i].y);
        cairo_line_to(cairo, corner.x, corner.y);
    }
    cairo_fill(cairo);
}

/* Slides a word sideways, off any cells on its line. It stays beside `anchor`, the arrow's end. */
static double clear_of_cells(const Panel *panel, Point baseline, double width, double anchor) {
    const Grid *grid = &panel->model->grid;
    double reach = (panel->style->cell + panel->style->wall) * panel->scale / 2 + 1.5;
    double middle = baseline.y - label_size / 3;
    double left = MIN_OF(baseline.x, anchor) - width;
    double right = MAX_OF(baseline.x, anchor) + 2 * width;
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        for (int32_t x = 0; x < row.length; x++) {
            Point center = on_page(panel, geometry_of(grid)->center(grid, (Position){x, y}));
            if (fabs(center.y - middle) > reach + label_size / 3 ||
                !grid_has(grid, row.first + (Cell)x)) {
                continue;
            }
            if (center.x < anchor) {
                left = MAX_OF(left, center.x + reach);
            } else {
                right = MIN_OF(right, center.x - reach);
            }
        }
    }
    return right - left < width ? baseline.x : MAX_OF(left, MIN_OF(baseline.x, right - width));
}

/* An arrow through the gap in the outer wall, with a word at its outer end. */
static void mark_gap(const Panel *panel, Point center, Point door, bool is_start) {
    double reach = hypot(door.x - center.x, door.y - center.y);
    Point outward = {(door.x - center.x) / reach, (door.y - center.y) / reach};
    Point near = step_from(door, outward, 1 + panel->style->wall * panel->scale / 2);
    Point far = step_from(near, outward, arrow_length);
    draw_arrow(panel->cairo, is_start ? far : near,
               is_start ? (Point){-outward.x, -outward.y} : outward);

    const char *word = is_start ? "Start" : "Finish";
    font_select(panel->cairo, label_size);
    double width = font_width(panel->cairo, word, strlen(word));
    Point baseline = {far.x - width / 2, far.y + (outward.y < 0 ? -2.5 : label_size)};
    if (fabs(outward.y) < 0.3) {
        baseline = (Point){outward.x < 0 ? near.x - width : near.x, near.y - 5};
    }
    baseline.x = clear_of_cells(panel, baseline, width, far.x);
    font_show(panel->cairo, baseline, 0, word, strlen(word));
}

/* Without a gap, a letter on a disc, which stays clear when printed in grey. */
static void mark_cell(const Panel *panel, Point center, bool is_start) {
    double radius = MAX_OF(0.45 * panel->frame.passage * panel->scale, 3);
    cairo_arc(panel->cairo, center.x, center.y, radius, 0, 2 * M_PI);
    cairo_fill(panel->cairo);
    cairo_set_source_rgb(panel->cairo, 1, 1, 1);
    font_select(panel->cairo, 1.5 * radius);
    font_show(panel->cairo, (Point){center.x, center.y + 0.55 * radius}, 0.5, is_start ? "S" : "F",
              1);
}

static void mark_end(const Panel *panel, End end, bool is_start) {
    const Grid *grid = &panel->model->grid;
    Position position = grid_position(grid, end.cell);
    Point center = on_page(panel, geometry_of(grid)->center(grid, position));
    Role role = is_start ? ROLE_START : ROLE_PATH;
    cairo_use_color(panel->cairo, role_color(panel->style, panel->style->theme, role));
    if (end.gap == NO_SIDE) {
        mark_cell(panel, center, is_start);
    } else {
        Point door = on_page(panel, geometry_of(grid)->outer_door(grid, position, end.gap));
        mark_gap(panel, center, door, is_start);
    }
}

/* A seed that the font cannot show is printed as it is written in a URL. */
static bool draw_caption(cairo_t *cairo, Point baseline, double room, int64_t number,
                         const char *seed) {
    Buffer caption = {0};
    buffer_printf(&caption, "Maze %lld  ·  seed ", (long long)number);
    size_t seed_offset = caption.length;
    bool is_encoded = font_first_unprintable(seed);
    if (is_encoded) {
        buffer_percent_encoded(&caption, seed);
    } else {
        buffer_text(&caption, seed);
    }
    bool written = buffer_string(&caption);
    cairo_set_source_rgb(cairo, 0.3, 0.3, 0.3);
    /* A caption shrinks to fit. An encoded seed can be cut anywhere, so a long one takes two lines.
     */
    size_t cut =
        is_encoded && caption.length > 160 ? seed_offset + (caption.length - seed_offset) / 2 : 0;
    const size_t bounds[] = {0, cut ? cut : caption.length, caption.length};
    for (size_t line = 0; written && line < 2 && bounds[line] < bounds[line + 1]; line++) {
        const char *text = caption.data + bounds[line];
        size_t length = bounds[line + 1] - bounds[line];
        font_select(cairo, caption_size);
        double size = caption_size * MIN_OF(1, room / font_width(cairo, text, length));
        font_select(cairo, size);
        font_show(cairo, baseline, 0.5, text, length);
        baseline.y += size;
    }
    buffer_release(&caption);
    return written;
}

/* Cells of a round size keep the file's numbers short, and so quick to write. */
static double fit_scale(const Frame *frame, double width, double height) {
    const double largest_cell = 54;
    double cell = frame->scale * MIN_OF(width / frame->width, height / frame->height);
    cell = MIN_OF(cell, largest_cell);
    double unit = cell >= 12 ? 1 : cell >= 6 ? 0.5 : 0.25;
    return (cell >= 3 ? floor(cell / unit) * unit : cell) / frame->scale;
}

/* It reaches under the words too, and so sets light outer walls off from the paper. */
static void draw_background(const Panel *panel, Color color) {
    double border = panel->side_room + 2;
    cairo_use_color(panel->cairo, color);
    cairo_rectangle(panel->cairo, panel->corner.x - border, panel->corner.y - label_room,
                    panel->frame.width * panel->scale + 2 * border,
                    panel->frame.height * panel->scale + 2 * label_room);
    cairo_fill(panel->cairo);
}

/* The usual worksheet has its words above and below, which leaves more width for the maze. */
static double side_room(const Blueprint *blueprint) {
    const Spec *spec = &blueprint->spec;
    bool is_usual = geometry_of(&blueprint->plan)->wall_kind == WALLS_UPRIGHT &&
                    spec->ends == MAZE_ENDS_CORNERS && !position_is_set(spec->start) &&
                    !position_is_set(spec->end);
    return is_usual ? label_room / 2 : label_room;
}

bool pdf_draw_panel(cairo_t *cairo, const RenderJob *job, Box box, int64_t number, bool is_answer,
                    maze_error *error) {
    Style style = *job->style;
    style.margin = 0;
    style.solution = is_answer;
    Panel panel = {.cairo = cairo,
                   .model = job->maze,
                   .style = &style,
                   .frame = frame_of(&job->maze->grid, &style),
                   .side_room = side_room(job->blueprint)};
    const Frame *frame = &panel.frame;
    panel.scale = fit_scale(frame, box.width - 2 * panel.side_room,
                            box.height - 2 * label_room - caption_room);
    double height = frame->height * panel.scale;
    double origin = frame->origin * panel.scale;
    panel.corner.x =
        round(box.left + (box.width - frame->width * panel.scale) / 2 + origin) - origin;
    panel.corner.y = round(box.top + (box.height - caption_room - height) / 2 + origin) - origin;

    draw_background(&panel, role_color(&style, style.theme, ROLE_BACKGROUND));
    style.background = (ColorChoice){.is_set = true}; /* now transparent */
    cairo_save(cairo);
    cairo_translate(cairo, panel.corner.x, panel.corner.y);
    cairo_scale(cairo, panel.scale, panel.scale);
    bool finished = cairo_canvas_draw(cairo, job, &style, error);
    cairo_restore(cairo);
    if (style.marks && job->maze->has_ends) {
        mark_end(&panel, job->maze->ends.start, true);
        mark_end(&panel, job->maze->ends.end, false);
    }
    Point baseline = {box.left + box.width / 2,
                      panel.corner.y + height + label_room + caption_size};
    return finished &&
           (draw_caption(cairo, baseline, box.width, number, job->seed) || fail_no_memory(error));
}
