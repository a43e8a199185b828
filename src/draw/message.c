#include "draw/message.h"

#include <string.h>
#include <unistr.h>

enum {
    COLUMNS = 56,
    PADDING = 16,
    FONT_SIZE = 14,
    LINE_HEIGHT = 20
};

/* Capitals, a few other signs, and whatever lies beyond ASCII can be nearly twice as wide. */
static size_t columns_for(char first_byte) {
    bool is_capital = first_byte >= 'A' && first_byte <= 'Z';
    return is_capital || first_byte & 0x80 || strchr("mw@%#", first_byte) ? 2 : 1;
}

/* The bytes of `text` for a line of `columns` narrow characters, broken at a space if it can. */
static size_t wrapped_length(const char *text, size_t columns) {
    size_t length = 0;
    size_t last_space = 0;
    for (size_t column = 0; text[length] != '\0';) {
        last_space = text[length] == ' ' ? length : last_space;
        column += columns_for(text[length]);
        if (column > columns) {
            return last_space > 0 ? last_space : length;
        }
        ucs4_t character;
        length += (size_t)u8_mbtouc(&character, (const uint8_t *)text + length,
                                    strnlen(text + length, 4));
    }
    return length;
}

Message message_lay_out(const char *heading, const char *text) {
    Message message = {.ink = {127, 29, 29, 255}, .paper = {254, 242, 242, 255}};
    int32_t baseline = PADDING + FONT_SIZE;
    message.lines[message.line_count++] = (MessageLine){heading, strlen(heading), baseline};
    baseline += LINE_HEIGHT / 2;
    while (*text != '\0' && message.line_count < MESSAGE_MAX_LINES) {
        size_t length = wrapped_length(text, COLUMNS);
        baseline += LINE_HEIGHT;
        message.lines[message.line_count++] = (MessageLine){text, length, baseline};
        text += length + (text[length] == ' ');
    }
    message.height = baseline + PADDING + LINE_HEIGHT / 4;
    return message;
}

void message_draw(const Message *message, Canvas *canvas) {
    canvas->background(canvas, (Box){0, 0, MESSAGE_WIDTH, message->height}, message->paper);
    for (size_t i = 0; i < message->line_count; i++) {
        const MessageLine *line = &message->lines[i];
        Text text = {line->text, line->length, FONT_SIZE, message->ink, .is_bold = i == 0};
        canvas->text(canvas, &text, (Point){PADDING, line->baseline});
    }
}
