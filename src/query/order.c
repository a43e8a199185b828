/* The rules between a query's style, format and series. Those of the maze are its stages'. */
#include "query/order.h"

#include "base/error.h"
#include "grid/masks/sides.h"
#include "maze/build.h"
#include "query/variation.h"

static bool check_count(const Query *query, maze_error *error) {
    const Series *series = &query->series;
    if (series->count == 0 && series->first != 1) {
        return refuse(error, "first", "first numbers the mazes of a series, so it needs count.");
    }
    if (series->count == 0 && series->is_unique) {
        return refuse(error, "unique", "unique compares the mazes of a series, so it needs count.");
    }
    if (series->count == 0 && query->variation_count > 0) {
        const char *name = parameter_at(query->variations[0].id)->name;
        return refuse(error, name,
                      "A range or a list varies %s over a series. Give one value, or add count.",
                      name);
    }
    if (series->count <= query->format->max_count) {
        return true;
    }
    refuse(error, "count",
           "count=%d does not work with %s. These formats hold several mazes:", series->count,
           query->format->extension);
    for (unsigned i = 0; format_at(i); i++) {
        if (format_at(i)->max_count > 0) {
            error_append_item(error, format_at(i)->extension);
            error_append(error, " (up to %d)", format_at(i)->max_count);
        }
    }
    return error_append(error, ".");
}

/* Text and tiles have room for plain square cells only. */
static bool check_cells(const Query *query, maze_error *error) {
    const Spec *spec = &query->spec;
    int32_t included = query->style.include & (INCLUDE_TILES | INCLUDE_TEXT);
    bool is_woven = spec->weave > 0;
    if ((!included && !format_needs_squares(query->format)) ||
        (!is_woven && shape_named(spec->shape)->has_square_cells)) {
        return true;
    }
    const char *fault = is_woven ? "cannot show a weave" : "needs shape=square";
    if (included) {
        return refuse(error, "include", "include=%s %s. Try include=graph.",
                      included & INCLUDE_TILES ? "tiles" : "text", fault);
    }
    refuse(error, is_woven ? "weave" : "shape",
           "%s %s. These formats work with %s:", query->format->extension, fault,
           is_woven ? "weave" : spec->shape);
    for (unsigned i = 0; format_at(i); i++) {
        if (!format_needs_squares(format_at(i))) {
            error_append_item(error, format_at(i)->extension);
        }
    }
    return error_append(error, ".");
}

static bool maze_goes_together(const Query *query, maze_error *error) {
    Query settled = *query;
    query_settle(&settled);
    return check_count(&settled, error) && spec_goes_together(&settled.spec, error) &&
           check_cells(&settled, error);
}

/* A series that varies is judged by one round of its longest list, and by its last maze. */
bool query_goes_together(const Query *query, maze_error *error) {
    bool goes = maze_goes_together(query, error);
    int32_t last = query->variation_count > 0 ? query->series.count - 1 : 0;
    int32_t round = 1;
    for (unsigned i = 0; i < query->variation_count; i++) {
        round = MAX_OF(round, query->variations[i].length);
    }
    for (int32_t turn = 1; goes && turn <= MIN_OF(round, last); turn++) {
        Query single = *query;
        for (unsigned i = 0; i < query->variation_count; i++) {
            variation_apply(&query->variations[i], query->series, turn < round ? turn : last,
                            &single);
        }
        goes = maze_goes_together(&single, error);
    }
    return goes;
}

static bool check_size(const Query *query, maze_error *error) {
    return !query->given[PARAMETER_SIZE] || query->size == SIDE_AUTO ||
           (query->spec.width == query->size && query->spec.height == query->size) ||
           refuse(error, "size", "size sets both w and h. Give size, or w and h.");
}

/* A picture has a stricter rule, which depends on its shape. */
static bool check_wall(const Query *query, maze_error *error) {
    const Style *style = &query->style;
    return format_is(query->format, FORMAT_DRAWN) || style->wall < style->cell ||
           refuse(error, "wall", "wall must be thinner than cell: from %s to %s with cell=%s.",
                  style_advice(style, 1).text, style_advice(style, style->cell - 1).text,
                  length_text(style->typed.cell).text);
}

/* At most this many of a series have any one size, and so could be alike. */
static int32_t most_of_one_size(const Query *query) {
    return (query->series.count - 1) / MAX_OF(query_size_spread(query), 1) + 1;
}

/* Leaves the query of that one maze. */
static bool pick_from_series(Order *order, const Query *whole, int32_t index, int64_t skipped,
                             maze_error *error) {
    Query *query = &order->query;
    Series series = query->series;
    if (series.count == 0) {
        return true;
    }
    char last[MAX_DIGITS];
    size_t suffix_bytes = 1 + (size_t)(put_signed(last, series_last_number(series)) - last);
    if (strlen(query->spec.seed) + suffix_bytes > MAZE_MAX_SEED_BYTES) {
        return refuse(error, "seed",
                      "With this count, seed may have %zu bytes, to leave room for -i.",
                      MAZE_MAX_SEED_BYTES - suffix_bytes);
    }
    char *end = put_text(put_text(order->numbered_seed, query->spec.seed), "-");
    *put_signed(end, series.first + index + skipped) = '\0';
    query->spec.seed = order->numbered_seed;
    query->spec.distinct = series.is_unique ? most_of_one_size(whole) : 0;
    query->spec.is_varied = whole->variation_count > 0;
    query->series = (Series){.first = 1};
    for (unsigned i = 0; i < whole->variation_count; i++) {
        variation_apply(&whole->variations[i], series, index, query);
    }
    return true;
}

/* A maze is also solved for what shows its distances, or the length of its solution. */
static bool draft_maze(Order *order, maze_error *error) {
    const Style *style = &order->query.style;
    Spec spec = order->query.spec;
    spec.skips_distances = !style->heat && !(style->include & INCLUDE_DISTANCES);
    bool measures = !spec.skips_distances || style->include & INCLUDE_STATS;
    spec.solve = style->solution || (measures && spec_has_ends(&spec));
    return blueprint_draft(&order->blueprint, &spec, error);
}

bool order_draft_after(Order *order, const Query *query, int32_t index, int64_t skipped,
                       maze_error *error) {
    Query *single = &order->query;
    *single = *query;
    if (!check_count(query, error) || !pick_from_series(order, query, index, skipped, error)) {
        return false;
    }
    query_settle(single);
    return check_size(single, error) && check_wall(single, error) && draft_maze(order, error) &&
           check_cells(single, error);
}

bool order_draft(Order *order, const Query *query, int32_t index, maze_error *error) {
    return order_draft_after(order, query, index, 0, error);
}
