/* Advice is tried as a client would follow it: its text replaces those values in the query. */
#include "api/advice.h"

#include "base/error.h"
#include "maze/stages/needs.h"
#include "query/variation.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const Query *asked;
    Query query;
    char text[200];
    const char *subject; /* the parameter that the refusal names */
    bool shrinks_grid;
    bool is_unreadable; /* a value is out of its range */
} Advice;

/* So that the text names each parameter once. */
static void strike_out(char *text, const char *name) {
    for (char *pair = text; *pair; pair += strspn(pair, "&")) {
        char *end = strchrnul(pair, '&');
        if (strncmp(pair, name, strlen(name)) == 0 && pair[strlen(name)] == '=') {
            char *rest = pair == text ? end + strspn(end, "&") : end;
            memmove(pair == text ? pair : pair - 1, rest, strlen(rest) + 1);
            return;
        }
        pair = end;
    }
}

static PRINTF_LIKE(3, 4) void change(Advice *advice, ParameterId id, const char *format, ...) {
    const Parameter *parameter = parameter_at(id);
    char value[2 * MAX_DIGITS];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    strike_out(advice->text, parameter->name);
    size_t length = strlen(advice->text);
    (void)snprintf(advice->text + length, sizeof advice->text - length, "%s%s=%s",
                   length > 0 ? "&" : "", parameter->name, value);
    maze_error ignored;
    query_unset(&advice->query, parameter);
    advice->is_unreadable |= !query_set(&advice->query, parameter, value, &ignored);
}

/* An empty value is the default. */
static void leave_out(Advice *advice, ParameterId id) {
    if (advice->query.given[id]) {
        change(advice, id, "%s", "");
    }
}

static Query settled(const Query *query) {
    Query copy = *query;
    query_settle(&copy);
    return copy;
}

/* ---- Remedies. Each has a value to search for, from 1 up to the one that was asked for. ---- */

static int32_t asked_count(const Query *query) {
    return query->series.count;
}

static void set_count(Advice *advice, int32_t count) {
    advice->subject = "count";
    change(advice, PARAMETER_COUNT, "%d", count);
}

static int32_t asked_cell(const Query *query) {
    return format_is(query->format, FORMAT_RASTER) ? settled(query).style.cell - 1 : 0;
}

static void set_cell(Advice *advice, int32_t pixels_over_one) {
    advice->subject = "cell";
    Style style = settled(&advice->query).style;
    change(advice, PARAMETER_CELL, "%s", style_advice(&style, pixels_over_one + 1).text);
}

static int32_t scaled(int32_t value, int32_t from, int32_t to) {
    return from > 0 ? (int32_t)((int64_t)value * to / from) : 0;
}

static void set_size(Advice *advice, int32_t width, int32_t height) {
    const Query asked = advice->query;
    Spec before = settled(&asked).spec;
    advice->shrinks_grid = true;
    bool by_size = asked.given[PARAMETER_SIZE];
    advice->subject = by_size ? "size" : before.height > before.width ? "h" : "w";
    if (by_size) {
        change(advice, PARAMETER_SIZE, "%d", width);
    }
    if (!by_size || asked.given[PARAMETER_W]) {
        change(advice, PARAMETER_W, "%d", width);
    }
    if (!by_size || asked.given[PARAMETER_H]) {
        change(advice, PARAMETER_H, "%d", height);
    }
}

static int32_t asked_side(const Query *query) {
    Spec spec = settled(query).spec;
    return MAX_OF(spec.width, spec.height);
}

static void scale_sides(Advice *advice, int32_t longer) {
    Spec spec = settled(&advice->query).spec;
    int32_t asked = MAX_OF(spec.width, spec.height);
    set_size(advice, MAX_OF(scaled(spec.width, asked, longer), 1),
             MAX_OF(scaled(spec.height, asked, longer), 1));
}

/* For when the shorter side would become too short for the shape or the outline. */
static void cut_sides(Advice *advice, int32_t longer) {
    Spec spec = settled(&advice->query).spec;
    set_size(advice, MIN_OF(spec.width, longer), MIN_OF(spec.height, longer));
}

static const ParameterId sides[] = {PARAMETER_SIZE, PARAMETER_W, PARAMETER_H};

static void narrow_ranges(Advice *advice, int32_t spread) {
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Variation *range = query_variation(&advice->query, sides[i]);
        if (range) {
            int32_t top = MIN_OF(range->ends[0], range->ends[1]) + spread;
            advice->subject = parameter_at(sides[i])->name;
            change(advice, sides[i], "%d-%d", MIN_OF(range->ends[0], top),
                   MIN_OF(range->ends[1], top));
        }
    }
}

