/* Putting one value into a query. */
#include "base/error.h"
#include "base/utf8.h"
#include "query/parameters.h"
#include "query/values/values.h"
#include "query/values/words.h"
#include "query/variation.h"

#include <assert.h>

bool refuse_name(const char *name, maze_error *error) {
    Excerpt shown = excerpt_of(name);
    bool is_fit_to_show = *name != '\0' && strcmp(shown.text, name) == 0;
    refuse(error, is_fit_to_show ? name : NULL, "There is no parameter \"%s\".", shown.text);
    Suggestion nearest = {0};
    for (unsigned i = 0; parameter_at(i); i++) {
        word_consider(&nearest, name, parameter_at(i)->name, parameter_at(i)->aliases);
    }
    if (nearest.word) {
        return error_append(error, " Did you mean %.*s?", nearest.length, nearest.word);
    }
    /* The whole table would not fit in a message. */
    error_append(error, " There are:");
    for (unsigned i = 0; parameter_at(i); i++) {
        if (parameter_at(i)->formats == 0) {
            error_append_item(error, parameter_at(i)->name);
        }
    }
    return error_append(error, ", and those of the style.");
}

static bool refuse_repeat(const Query *query, const Parameter *parameter, maze_error *error) {
    if (parameter->kind == &format_kind) {
        return refuse(error, parameter->name,
                      "format disagrees with %s, which was asked for already. Give just one.",
                      query->format->extension);
    }
    return refuse(error, parameter->name, "%s is given twice, with different values. Give it once.",
                  parameter->name);
}

static bool set_variation(Query *query, const Parameter *parameter, char *text, maze_error *error) {
    Variation variation;
    if (!list_so_far(&variation, query, parameter)) {
        return refuse_repeat(query, parameter, error);
    }
    if (!variation_read(&variation, parameter, text, error)) {
        return false;
    }
    if (parameter->varies == VARIES_EVENLY && query->given[variation.id]) {
        const Variation *earlier = query_variation(query, variation.id);
        return (earlier && memcmp(earlier->ends, variation.ends, sizeof variation.ends) == 0) ||
               refuse_repeat(query, parameter, error);
    }
    variation_apply(&variation, (Series){.first = 1}, 0, query);
    if (variation.length != 1) {
        assert(query->variation_count < MAX_VARIATIONS);
        query->variations[query->variation_count++] = variation;
        query->given[variation.id] = true;
    }
    return true;
}

static bool set_single(Query *query, const Parameter *parameter, char *value, maze_error *error) {
    if (query_variation(query, parameter_id(parameter))) {
        return refuse_repeat(query, parameter, error);
    }
    _Alignas(max_align_t) char parsed[LARGEST_VALUE];
    assert(parameter->kind->size <= sizeof parsed);
    if (!parameter->kind->read(parameter, value, parsed, error)) {
        return false;
    }
    bool *given = &query->given[parameter_id(parameter)];
    void *field = (char *)query + parameter->offset;
    if (parameter->kind == &set_kind) {
        *(int32_t *)parsed |= *(int32_t *)field; /* generated clients repeat a list's name */
    } else if (*given && !parameter_values_equal(parameter, field, parsed)) {
        return refuse_repeat(query, parameter, error);
    }
    memcpy(field, parsed, parameter->kind->size);
    *given = true;
    return true;
}

bool query_set(Query *query, const Parameter *parameter, char *value, maze_error *error) {
    char bare_switch[] = "true";
    if (!value && !parameter_is_switch(parameter)) {
        return !parameter->example ||
               refuse(error, parameter->name, "%s needs a value, as in %s=%s.", parameter->name,
                      parameter->name, parameter->example);
    }
    value = value ? value : bare_switch;
    if (!utf8_is_valid(value)) {
        return refuse(error, parameter->name, "%s is not valid UTF-8.", parameter->name);
    }
    value = parameter->kind->is_verbatim ? value : trimmed(value);
    if (*value == '\0') {
        return true;
    }
    if (looks_like_variation(parameter, value) || continues_list(query, parameter, value)) {
        return set_variation(query, parameter, value, error);
    }
    bool is_none = parameter->takes_none && word_matches(value, "none", NULL, false);
    if (!is_none && !set_single(query, parameter, value, error)) {
        return false;
    }
    streak_add(query, parameter, value);
    return true;
}

void query_unset(Query *query, const Parameter *parameter) {
    Query blank;
    query_begin(&blank, NULL, query->format);
    memcpy((char *)query + parameter->offset, query_field(&blank, parameter),
           parameter->kind->size);
    query->given[parameter_id(parameter)] = false;
    query->streaks[parameter_id(parameter)] = (Streak){0};
    const Variation *variation = query_variation(query, parameter_id(parameter));
    if (variation) {
        query->variations[variation - query->variations] =
            query->variations[--query->variation_count];
    }
}
