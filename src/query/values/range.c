/* A number, or two with a dash between them. */
#include "base/error.h"
#include "maze/spec.h"
#include "query/values/values.h"

/* A hyphen, the dash that word processors make of it, or two dots. */
const char *find_dash(const char *text, size_t *length) {
    static const char *const dashes[] = {"-", "\u2013", ".."};
    for (size_t i = 0; i < COUNT_OF(dashes); i++) {
        const char *dash = strstr(text, dashes[i]);
        if (dash) {
            *length = strlen(dashes[i]);
            return dash;
        }
    }
    return NULL;
}

bool read_two_numbers(const Parameter *parameter, char *text, int32_t numbers[2],
                      maze_error *error) {
    size_t dash_length = 0;
    char *dash = text + (find_dash(text, &dash_length) - text);
    *dash = '\0';
    Parameter plain = *parameter;
    plain.choice = NULL; /* only numbers can be evenly apart */
    plain.kind = &number_kind;
    return (number_kind.read(&plain, trimmed(text), &numbers[0], error) &&
            number_kind.read(&plain, trimmed(dash + dash_length), &numbers[1], error)) ||
           error_append(error, " A range is two of those, as in 10-40.");
}

static bool read_range(const Parameter *parameter, char *text, void *field, maze_error *error) {
    int32_t numbers[2] = {0};
    size_t dash_length = 0;
    const char *dash = find_dash(text, &dash_length);
    bool is_pair = dash && dash > text;
    if (is_pair ? !read_two_numbers(parameter, text, numbers, error)
                : !number_kind.read(parameter, text, numbers, error)) {
        return false;
    }
    int32_t other = numbers[is_pair];
    *(Range *)field = (Range){MIN_OF(numbers[0], other), MAX_OF(numbers[0], other)};
    return true;
}

static void write_range(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    const Range *range = field;
    buffer_number(out, range->least);
    if (range->most != range->least) {
        buffer_text(out, "-");
        buffer_number(out, range->most);
    }
}

static void describe_range(const Parameter *parameter, maze_error *message) {
    number_kind.describe(parameter, message);
    error_append(message, ", or two with a dash between them");
}

const ValueKind range_kind = {sizeof(Range), false,          false,          read_range,
                              write_range,   describe_range, .name = "range"};
