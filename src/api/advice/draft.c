#include "api/advice/draft.h"

#include <stdarg.h>
#include <stdio.h>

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

void advice_change(Advice *advice, ParameterId id, const char *format, ...) {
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

void advice_leave_out(Advice *advice, ParameterId id) {
    if (advice->query.given[id]) {
        advice_change(advice, id, "%s", "");
    }
}
