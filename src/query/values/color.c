/* Colours, as CSS writes them in hex or by name. */
#include "query/values/values.h"

#include "base/error.h"
#include "query/style.h"

#include <stdlib.h>

/* As 0xrrggbbaa. */
static bool parse_hex(const char *text, uint32_t *rgba) {
    text += *text == '#';
    size_t length = strlen(text);
    if (strspn(text, "0123456789abcdefABCDEF") != length ||
        (length != 3 && length != 4 && length != 6 && length != 8)) {
        return false;
    }
    char digits[] = "000000ff";
    size_t repeats = length <= 4 ? 2 : 1;
    for (size_t i = 0; i < length * repeats; i++) {
        digits[i] = text[i / repeats];
    }
    *rgba = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

static bool read_color(const Parameter *parameter, char *text, void *field, maze_error *error) {
    uint32_t rgba;
    if (!parse_hex(text, &rgba)) {
        Choice named = find_choice(parameter, text);
        if (!named.name) {
            return refuse_value(parameter, text, error);
        }
        rgba = (uint32_t)named.number;
    }
    Color color = {(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8),
                   (uint8_t)rgba};
    *(ColorChoice *)field = (ColorChoice){color, true};
    return true;
}

static void write_color(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    Color color = ((const ColorChoice *)field)->color;
    buffer_printf(out, "%02x%02x%02x", color.red, color.green, color.blue);
    if (color.alpha < 255) {
        buffer_printf(out, "%02x", color.alpha);
    }
}

static void describe_color(const Parameter *parameter, maze_error *message) {
    (void)parameter;
    error_append(message, "3, 4, 6 or 8 hex digits, a CSS colour name, or transparent");
}

const ValueKind color_kind = {
    .size = sizeof(ColorChoice),
    .read = read_color,
    .write = write_color,
    .describe = describe_color,
    .name = "color",
    .samples = {"000", "fff"},
};