typedef struct {
    int32_t (*asked)(const Query *query);
    void (*set)(Advice *advice, int32_t value);
    const char *ending;
} Remedy;

static const Remedy narrower_ranges = {query_size_spread, narrow_ranges, "."};
static const Remedy fewer_mazes = {asked_count, set_count, "; use first to ask for the rest."};

/* Those that change the maze least come first. */
static const Remedy remedies[] = {
    {asked_cell, set_cell, "."},
    {asked_side, scale_sides, "."},
    {asked_side, cut_sides, "."},
};

/* ---- Positions ---- */

static const ParameterId positions[] = {PARAMETER_ORIGIN, PARAMETER_START, PARAMETER_END};

static Grid plan_of(const Query *query) {
    Spec spec = settled(query).spec;
    return grid_plan(shape_named(spec.shape), spec.width, spec.height);
}

/* Whether every maze of a query that fits is certain to have a cell there. */
static bool has_cell(const Query *query, Position at) {
    Order order;
    maze_error error;
    const Blueprint *blueprint = &order.blueprint;
    for (Kind kind = {0}; series_next_kind(query, &kind);) {
        if (!order_draft(&order, query, kind.index, &error) ||
            !need_on_grid(&blueprint->plan, "position", at, &error) ||
            (spec_is_masked(&blueprint->spec) &&
             !mask_covers(&blueprint->mask, &blueprint->plan, at, at))) {
            return false;
        }
    }
    return true;
}

/* It keeps its place in the picture, or is left out if no cell might be there. */
static void move_position(Advice *advice, ParameterId id, const Query *bare) {
    Position at = *(const Position *)query_field(advice->asked, parameter_at(id));
    Grid before = plan_of(advice->asked);
    Grid after = plan_of(bare);
    Position moved = at;
    if (after.width != before.width || after.rows != before.rows) {
        moved.y = scaled(at.y, before.rows - 1, after.rows - 1);
        moved.x =
            scaled(at.x, grid_row(&before, at.y).length - 1, grid_row(&after, moved.y).length - 1);
    }
    if (!has_cell(bare, moved)) {
        leave_out(advice, id);
    } else if (moved.x != at.x || moved.y != at.y) {
        change(advice, id, "%d,%d", moved.x, moved.y);
    }
}

/* ---- Searching ---- */

static bool blames(Verdict verdict, const maze_error *error, ParameterId id) {
    return verdict == VERDICT_INVALID && error->parameter &&
           strcmp(error->parameter, parameter_at(id)->name) == 0;
}

/* A hub or rooms that a smaller grid has no space for are left out, and a wall goes back to its
 * default in a smaller cell. */
static Verdict weigh_advice(Advice *advice, const Limits *limits) {
    Order order;
    Estimate estimate;
    maze_error error;
    Verdict verdict = weigh(&advice->query, limits, &order, &estimate, &error);
    static const ParameterId spacious[] = {PARAMETER_HUB, PARAMETER_ROOMS};
    for (size_t i = 0; i < COUNT_OF(spacious); i++) {
        if (blames(verdict, &error, spacious[i])) {
            leave_out(advice, spacious[i]);
            verdict = weigh(&advice->query, limits, &order, &estimate, &error);
        }
    }
    if (blames(verdict, &error, PARAMETER_WALL) && advice->query.given[PARAMETER_WALL]) {
        query_unset(&advice->query, parameter_at(PARAMETER_WALL));
        change(advice, PARAMETER_WALL, "%s",
               length_text(settled(&advice->query).style.typed.wall).text);
        verdict = weigh(&advice->query, limits, &order, &estimate, &error);
    }
    bool is_doubtful = verdict == VERDICT_FITS && advice->shrinks_grid && estimate.may_lack_room;
    return is_doubtful || advice->is_unreadable ? VERDICT_INVALID : verdict;
}

/* Positions come last, since only a maze that is otherwise settled can tell where it has cells. */
static Verdict try_advice(Advice *advice, const Limits *limits) {
    Advice bare = *advice;
    bool has_positions = false;
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        has_positions |= advice->query.given[positions[i]];
        query_unset(&bare.query, parameter_at(positions[i]));
    }
    Verdict verdict = weigh_advice(has_positions ? &bare : advice, limits);
    if (verdict != VERDICT_FITS || !has_positions) {
        return verdict;
    }
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if (advice->query.given[positions[i]]) {
            move_position(advice, positions[i], &bare.query);
        }
    }
    return weigh_advice(advice, limits);
}

