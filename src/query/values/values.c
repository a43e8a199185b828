/* Numbers, listed values, switches and positions. */
#include "query/values/values.h"

#include "base/error.h"
#include "query/format.h"
#include "query/values/words.h"

#include <ctype.h>

char *trimmed(char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1])) {
        *--end = '\0';
    }
    return text;
}

static Choice choice_at(const Parameter *parameter, unsigned index) {
    return parameter->choice ? parameter->choice(index) : (Choice){0};
}

Choice find_choice(const Parameter *parameter, const char *text) {
    for (unsigned i = 0;; i++) {
        Choice choice = choice_at(parameter, i);
        bool takes_possessive = choice.name && isalpha((unsigned char)choice.name[0]);
        if (!choice.name || word_matches(text, choice.name, choice.aliases, takes_possessive)) {
            return choice;
        }
    }
}

bool refuse_value(const Parameter *parameter, const char *text, maze_error *error) {
    refuse(error, parameter->name, "\"%s\" is not a valid %s.", excerpt_of(text).text,
           parameter->name);
    Suggestion nearest = {0};
    const char *meant = NULL;
    for (unsigned i = 0; choice_at(parameter, i).name; i++) {
        Choice choice = choice_at(parameter, i);
        const char *before = nearest.word;
        word_consider(&nearest, text, choice.name, choice.aliases);
        meant = nearest.word == before ? meant : choice.name;
    }
    if (meant) {
        error_append(error, " Did you mean %s?", meant);
    }
    error_append(error, " It takes ");
    parameter->kind->describe(parameter, error);
    return error_append(error, ".");
}

/* ---- Listed values ---- */

static void describe_choices(const Parameter *parameter, maze_error *message) {
    error_append(message, "one of:");
    for (unsigned i = 0; choice_at(parameter, i).name; i++) {
        error_append_item(message, choice_at(parameter, i).name);
    }
}

static bool read_choice(const Parameter *parameter, char *text, void *field, maze_error *error) {
    Choice choice = find_choice(parameter, text);
    memcpy(field, &choice.number, sizeof choice.number);
    return choice.name || refuse_value(parameter, text, error);
}

/* By its name if it has one. */
static void write_int32(const Parameter *parameter, const void *field, Buffer *out) {
    int32_t number;
    memcpy(&number, field, sizeof number);
    for (unsigned i = 0; choice_at(parameter, i).name; i++) {
        if (choice_at(parameter, i).number == number) {
            buffer_text(out, choice_at(parameter, i).name);
            return;
        }
    }
    buffer_number(out, number);
}

const ValueKind choice_kind = {sizeof(int32_t),  false,           false, read_choice, write_int32,
                               describe_choices, .name = "choice"};

static bool read_name(const Parameter *parameter, char *text, void *field, maze_error *error) {
    const char *name = find_choice(parameter, text).name;
    *(const char **)field = name;
    return name || refuse_value(parameter, text, error);
}

static void write_name(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_text(out, *(const char *const *)field);
}

const ValueKind name_kind = {sizeof(char *),  true, false, read_name, write_name, describe_choices,
                             .name = "choice"};

static bool read_format(const Parameter *parameter, char *text, void *field, maze_error *error) {
    Choice choice = find_choice(parameter, text + (*text == '.'));
    *(const Format **)field = format_at((unsigned)choice.number);
    return choice.name || refuse_value(parameter, text, error);
}

static void write_format(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_text(out, (*(const Format *const *)field)->extension);
}

const ValueKind format_kind = {sizeof(Format *), false,           false, read_format, write_format,
                               describe_choices, .name = "choice"};

static bool read_set(const Parameter *parameter, char *text, void *field, maze_error *error) {
    int32_t set = 0;
    for (char *item; (item = strsep(&text, ", "));) {
        Choice choice = find_choice(parameter, item);
        if (*item != '\0' && !choice.name) {
            return refuse_value(parameter, item, error);
        }
        set |= choice.number;
    }
    *(int32_t *)field = set;
    return true;
}

static void write_set(const Parameter *parameter, const void *field, Buffer *out) {
    const char *separator = "";
    for (unsigned i = 0; choice_at(parameter, i).name; i++) {
        if (*(const int32_t *)field & choice_at(parameter, i).number) {
            buffer_text(out, separator);
            buffer_text(out, choice_at(parameter, i).name);
            separator = ",";
        }
    }
}

static void describe_set(const Parameter *parameter, maze_error *message) {
    error_append(message, "a comma list, each ");
    describe_choices(parameter, message);
}

const ValueKind set_kind = {sizeof(int32_t), false,        false,         read_set,
                            write_set,       describe_set, .name = "list"};

/* ---- Switches ---- */

