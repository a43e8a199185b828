#include "api/advice/remedies.h"

#include "grid/masks/sides.h"
#include "query/variation.h"

static int32_t asked_count(const Query *query) {
    return query->series.count;
}

static void set_count(Advice *advice, int32_t count) {
    advice->subject = "count";
    advice_change(advice, PARAMETER_COUNT, "%d", count);
}

static int32_t asked_cell(const Query *query) {
    return format_is(query->format, FORMAT_RASTER) ? query_settled(query).style.cell - 1 : 0;
}

static void set_cell(Advice *advice, int32_t pixels_over_one) {
    advice->subject = "cell";
    Style style = query_settled(&advice->query).style;
    advice_change(advice, PARAMETER_CELL, "%s", style_advice(&style, pixels_over_one + 1).text);
}

static void set_size(Advice *advice, int32_t width, int32_t height) {
    const Query asked = advice->query;
    Spec before = query_settled(&asked).spec;
    advice->shrinks_grid = true;
    bool by_size = asked.given[PARAMETER_SIZE] && asked.size != SIDE_AUTO;
    advice->subject = by_size ? "size" : before.height > before.width ? "h" : "w";
    if (by_size) {
        advice_change(advice, PARAMETER_SIZE, "%d", width);
    }
    if (!by_size || asked.given[PARAMETER_W]) {
        advice_change(advice, PARAMETER_W, "%d", width);
    }
    if (!by_size || asked.given[PARAMETER_H]) {
        advice_change(advice, PARAMETER_H, "%d", height);
    }
}

static int32_t asked_side(const Query *query) {
    Spec spec = query_settled(query).spec;
    return MAX_OF(spec.width, spec.height);
}

static void scale_sides(Advice *advice, int32_t longer) {
    Spec spec = query_settled(&advice->query).spec;
    int32_t asked = MAX_OF(spec.width, spec.height);
    set_size(advice, MAX_OF(scaled(spec.width, asked, longer), 1),
             MAX_OF(scaled(spec.height, asked, longer), 1));
}

/* For when the shorter side would become too short for the shape or the outline. */
static void cut_sides(Advice *advice, int32_t longer) {
    Spec spec = query_settled(&advice->query).spec;
    set_size(advice, MIN_OF(spec.width, longer), MIN_OF(spec.height, longer));
}

static const ParameterId sides[] = {PARAMETER_SIZE, PARAMETER_W, PARAMETER_H};

static void narrow_ranges(Advice *advice, int32_t spread) {
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Variation *range = query_variation(&advice->query, sides[i]);
        if (range) {
            int32_t top = MIN_OF(range->ends[0], range->ends[1]) + spread;
            advice->subject = parameter_at(sides[i])->name;
            advice_change(advice, sides[i], "%d-%d", MIN_OF(range->ends[0], top),
                          MIN_OF(range->ends[1], top));
        }
    }
}

const Remedy narrower_ranges = {query_size_spread, narrow_ranges, "."};
const Remedy fewer_mazes = {asked_count, set_count, "; use first to ask for the rest."};

const Remedy maze_remedies[MAZE_REMEDY_COUNT] = {
    {asked_cell, set_cell, "."},
    {asked_side, scale_sides, "."},
    {asked_side, cut_sides, "."},
};
