/* An error message as a picture. All in pixels. */
#pragma once

#include "draw/canvas.h"

enum {
    MESSAGE_WIDTH = 480,
    MESSAGE_MAX_LINES = 24
};

typedef struct {
    const char *text;
    size_t length;
    int32_t baseline;
} MessageLine;

typedef struct {
    MessageLine lines[MESSAGE_MAX_LINES]; /* the first is the heading */
    size_t line_count;
    int32_t height;
    Color ink, paper;
} Message;

Message message_lay_out(const char *heading, const char *text);
void message_draw(const Message *message, Canvas *canvas);
