/*
 * Query strings as people, forms and pages really write them. Decoded here because versions of
 * libmicrohttpd disagree about a stray percent sign.
 */
#include "base/error.h"
#include "query/parameters.h"
#include "query/values/values.h"
#include "query/values/words.h"

#include <ctype.h>
#include <stdlib.h>

/* Returns false if that would put a NUL in the text. A % that begins no escape stays, as in 50%. */
static bool decode(char *text) {
    text += strcspn(text, "%+");
    char *end = text;
    for (; *text; text++) {
        if (*text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            const char digits[] = {text[1], text[2], '\0'};
            *end = (char)strtoul(digits, NULL, 16);
            text += 2;
        } else {
            *end = (char)(*text == '+' ? ' ' : *text);
        }
        if (*end++ == '\0') {
            return false;
        }
    }
    *end = '\0';
    return true;
}

/* Cache busters and trackers. A number on its own is one, but "30=x" is a mistake. */
static bool is_noise(const char *name, const char *value) {
    return *name == '_' || strncasecmp(name, "utm_", 4) == 0 ||
           word_matches(name, "t", "ts v cb r rand nocache fbclid gclid", false) ||
           (*value == '\0' && name[strspn(name, "0123456789.")] == '\0');
}

/* In "?color=#f00" a browser takes the # to begin a fragment, and sends nothing from there on. */
static bool check_last_value(const Parameter *parameter, const char *value, maze_error *error) {
    if (*value == '\0' && (parameter->kind == &color_kind || parameter->kind == &character_kind)) {
        return refuse(error, parameter->name,
                      "%s is empty at the end of the URL. If a # came next, it began a fragment, "
                      "which browsers do not send. Write %%23 for it%s.",
                      parameter->name, parameter->kind == &color_kind ? ", or leave it out" : "");
    }
    return true;
}

bool query_read_pair(Query *query, char *pair, bool is_last, maze_error *error) {
    char *value = strchrnul(pair, '=');
    bool has_equals = *value == '=';
    if (has_equals) {
        *value++ = '\0';
    }
    if (!decode(pair)) {
        return refuse(error, NULL, "A parameter's name holds a NUL (%%00).");
    }
    while (strncasecmp(pair, "amp;", 4) == 0) {
        pair += 4;
    }
    char *name = trimmed(pair);
    const Parameter *parameter = parameter_named(name);
    if (!parameter) {
        return is_noise(name, value) || refuse_name(name, error);
    }
    if (!decode(value)) {
        return refuse(error, parameter->name, "%s holds a NUL (%%00).", parameter->name);
    }
    return (!is_last || !has_equals || check_last_value(parameter, value, error)) &&
           query_set(query, parameter, has_equals ? value : NULL, error);
}

bool query_read(Query *query, char *text, maze_error *error) {
    /* Reading goes on after a fault, since a later `format` says how to report it. */
    maze_error later_error;
    bool is_valid = true;
    for (char *pair; (pair = strsep(&text, "&"));) {
        is_valid &= query_read_pair(query, pair, !text, is_valid ? error : &later_error);
    }
    return is_valid;
}
