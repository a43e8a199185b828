/* What a parameter comes to when it is left out. Those that name the maze begin in maze/spec.c. */
#include "grid/grid.h"
#include "grid/masks/sides.h"
#include "query/labels.h"
#include "query/parameters.h"

void query_begin(Query *query, const Format *named, const Format *fallback) {
    *query = (Query){
        .format = named ? named : fallback,
        .given[PARAMETER_FORMAT] = named,
        .spec = spec_default(),
        .style = {.typed = {.cell = {DEFAULT_CELL, UNIT_PIXEL}, .margin = {8, UNIT_PIXEL}},
                  .marks = MARKS_DOTS,
                  .span = 1,
                  .wall_char = "#",
                  .floor_char = ".",
                  .paper = {{210 * PARTS_PER_UNIT, UNIT_MM}, {297 * PARTS_PER_UNIT, UNIT_MM}},
                  .per_page = 1,
                  .labels = DEFAULT_LABELS},
        .series = {.first = 1},
    };
}

static Length default_wall(Length cell) {
    return (Length){MAX_OF(cell.amount / CELL_PER_WALL, 1), cell.unit};
}

static int32_t pixels_of(Length length, int32_t density) {
    if (density == 0 || length.amount == 0) {
        return length.amount;
    }
    return MAX_OF((int32_t)(length_inches(length) * density + 0.5), 1);
}

/* Vectors have pixels of 0.01 mm or 0.0005 in, so that the lengths people type come out whole. */
static void settle_lengths(Query *query) {
    Style *style = &query->style;
    Lengths *typed = &style->typed;
    if (!query->given[PARAMETER_WALL]) {
        typed->wall = default_wall(typed->cell);
    }
    bool is_paged = format_is(query->format, FORMAT_PAGES); /* whose margin is the page's */
    style->unit = length_is_true(typed->cell)               ? typed->cell.unit
                  : length_is_true(typed->wall) || is_paged ? typed->wall.unit
                                                            : typed->margin.unit;
    bool is_vector =
        format_is(query->format, FORMAT_DRAWN) && !format_is(query->format, FORMAT_RASTER);
    int32_t vector_density = style->unit == UNIT_MM ? 2540 : 2000;
    style->density = style->unit == UNIT_PIXEL ? 0 : is_vector ? vector_density : PRINT_DENSITY;
    style->cell = pixels_of(typed->cell, style->density);
    style->wall = pixels_of(typed->wall, style->density);
    style->margin = is_paged ? 0 : pixels_of(typed->margin, style->density);
}

static Look default_look(const Spec *spec) {
    return spec->weave > 0 ? LOOK_CORRIDOR : LOOK_LINES;
}

static Wish style_needing_ends(const Query *query) {
    const Style *style = &query->style;
    if (format_is(query->format, FORMAT_PLAYED)) {
        return (Wish){"format", "A game"};
    }
    if (style->marks == MARKS_ARROWS) {
        return (Wish){"marks", "marks=arrows"};
    }
    if (style->heat) {
        return (Wish){"heat", "heat"};
    }
    if (style->include & INCLUDE_DISTANCES) {
        return (Wish){"include", "include=distances"};
    }
    return (Wish){style->animate == ANIMATE_SOLUTION ? "animate" : NULL, "animate"};
}

static Wish needing_order(const Style *style) {
    if (style->include & INCLUDE_CARVING) {
        return (Wish){"include", "include=carving"};
    }
    return (Wish){style->animate == ANIMATE_CARVING ? "animate" : NULL, "animate=carve"};
}

static maze_ends default_ends(const Query *query) {
    if (query->spec.length.least > 0) {
        return MAZE_ENDS_ANYWHERE;
    }
    Spec spec = query->spec;
    spec.style_needing_ends = style_needing_ends(query);
    bool is_worksheet = format_is(query->format, FORMAT_PAGES) && !spec_is_window(&spec);
    /* Pruning spares the ends, so if it began without any, `solve` would move its walls. */
    bool has_ends = is_worksheet || spec.prune > 0 || spec_needs_ends(&spec).parameter;
    return has_ends ? MAZE_ENDS_CORNERS : MAZE_ENDS_NONE;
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
    settle_lengths(query);
    if (!query->given[PARAMETER_LOOK]) {
        style->look = default_look(spec);
    }
    if (style->animate && !affects(query, PARAMETER_ANIMATE)) {
        style->animate = ANIMATE_NOTHING;
    }
    style->solution = spec->solve || style->animate == ANIMATE_SOLUTION;

    /* These give a maze its ends in every format, so that all show the same one. */
    spec->style_needing_ends = style_needing_ends(query);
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
    spec->needing_order = needing_order(style);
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
    defaults->style.typed.wall = default_wall(settled->style.typed.cell);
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
