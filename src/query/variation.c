#include "query/variation.h"

#include "base/digits.h"
#include "base/error.h"
#include "query/values/values.h"
#include "query/values/words.h"

#include <stdlib.h>

enum {
    CHOICE_UNLISTED = UINT8_MAX - 1, /* such as a bitmap */
    CHOICE_NONE = UINT8_MAX          /* as if the parameter were left out */
};

/* ---- Reading and writing ---- */

static uint8_t choice_index(const Parameter *parameter, const char *item) {
    if (parameter->takes_none && word_matches(item, "none", NULL, false)) {
        return CHOICE_NONE;
    }
    const char *name = find_choice(parameter, item).name;
    uint8_t index = 0;
    while (name && parameter->choice(index).name != name) {
        index++;
    }
    return name ? index : CHOICE_UNLISTED;
}

bool looks_like_variation(const Parameter *parameter, const char *text) {
    size_t length = 0;
    if (parameter->varies == VARIES_EVENLY) {
        return *text >= '0' && *text <= '9' && find_dash(text, &length);
    }
    if (parameter->varies == VARIES_NEVER || !strchr(text, ',')) {
        return false;
    }
    /* A mask's rows have commas too. */
    char first[32] = "";
    strncat(first, text, MIN_OF(strcspn(text, ","), sizeof first - 1));
    return parameter->kind != &mask_kind ||
           choice_index(parameter, trimmed(first)) != CHOICE_UNLISTED;
}

static bool takes_lists(const Parameter *parameter) {
    return parameter->varies == VARIES_IN_RUNS || parameter->varies == VARIES_IN_TURN;
}

bool continues_list(const Query *query, const Parameter *parameter, const char *text) {
    ParameterId id = parameter_id(parameter);
    Streak streak = query->streaks[id];
    if (streak.times == 0) {
        return false;
    }
    uint8_t choice = choice_index(parameter, text);
    return choice != CHOICE_UNLISTED && (choice != streak.choice || query_variation(query, id));
}

void streak_add(Query *query, const Parameter *parameter, const char *text) {
    if (takes_lists(parameter)) {
        Streak *streak = &query->streaks[parameter_id(parameter)];
        streak->choice = choice_index(parameter, text);
        streak->times = (uint8_t)MIN_OF(streak->times + 1, MAX_LIST_ITEMS);
    }
}

bool list_so_far(Variation *list, const Query *query, const Parameter *parameter) {
    ParameterId id = parameter_id(parameter);
    const Variation *earlier = query_variation(query, id);
    Streak streak = query->streaks[id];
    memset(list, 0, sizeof *list);
    list->id = (uint8_t)id;
    if (earlier) {
        *list = *earlier;
        return true;
    }
    list->length = streak.times;
    memset(list->choices, streak.choice, streak.times);
    return streak.choice != CHOICE_UNLISTED;
}

static bool read_range(Variation *range, const Parameter *parameter, char *text,
                       maze_error *error) {
    int32_t numbers[2] = {0};
    bool is_read = read_two_numbers(parameter, text, numbers, error);
    range->ends[0] = (int16_t)numbers[0];
    range->ends[1] = (int16_t)numbers[1];
    return is_read;
}

static bool read_list(Variation *list, const Parameter *parameter, char *text, maze_error *error) {
    for (char *item; (item = strsep(&text, ","));) {
        item = trimmed(item);
        uint8_t index = choice_index(parameter, item);
        if (*item == '\0' && list->length > 0) {
            continue;
        }
        if (index == CHOICE_UNLISTED) {
            return refuse_value(parameter, item, error);
        }
        if (list->length == MAX_LIST_ITEMS) {
            return refuse(error, parameter->name, "A list has at most %d values.", MAX_LIST_ITEMS);
        }
        list->choices[list->length++] = index;
    }
    return true;
}

bool variation_read(Variation *variation, const Parameter *parameter, char *text,
                    maze_error *error) {
    return parameter->varies == VARIES_EVENLY ? read_range(variation, parameter, text, error)
                                              : read_list(variation, parameter, text, error);
}

