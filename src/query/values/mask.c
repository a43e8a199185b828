/* A mask: a name, the compact spelling, or rows. What it says is checked by the mask's stage. */
#include "query/values/values.h"

#include "base/error.h"
#include "grid/bitmaps/packed.h"
#include "grid/bitmaps/rows.h"

/* Line ends that only follow or lead commas are mere layout. */
static bool has_bare_line_end(const char *text) {
    for (const char *at = text; (at = strpbrk(at, "\r\n")); at += strspn(at, " \r\n")) {
        const char *before = at;
        while (before > text && before[-1] == ' ') {
            before--;
        }
        if (before > text && before[-1] != ',' && at[strspn(at, " \r\n")] != ',') {
            return true;
        }
    }
    return false;
}

static bool read_mask(const Parameter *parameter, char *text, void *field, maze_error *error) {
    *(const char **)field = text;
    if (is_packed(text)) {
        for (char *end = text + strlen(text); end[-1] == '='; end--) {
            end[-1] = '\0'; /* base64's padding */
        }
        return true;
    }
    if (strpbrk(text, ",\r\n") || text[strspn(text, "01Xx.- ")] == '\0') {
        return rows_tidy(text, has_bare_line_end(text), error);
    }
    return name_kind.read(parameter, text, field, error);
}

static void write_mask(const Parameter *parameter, const void *field, Buffer *out) {
    name_kind.write(parameter, field, out);
}

static void describe_mask(const Parameter *parameter, maze_error *message) {
    error_append(message, "rows of 0 and 1 joined by commas (0110,1111,0110), rows of X and . "
                          "(X..X,....), a packed bitmap (4x3.b2), or ");
    name_kind.describe(parameter, message);
}

const ValueKind mask_kind = {
    .size = sizeof(char *),
    .is_text = true,
    .read = read_mask,
    .write = write_mask,
    .describe = describe_mask,
    .name = "mask",
};
