/* Values that are kept as text. They are known to be valid UTF-8. */
#include "query/values/values.h"

#include "base/error.h"
#include "base/utf8.h"
#include "grid/bitmaps/bitmap.h"
#include "query/labels.h"

/* Only a seed, which is never drawn, may hold a noncharacter. */
static bool check_text(const Parameter *parameter, const char *text, bool is_drawn,
                       maze_error *error) {
    size_t length = strlen(text);
    if (length > (size_t)parameter->most) {
        return refuse(error, parameter->name, "%s is %zu bytes long; the limit is %d.",
                      parameter->name, length, (int)parameter->most);
    }
    while (*text != '\0') {
        uint32_t character = utf8_take(&text);
        if (is_control_character(character) || (is_drawn && is_noncharacter(character))) {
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

/* Only the font can tell what is wrong with them, which it does when the maze is drafted. */
static bool read_letters(const Parameter *parameter, char *text, void *field, maze_error *error) {
    (void)parameter;
    (void)error;
    *(char **)field = text;
    /* A pasted line break, of any system. */
    char *end = text;
    for (; *text != '\0'; text++) {
        text += strncmp(text, "\r\n", 2) == 0;
        *end++ = (char)(*text == '\r' || *text == '\n' ? '|' : *text);
    }
    *end = '\0';
    return true;
}

static bool read_labels(const Parameter *parameter, char *text, void *field, maze_error *error) {
    Labels labels;
    return read_title(parameter, text, field, error) &&
           (labels_read(&labels, text) || refuse_value(parameter, text, error));
}

static void write_text(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_percent_encoded(out, *(const char *const *)field);
}

static void describe_text(const Parameter *parameter, maze_error *message) {
    error_append(message, "any text of up to %d bytes", (int)parameter->most);
}

static void describe_letters(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "up to %d Latin letters, digits, punctuation marks and hearts",
                 MAX_TEXT_CHARACTERS);
}

static void describe_character(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "one character");
}

static void describe_labels(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "none, or words for the start, the finish and perhaps the answers, "
                          "such as Start,Ziel");
}

const ValueKind seed_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .is_verbatim = true,
    .read = read_seed,
    .write = write_text,
    .describe = describe_text,
    .name = "text",
    .samples = {"A", "B"},
};

const ValueKind title_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .is_verbatim = true,
    .read = read_title,
    .write = write_text,
    .describe = describe_text,
    .name = "text",
    .samples = {"A", "B"},
};

const ValueKind character_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .is_verbatim = true,
    .read = read_title,
    .write = write_text,
    .describe = describe_character,
    .name = "character",
    .samples = {"A", "B"},
};

const ValueKind letters_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .read = read_letters,
    .write = write_text,
    .describe = describe_letters,
    .name = "text",
    .samples = {"A", "B"},
};

const ValueKind labels_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .read = read_labels,
    .write = write_text,
    .describe = describe_labels,
    .name = "text",
    .samples = {"A,B", "none"},
};