static const char *item_name(const Variation *list, int32_t place) {
    unsigned index = list->choices[place];
    return index == CHOICE_NONE ? "none" : parameter_at(list->id)->choice(index).name;
}

void variation_write(const Variation *variation, Buffer *out) {
    if (variation->length == 0) {
        buffer_printf(out, "%d-%d", variation->ends[0], variation->ends[1]);
    }
    for (int32_t place = 0; place < variation->length; place++) {
        buffer_printf(out, "%s%s", place > 0 ? "," : "", item_name(variation, place));
    }
}

const Variation *query_variation(const Query *query, ParameterId id) {
    for (unsigned i = 0; i < query->variation_count; i++) {
        if (query->variations[i].id == id) {
            return &query->variations[i];
        }
    }
    return NULL;
}

int32_t query_size_spread(const Query *query) {
    static const ParameterId sides[] = {PARAMETER_SIZE, PARAMETER_W, PARAMETER_H};
    int32_t spread = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Variation *range = query_variation(query, sides[i]);
        spread = MAX_OF(spread, range ? abs(range->ends[1] - range->ends[0]) : 0);
    }
    return spread;
}

/* ---- Values. These are part of the seed format. ---- */

static bool takes_turns(const Variation *variation) {
    return parameter_at(variation->id)->varies == VARIES_IN_TURN;
}

/* A range's number, or a place in a list. Turns go by the maze's number, so `first` continues them.
 */
static int32_t value_at(const Variation *variation, Series series, int64_t index) {
    int64_t length = variation->length;
    if (takes_turns(variation)) {
        return (int32_t)((series.first + index + length - 1) % length);
    }
    if (length > 0) {
        return (int32_t)(index * length / series_length(series));
    }
    int64_t rise = variation->ends[1] - variation->ends[0];
    int64_t steps = MAX_OF(series.count - 1, 1);
    int64_t rounding = rise < 0 ? -steps : steps;
    return variation->ends[0] + (int32_t)((2 * rise * index + rounding) / (2 * steps));
}

void variation_apply(const Variation *variation, Series series, int32_t index, Query *query) {
    const Parameter *parameter = parameter_at(variation->id);
    int32_t value = value_at(variation, series, index);
    char text[32];
    if (variation->length > 0) {
        *put_text(text, item_name(variation, value)) = '\0';
    } else {
        *put_signed(text, value) = '\0';
    }
    /* It was checked when it was read, and no name or number leaves a pointer into its text. */
    maze_error ignored;
    query_unset(query, parameter);
    (void)query_set(query, parameter, text, &ignored);
}

/* ---- Kinds ---- */

/* The first maze after this one at which a range or a run has moved on. */
static int32_t stretch_end(const Query *query, int32_t first) {
    int32_t end = series_length(query->series);
    for (unsigned i = 0; i < query->variation_count; i++) {
        const Variation *variation = &query->variations[i];
        int32_t value = value_at(variation, query->series, first);
        for (int32_t same = first; !takes_turns(variation) && same + 1 < end;) {
            int32_t middle = (same + end) / 2;
            if (value_at(variation, query->series, middle) == value) {
                same = middle;
            } else {
                end = middle;
            }
        }
    }
    return end;
}

/* After this many mazes, all turns come round together. */
static int32_t period(const Query *query) {
    int32_t mazes = 1;
    for (unsigned i = 0; i < query->variation_count; i++) {
        const Variation *list = &query->variations[i];
        for (int32_t step = mazes; takes_turns(list) && mazes % list->length != 0;) {
            mazes += step;
        }
    }
    return mazes;
}

bool series_next_kind(const Query *query, Kind *kind) {
    int32_t every = period(query);
    kind->index++;
    if (kind->index >= MIN_OF(kind->stretch_first + every, kind->stretch_end)) {
        if (kind->stretch_end == series_length(query->series)) {
            return false;
        }
        kind->index = kind->stretch_first = kind->stretch_end;
        kind->stretch_end = stretch_end(query, kind->index);
    }
    kind->count = (kind->stretch_end - 1 - kind->index) / every + 1;
    return true;
}
