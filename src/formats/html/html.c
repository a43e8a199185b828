/* HTML: the SVG and the maze's graph, inside the page of a game. */
#include "base/error.h"
#include "draw/palette.h"
#include "encode/markup.h"
#include "formats/html/graph.h"
#include "formats/html/template.h"

enum {
    MAX_GAME_CELLS = 200 * 200 /* a browser paints all the walls whenever the view moves */
};

static void write_variable(Buffer *out, const char *name, Color color) {
    buffer_printf(out, "--%s:#%02x%02x%02x%02x;", name, color.red, color.green, color.blue,
                  color.alpha);
}

static void write_palette(Buffer *out, const Style *style, Medium medium) {
    Palette palette = palette_of(style, true, medium);
    Color ground = palette.colors[ROLE_BACKGROUND];
    Palette plain = palette_of(&(Style){.theme = style->theme}, true, medium);
    Color paper = color_over(ground, plain.colors[ROLE_BACKGROUND]);
    buffer_text(out, ":root{");
    write_variable(out, "ground", ground);
    write_variable(out, "paper", paper);
    write_variable(out, "ink", lettering_on(paper));
    write_variable(out, "goal", palette.colors[ROLE_PATH]);
    write_variable(out, "player", palette.colors[ROLE_START]);
    buffer_text(out, "}");
}

static void write_colors(Buffer *out, const Style *style) {
    write_palette(out, style, ON_SCREEN);
    if (style->theme == THEME_AUTO) {
        buffer_text(out, "@media (prefers-color-scheme:dark){");
        write_palette(out, style, ON_DARK_SCREEN);
        buffer_text(out, "}");
    }
}

/* Returns what follows the hole. */
static const char *copy_up_to(Buffer *out, const char *rest, const char *hole) {
    const char *found = strstr(rest, hole);
    buffer_append(out, rest, (size_t)(found - rest));
    return found + strlen(hole);
}

static bool write_html(RenderJob *job, maze_error *error) {
    Buffer *out = job->out;
    char description[DESCRIPTION_ROOM];
    const char *title = job_title(job, description);
    const char *rest = copy_up_to(out, game_template, "{{title}}");
    write_markup_text(out, title, strlen(title));
    rest = copy_up_to(out, rest, "{{colors}}");
    write_colors(out, job->style);
    rest = copy_up_to(out, rest, "{{picture}}");
    if (!svg_writer.item(job, error)) {
        return false;
    }
    rest = copy_up_to(out, rest, "{{maze}}");
    write_game_graph(job);
    buffer_text(out, rest);
    return true;
}

static bool estimate_html(const RenderJob *job, RenderCost *cost, maze_error *error) {
    uint32_t cells = job->blueprint->plan.cell_count;
    if (cells > MAX_GAME_CELLS) {
        cost->is_too_large = true;
        return refuse(error, NULL, "That is %u cells; the limit for a game is %d.", cells,
                      MAX_GAME_CELLS);
    }
    if (!svg_writer.estimate(job, cost, error)) {
        return false;
    }
    const uint64_t title_and_colors = 1400;
    cost->body_bytes += game_template_length + title_and_colors;
    cost->nanos += 3000;
    add_game_graph_cost(job, cost);
    return true;
}

static void write_html_message(Buffer *out, const char *heading, const char *text) {
    buffer_printf(out,
                  "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
                  "<meta name=\"viewport\" content=\"width=device-width\">"
                  "<link rel=\"icon\" href=\"data:,\"><title>%s</title>"
                  "<style>html{color-scheme:light dark;background:Canvas;color:CanvasText}"
                  "main{max-width:36em;margin:auto;padding:1em;overflow-wrap:anywhere;"
                  "font:1rem/1.5 system-ui,sans-serif}h1{font-size:1.25em}</style>"
                  "<main><h1>%s</h1><p>",
                  heading, heading);
    write_markup_text(out, text, strlen(text));
    buffer_text(out, "</p></main></html>\n");
}

const Writer html_writer = {
    .estimate = estimate_html,
    .item = write_html,
    .write_message = write_html_message,
    .policy = game_policy,
};
