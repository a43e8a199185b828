/* Putting one value into a query. */
#include "base/error.h"
#include "base/utf8.h"
#include "query/query.h"
#include "query/values/values.h"
#include "query/values/words.h"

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

bool query_set(Query *query, const Parameter *parameter, char *value, maze_error *error) {
    char bare_switch[] = "true";
    if (!value && !parameter_is_switch(parameter)) {
        return true;
    }
    value = value ? value : bare_switch;
    if (!utf8_is_valid(value)) {
        return refuse(error, parameter->name, "%s is not valid UTF-8.", parameter->name);
    }
    value = parameter->kind->is_verbatim ? value : trimmed(value);
    if (*value == '\0' || (parameter->takes_none && word_matches(value, "none", NULL, false))) {
        return true;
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

void query_unset(Query *query, const Parameter *parameter) {
    Query blank;
    query_begin(&blank, NULL, query->format);
    memcpy((char *)query + parameter->offset, query_field(&blank, parameter),
           parameter->kind->size);
    query->given[parameter_id(parameter)] = false;
}
