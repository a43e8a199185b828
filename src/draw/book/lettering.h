/* A book's lines of text. */
#pragma once

#include "draw/canvas.h"

#include <string.h>

#define SMALL_PRINT_GREY ((Color){77, 77, 77, 255})

static inline Text text_of(const char *words, double size, Color color) {
    return (Text){.bytes = words, .length = strlen(words), .size = size, .color = color};
}

static inline void draw_centered(Canvas *canvas, const Text *text, Point baseline) {
    baseline.x -= canvas->text_width(canvas, text) / 2;
    canvas->text(canvas, text, baseline);
}
