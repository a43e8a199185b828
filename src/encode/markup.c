#include "encode/markup.h"

void write_markup_text(Buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end; text++) {
        size_t plain = MIN_OF(strcspn(text, "<>&"), (size_t)(end - text));
        buffer_append(out, text, plain);
        text += plain;
        if (text == end) {
            break;
        }
        buffer_text(out, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
    }
}
