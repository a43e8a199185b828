#include "api/assign.h"

#include "api/values.h"
#include "api/words.h"
#include "base/error.h"

#include <unistr.h>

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
    error_append(error, " There are:");
    for (unsigned i = 0; parameter_at(i); i++) {
        error_append_item(error, parameter_at(i)->name);
    }
    return error_append(error, ".");
}

static bool refuse_repeat(const Request *request, const Parameter *parameter, maze_error *error) {
    if (parameter->kind == &format_kind) {
        return refuse(error, parameter->name,
                      "format disagrees with %s, which was asked for already. Give just one.",
                      request->format->extension);
    }
    return refuse(error, parameter->name, "%s is given twice, with different values. Give it once.",
                  parameter->name);
}

bool assign(Request *request, const Parameter *parameter, char *value, maze_error *error) {
    char bare_switch[] = "true";
    if (!value && !parameter_is_switch(parameter)) {
        return true;
    }
    value = value ? value : bare_switch;
    if (u8_check((const uint8_t *)value, strlen(value))) {
        return refuse(error, parameter->name, "%s is not valid UTF-8.", parameter->name);
    }
    value = parameter->kind->is_verbatim ? value : trimmed(value);
    if (*value == '\0' || (parameter->takes_none && word_matches(value, "none", NULL, false))) {
        return true;
    }
    _Alignas(int64_t) char parsed[sizeof(int64_t)];
    if (!parameter->kind->read(parameter, value, parsed, error)) {
        return false;
    }
    ParameterId id = (ParameterId)(parameter - parameter_at(0));
    void *field = (char *)request + parameter->offset;
    if (parameter->kind == &set_kind) {
        *(int32_t *)parsed |= *(int32_t *)field; /* generated clients repeat a list's name */
    } else if (request_has(request, id) && !parameter_values_equal(parameter, field, parsed)) {
        return refuse_repeat(request, parameter, error);
    }
    memcpy(field, parsed, parameter->kind->size);
    request->given |= UINT64_C(1) << id;
    request->format_is_named = request_has(request, PARAMETER_FORMAT);
    return true;
}

bool request_set(Request *request, char *name, char *value, maze_error *error) {
    const Parameter *parameter = parameter_named(name);
    return parameter ? assign(request, parameter, value, error) : refuse_name(name, error);
}
