/* Straight strokes between the points of a lattice, which a canvas takes many at a time. */
#pragma once

#include "base/compiler.h"
#include "draw/canvas.h"

enum {
    STROKES_AT_ONCE = 128
};

typedef struct {
    Canvas *canvas;
    Pen pen; /* for a canvas that takes them one by one */
    Point grain;
    Stroke items[STROKES_AT_ONCE];
} Strokes;

/*
 * These stand for canvas_begin() and canvas_end(). The place of the next stroke goes from each call
 * to the next, so that it can stay in a register.
 */
Stroke *strokes_begin(Strokes *strokes, Canvas *canvas, Ink ink, Point grain);
void strokes_end(Strokes *strokes, const Stroke *next);

Stroke *strokes_send(Strokes *strokes, const Stroke *next);

/* Must come before every `count` strokes that may be added. */
static inline Stroke *strokes_make_room(Strokes *strokes, Stroke *next, size_t count) {
    bool has_room = next <= strokes->items + STROKES_AT_ONCE - count;
    return LIKELY(has_room) ? next : strokes_send(strokes, next);
}

/* Whether a wall stands is a coin toss, so this does not branch on it. */
static inline Stroke *strokes_add_if(Stroke *next, bool is_drawn, Stroke stroke) {
    *next = stroke;
    return next + is_drawn;
}