static bool read_switch(const Parameter *parameter, char *text, void *field, maze_error *error) {
    bool is_on = word_matches(text, "true", "1 yes on", false);
    *(bool *)field = is_on;
    return is_on || word_matches(text, "false", "0 no off", false) ||
           refuse_value(parameter, text, error);
}

static void write_switch(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_text(out, *(const bool *)field ? "true" : "false");
}

static void describe_switch(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "true or false (or 1/0, yes/no, on/off)");
}

const ValueKind switch_kind = {sizeof(bool),
                               false,
                               false,
                               read_switch,
                               write_switch,
                               describe_switch,
                               .name = "switch",
                               .samples = {"true", "false"}};

/* ---- Numbers ---- */

/*
 * Reads digits and any ".0" after them, and returns what follows; NULL if there are none or they
 * exceed `most`. "1.000" is refused, since in much of the world it means a thousand.
 */
static const char *scan_number(const char *text, int64_t most, int64_t *number) {
    text += strspn(text, " ");
    const char *first = text;
    for (*number = 0; isdigit((unsigned char)*text); text++) {
        *number = *number * 10 + (*text - '0');
        if (*number > most) {
            return NULL;
        }
    }
    if (text == first) {
        return NULL;
    }
    size_t zeros = *text == '.' ? strspn(text + 1, "0") : 0;
    text += zeros > 0 && zeros != 3 ? zeros + 1 : 0;
    return text + strspn(text, " ");
}

static bool read_big_number(const Parameter *parameter, char *text, void *field,
                            maze_error *error) {
    int64_t *number = field;
    bool is_negative = *text == '-' && parameter->least < 0;
    const char *rest = scan_number(text + is_negative, parameter->most, number);
    *number = is_negative ? -*number : *number;
    bool is_whole =
        rest && (*rest == '\0' || (parameter->unit && !strcasecmp(rest, parameter->unit)));
    return (is_whole && *number >= parameter->least) || refuse_value(parameter, text, error);
}

static bool read_number(const Parameter *parameter, char *text, void *field, maze_error *error) {
    Choice choice = find_choice(parameter, text);
    int64_t number = choice.number;
    if (!choice.name && !read_big_number(parameter, text, &number, error)) {
        return false;
    }
    *(int32_t *)field = (int32_t)number;
    return true;
}

static void write_big_number(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_number(out, *(const int64_t *)field);
}

static void describe_number(const Parameter *parameter, maze_error *message) {
    error_append(message, "a whole number from %lld to %lld", (long long)parameter->least,
                 (long long)parameter->most);
    if (parameter->choice) {
        error_append(message, ", or ");
        describe_choices(parameter, message);
    }
}

const ValueKind number_kind = {sizeof(int32_t), false,           false,           read_number,
                               write_int32,     describe_number, .name = "number"};
const ValueKind big_number_kind = {
    sizeof(int64_t),  false,           false,           read_big_number,
    write_big_number, describe_number, .name = "number"};

static bool read_listed_number(const Parameter *parameter, char *text, void *field,
                               maze_error *error) {
    if (!read_number(parameter, text, field, error)) {
        return false;
    }
    for (unsigned i = 0; choice_at(parameter, i).name; i++) {
        if (choice_at(parameter, i).number == *(int32_t *)field) {
            return true;
        }
    }
    return refuse_value(parameter, text, error);
}

const ValueKind listed_number_kind = {sizeof(int32_t),    false,       false,
                                      read_listed_number, write_int32, describe_choices,
                                      .name = "choice"};

/* Also in brackets, as JSON and most languages print a pair. */
static bool read_position(const Parameter *parameter, char *text, void *field, maze_error *error) {
    const char *closing = *text == '[' ? "]" : *text == '(' ? ")" : "";
    int64_t x = 0;
    int64_t y = 0;
    const char *rest = scan_number(text + strlen(closing), INT32_MAX, &x);
    rest = rest && *rest == ',' ? scan_number(rest + 1, INT32_MAX, &y) : NULL;
    if (!rest || strcmp(rest, closing) != 0) {
        return refuse_value(parameter, text, error);
    }
    *(maze_position *)field = (maze_position){(int32_t)x, (int32_t)y};
    return true;
}

static void write_position(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    const maze_position *position = field;
    buffer_number(out, position->x);
    buffer_text(out, ",");
    buffer_number(out, position->y);
}

static void describe_position(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "x,y counted from 0 at the top left, such as 3,7");
}

const ValueKind position_kind = {sizeof(maze_position),
                                 false,
                                 false,
                                 read_position,
                                 write_position,
                                 describe_position,
                                 .name = "position",
                                 .samples = {"0,0", "1,1"}};
