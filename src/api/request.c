/* A request's defaults, and the rules that tie its parameters together. */
#include "api/request.h"

#include "api/canonical.h"
#include "api/cost.h"
#include "api/parameters.h"
#include "base/digits.h"
#include "base/error.h"

#include <sys/random.h>

void request_begin(Request *request, const Format *named, const Format *fallback) {
    *request = (Request){
        .format = named ? named : fallback,
        .format_is_named = named,
        .given = (uint64_t)(named != NULL) << PARAMETER_FORMAT,
        .spec = spec_default(),
        .style = {.cell = 16,
                  .margin = 8,
                  .marks = true,
                  .span = 1,
                  .wall_char = "#",
                  .floor_char = ".",
                  .per_page = 1},
        .series = {.first = 1},
    };
}

static bool settle_size(Request *request, maze_error *error) {
    Spec *spec = &request->spec;
    bool has_width = request_has(request, PARAMETER_W);
    bool has_height = request_has(request, PARAMETER_H);
    if (request_has(request, PARAMETER_SIZE)) {
        if ((has_width && spec->width != request->size) ||
            (has_height && spec->height != request->size)) {
            return refuse(error, "size", "size sets both w and h. Give size, or w and h.");
        }
        spec->width = spec->height = request->size;
    } else if (has_width != has_height) {
        spec->width = spec->height = has_width ? spec->width : spec->height;
    }
    return true;
}

static bool settle_wall(Request *request, maze_error *error) {
    Style *style = &request->style;
    if (!request_has(request, PARAMETER_WALL)) {
        style->wall = default_wall(style->cell);
    }
    return style->wall < style->cell ||
           refuse(error, "wall", "wall must be thinner than cell: from 1 to %d with cell=%d.",
                  style->cell - 1, style->cell);
}

/* Ten characters, easy to copy from paper: no vowels to spell words, no l to take for a 1. */
static void draw_seed(Request *request) {
    static const char alphabet[] = "0123456789bcdfghjkmnpqrstvwxz";
    static _Thread_local RandomKey key;
    static _Thread_local uint64_t drawn;
    if (drawn == 0) {
        (void)!getrandom(&key, sizeof key, 0); /* cannot fail for so few bytes */
    }
    uint64_t word = random_word(key, drawn++);
    for (size_t i = 0; i < 10; i++, word /= sizeof alphabet - 1) {
        request->fresh_seed[i] = alphabet[word % (sizeof alphabet - 1)];
    }
    request->spec.seed = request->fresh_seed;
}

static bool check_series(const Request *request, maze_error *error) {
    const Series *series = &request->series;
    if (series->count == 0) {
        return series->first == 1 ||
               refuse(error, "first", "first numbers the mazes of a series, so it needs count.");
    }
    if (series->count > request->format->max_count) {
        refuse(error, "count",
               "count=%d does not work with %s. These formats hold several mazes:", series->count,
               request->format->extension);
        for (unsigned i = 0; format_at(i); i++) {
            if (format_at(i)->max_count > 0) {
                error_append_item(error, format_at(i)->extension);
                error_append(error, " (up to %d)", format_at(i)->max_count);
            }
        }
        return error_append(error, ".");
    }
    char suffix[1 + MAX_DIGITS] = "-";
    size_t room = MAZE_MAX_SEED_BYTES -
                  (size_t)(put_signed(suffix + 1, series->first + series->count - 1) - suffix);
    return strlen(request->seed) <= room ||
           refuse(error, "seed", "With this count, seed may have %zu bytes, to leave room for -i.",
                  room);
}

static bool imply_ends(const Request *request, Spec *spec, maze_error *error) {
    const char *needer = style_needing_ends(request);
    bool is_window = spec->from_row != MAZE_UNSET;
    if (needer && (is_window || spec->ends == MAZE_ENDS_NONE)) {
        return refuse(error, is_window ? needer : "ends", "%s%s needs the maze to have ends, %s.",
                      needer, strcmp(needer, "include") == 0 ? "=distances" : "",
                      is_window ? "and a from_row window has none" : "so leave out ends=none");
    }
    /* A window is left as it is, so that the blueprint blames the parameter that was typed. */
    if (spec->ends == MAZE_ENDS_DEFAULT && !is_window) {
        spec->ends = default_ends(request);
    }
    return true;
}

static bool refuse_shape(const Request *request, maze_error *error) {
    refuse(error, "shape",
           "%s needs shape=square. These formats work with %s:", request->format->extension,
           request->spec.shape);
    for (unsigned i = 0; format_at(i); i++) {
        if (!format_at(i)->squares_only) {
            error_append_item(error, format_at(i)->extension);
        }
    }
    return error_append(error, ".");
}

static bool draft_maze(Request *request, maze_error *error) {
    Spec spec = request->spec;
    Blueprint *blueprint = &request->blueprint;
    if (!imply_ends(request, &spec, error) || !blueprint_draft(blueprint, &spec, error)) {
        return false;
    }
    if (request->format->squares_only && !blueprint->plan.shape->has_square_cells) {
        return refuse_shape(request, error);
    }
    /* From here on, the style holds only what this format uses. */
    Style *style = &request->style;
    style->heat = style->heat && parameter_affects(request, PARAMETER_HEAT);
    style->animate = style->animate && parameter_affects(request, PARAMETER_ANIMATE);
    style->include = parameter_affects(request, PARAMETER_INCLUDE) ? style->include : 0;
    style->solution = spec.solve || style->animate;
    bool measures = style->heat || style->include & (INCLUDE_STATS | INCLUDE_DISTANCES);
    spec.solve = style->solution || (measures && blueprint->spec.ends != MAZE_ENDS_NONE);
    return blueprint_draft(blueprint, &spec, error);
}

bool request_finish(Request *request, const Limits *limits, maze_error *error) {
    request->has_seed = request_has(request, PARAMETER_SEED);
    if (!request->has_seed) {
        draw_seed(request);
    }
    request->seed = request->spec.seed;
    return settle_size(request, error) && settle_wall(request, error) &&
           check_series(request, error) && draft_maze(request, error) &&
           judge_cost(request, limits, error);
}
