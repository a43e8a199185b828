/* What a parameter comes to when it is left out. Those that name the maze begin in maze/spec.c. */
#include "grid/masks/sides.h"
#include "grid/shape.h"
#include "query/parameters.h"

void query_begin(Query *query, const Format *named, const Format *fallback) {
    *query = (Query){
        .format = named ? named : fallback,
        .given[PARAMETER_FORMAT] = named,
        .spec = spec_default(),
        .style = {.cell = 16,
                  .margin = 8,
                  .marks = MARKS_DOTS,
                  .span = 1,
                  .wall_char = "#",
                  .floor_char = ".",
                  .per_page = 1},
        .series = {.first = 1},
    };
}

static int32_t default_wall(int32_t cell) {
    return MAX_OF(cell / 8, 1);
}

static Look default_look(const Spec *spec) {
    return spec->weave > 0 ? LOOK_CORRIDOR : LOOK_LINES;
}

static Wish style_needing_ends(const Style *style) {
    if (style->marks == MARKS_ARROWS) {
        return (Wish){"marks", "marks=arrows"};
    }
    if (style->heat) {
        return (Wish){"heat", "heat"};
    }
    if (style->include & INCLUDE_DISTANCES) {
        return (Wish){"include", "include=distances"};
    }
    return (Wish){style->animate ? "animate" : NULL, "animate"};
}

static maze_ends default_ends(const Query *query) {
    if (query->spec.length.least > 0) {
        return MAZE_ENDS_ANYWHERE;
    }
    Spec spec = query->spec;
    spec.style_needing_ends = style_needing_ends(&query->style);
    bool is_worksheet = format_is(query->format, FORMAT_PAGES) && !spec_is_window(&spec);
    return is_worksheet || spec_needs_ends(&spec).parameter ? MAZE_ENDS_CORNERS : MAZE_ENDS_NONE;
}

/* A mask at fault counts as none here. It is refused when the maze is drafted. */
static Mask mask_of(const Spec *spec) {
    Mask mask;
    maze_error ignored;
    return spec_is_masked(spec) && spec_read_mask(spec, &mask, &ignored) ? mask : (Mask){0};
}

/* Leaves both sides given, as numbers, so that settling again changes nothing. */
static void settle_size(Query *query) {
    Spec *spec = &query->spec;
    bool has_width = query->given[PARAMETER_W];
    bool has_height = query->given[PARAMETER_H];
    query->given[PARAMETER_W] = query->given[PARAMETER_H] = true;
    if (has_width && has_height && spec->width != SIDE_AUTO && spec->height != SIDE_AUTO) {
        return;
    }
    Mask mask = mask_of(spec);
    int32_t missing = has_width ? spec->width : spec->height;
    if (query->given[PARAMETER_SIZE]) {
        missing = query->size;
    } else if (mask_sizes_its_grid(&mask)) {
        missing = SIDE_AUTO;
    }
    spec->width = has_width ? spec->width : missing;
    spec->height = has_height ? spec->height : missing;
    if (spec->width == SIDE_AUTO || spec->height == SIDE_AUTO) {
        mask_fit_sides(&mask, shape_named(spec->shape), &spec->width, &spec->height);
    }
}

static bool affects(const Query *query, ParameterId id) {
    return parameter_affects(parameter_at(id), query);
}

void query_settle(Query *query) {
    Spec *spec = &query->spec;
    Style *style = &query->style;
    settle_size(query);
    if (!query->given[PARAMETER_WALL]) {
        style->wall = default_wall(style->cell);
    }
    if (!query->given[PARAMETER_LOOK]) {
        style->look = default_look(spec);
    }
    style->animate = style->animate && affects(query, PARAMETER_ANIMATE);
    style->solution = spec->solve || style->animate;

    /* These give a maze its ends in every format, so that all show the same one. */
    spec->style_needing_ends = style_needing_ends(style);
    /* A window is left as it is, so that a refusal blames the parameter that was typed. */
    if (spec->ends == MAZE_ENDS_DEFAULT && !spec_is_window(spec)) {
        spec->ends = default_ends(query);
        query->given[PARAMETER_ENDS] = true;
    }
    /* A page has arrows of its own. */
    if (style->marks == MARKS_ARROWS &&
        (format_is(query->format, FORMAT_PAGES) || !affects(query, PARAMETER_MARKS))) {
        style->marks = MARKS_DOTS;
    }
    style->heat = style->heat && affects(query, PARAMETER_HEAT);
    style->include = style->include && affects(query, PARAMETER_INCLUDE) ? style->include : 0;
}

void query_defaults(Query *defaults, const Query *settled) {
    query_begin(defaults, NULL, settled->format);
    defaults->spec.bias = DEFAULT_BIAS;
    defaults->spec.pick = DEFAULT_PICK;
    if (spec_is_designed(&settled->spec) && settled->spec.difficulty != MAZE_DIFFICULTY_ANY) {
        defaults->spec.difficulty = DEFAULT_DESIGN_LEVEL;
    }
    defaults->spec.from_row = spec_is_edgeless(&settled->spec) ? 0 : NO_OFFSET;
    defaults->spec.from_col = 0;
    defaults->spec.ends = default_ends(settled);
    defaults->style.look = default_look(&settled->spec);
    defaults->style.wall = default_wall(settled->style.cell);
}

void parameter_write_value(const Parameter *parameter, const Query *query, Buffer *out) {
    const void *field = query_field(query, parameter);
    if (parameter->kind->is_text) {
        buffer_text(out, *(const char *const *)field);
    } else {
        parameter->kind->write(parameter, field, out);
    }
}

void parameter_write_default(const Parameter *parameter, Buffer *out) {
    if (parameter->otherwise) {
        buffer_text(out, parameter->otherwise);
        return;
    }
    Query blank;
    Query defaults;
    query_begin(&blank, NULL, &json_format);
    query_defaults(&defaults, &blank);
    parameter_write_value(parameter, &defaults, out);
}
