/* A book's text. All in points. */
#pragma once

#include "draw/font.h"

#include <string.h>

/* What print shops accept. */
#define SMALLEST_TYPE 7.0
#define THINNEST_LINE 0.75

#define BLACK_INK ((Color){0, 0, 0, 255})
#define SMALL_PRINT_GREY ((Color){77, 77, 77, 255})

static inline Text text_of(const char *words, double size, Color color) {
    return (Text){.bytes = words, .length = strlen(words), .size = size, .color = color};
}

static inline void draw_centered(Canvas *canvas, const Text *text, Point baseline) {
    baseline.x -= font_width(text) / 2;
    canvas->text(canvas, text, baseline);
}

/* Centred lines. An empty text has no height. */
typedef struct {
    Text text;
    double width, height;
} Paragraph;

/* A long text shrinks to `least_size`, then takes more lines, and only then shrinks further. */
Paragraph paragraph_fit(Text text, double least_size, double width, double most_height);

void paragraph_draw(Canvas *canvas, const Paragraph *paragraph, Point top_left);
