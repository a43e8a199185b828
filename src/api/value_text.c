/* Values that are kept as they were typed. They are known to be valid UTF-8. */
#include "api/values.h"

#include "base/error.h"

#include <unictype.h>
#include <unigbrk.h>
#include <unistr.h>

/* XML and cairo both refuse the noncharacters, so only a seed, which is never drawn, may hold one.
 */
static bool check_text(const Parameter *parameter, const char *text, bool is_drawn,
                       maze_error *error) {
    size_t length = strlen(text);
    if (length > (size_t)parameter->most) {
        return refuse(error, parameter->name, "%s is %zu bytes long; the limit is %d.",
                      parameter->name, length, (int)parameter->most);
    }
    ucs4_t character;
    for (const uint8_t *rest = (const uint8_t *)text; (rest = u8_next(&character, rest));) {
        if (uc_is_property_iso_control(character) ||
            (is_drawn && uc_is_property_not_a_character(character))) {
            return refuse(error, parameter->name,
                          "%s may not hold control characters, such as U+%04X here.",
                          parameter->name, character);
        }
    }
    return true;
}

static bool read_seed(const Parameter *parameter, char *text, void *field, maze_error *error) {
    *(char **)field = text;
    return check_text(parameter, text, false, error);
}

static bool read_title(const Parameter *parameter, char *text, void *field, maze_error *error) {
    *(char **)field = text;
    return check_text(parameter, text, true, error);
}

/* One character as a reader sees it, which for an emoji may be several code points. */
static bool read_character(const Parameter *parameter, char *text, void *field, maze_error *error) {
    const uint8_t *end = (const uint8_t *)text + strlen(text);
    if (u8_grapheme_next((const uint8_t *)text, end) != end) {
        return refuse_value(parameter, text, error);
    }
    return read_title(parameter, text, field, error);
}

static void write_text(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_percent_encoded(out, *(const char *const *)field);
}

static void describe_text(const Parameter *parameter, maze_error *message) {
    error_append(message, "any text of up to %d bytes", (int)parameter->most);
}

static void describe_character(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "one character");
}

const ValueKind seed_kind = {sizeof(char *), true, read_seed, write_text, describe_text};
const ValueKind title_kind = {sizeof(char *), true, read_title, write_text, describe_text};
const ValueKind character_kind = {sizeof(char *), true, read_character, write_text,
                                  describe_character};