/* Advises the largest value that fits. One that is refused for another reason is too small. */
static bool apply(const Remedy *remedy, const Advice *base, const Limits *limits,
                  maze_error *error) {
    Advice best = {.subject = NULL};
    int32_t low = 0;
    for (int32_t too_large = remedy->asked(&base->query); low + 1 < too_large;) {
        int32_t value = (low + too_large) / 2;
        Advice trial = *base;
        remedy->set(&trial, value);
        Verdict verdict = try_advice(&trial, limits);
        if (verdict == VERDICT_TOO_LARGE) {
            too_large = value;
        } else {
            low = value;
            best = verdict == VERDICT_FITS ? trial : best;
        }
    }
    if (best.subject) {
        error->parameter = best.subject;
        error_append(error, " %s fits%s", best.text, remedy->ending);
    }
    return best.subject;
}

static bool shrink_one_maze(const Advice *base, const Limits *limits, maze_error *error) {
    for (size_t i = 0; i < COUNT_OF(remedies); i++) {
        if (apply(&remedies[i], base, limits, error)) {
            return true;
        }
    }
    return false;
}

static void advise_smaller(Advice base, const Limits *limits, maze_error *error) {
    if (apply(&narrower_ranges, &base, limits, error) ||
        apply(&fewer_mazes, &base, limits, error)) {
        return;
    }
    if (base.query.series.count > 1) {
        set_count(&base, 1);
    }
    /* Under low limits, these may cost too much at any size, or need a grid that does. */
    static const ParameterId luxuries[] = {PARAMETER_MARGIN, PARAMETER_INVERT, PARAMETER_MASK,
                                           PARAMETER_TEXT,   PARAMETER_SPLIT,  PARAMETER_LENGTH};
    for (size_t i = 0; !shrink_one_maze(&base, limits, error) && i < COUNT_OF(luxuries); i++) {
        leave_out(&base, luxuries[i]);
    }
}

/* Takes up the advice that a refusal ends with, and cuts it off. Returns false if it has none. */
static bool follow(Advice *advice, const Limits *limits, maze_error *refusal) {
    size_t length = 0;
    const char *found = advice_in(refusal->message, &length);
    if (!found) {
        return false;
    }
    char *pairs = refusal->message + (found - refusal->message);
    pairs[-1] = pairs[length] = '\0';
    bool resizes = strncmp(pairs, "w=", 2) == 0;
    for (char *value; (value = strsep(&pairs, "&"));) {
        const Parameter *parameter = parameter_named(strsep(&value, "="));
        change(advice, parameter_id(parameter), "%s", value);
    }
    if (resizes) {
        leave_out(advice, PARAMETER_SIZE);
        (void)try_advice(advice, limits); /* for what it does to positions and rooms */
    }
    return true;
}

/* A rule's own advice mends only that rule, for one kind of maze. Others may lie behind it. */
static void complete_advice(Advice advice, const Limits *limits, maze_error *error) {
    const unsigned most_rounds = 8;
    maze_error next = *error;
    for (unsigned round = 0; round < most_rounds && follow(&advice, limits, &next); round++) {
        maze_error mended = next;
        Order order;
        Estimate estimate;
        Verdict verdict = weigh(&advice.query, limits, &order, &estimate, &next);
        if (verdict == VERDICT_FITS) {
            *error = mended;
            error_append(error, " %s fits.", advice.text);
            return;
        }
        if (verdict == VERDICT_TOO_LARGE) {
            *error = next;
            advise_smaller(advice, limits, error);
            return;
        }
    }
}

void advise(const Query *query, Verdict verdict, const Limits *limits, maze_error *error) {
    Advice base = {.asked = query, .query = *query};
    if (verdict == VERDICT_TOO_LARGE) {
        advise_smaller(base, limits, error);
    } else {
        complete_advice(base, limits, error);
    }
}

const char *advice_in(const char *message, size_t *length) {
    /* Whatever the user typed is in quotes, and could look like advice. */
    const char *last_quote = strrchr(message, '"');
    const char *own_words = last_quote ? last_quote : message;
    for (const char *end = own_words; (end = strstr(end, " fits")); end++) {
        const char *start = end;
        while (start > own_words && start[-1] != ' ') {
            start--;
        }
        *length = (size_t)(end - start);
        if (memchr(start, '=', *length)) {
            return start;
        }
    }
    return NULL;
}
