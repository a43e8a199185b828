#include "draw/strokes.h"

Stroke *strokes_begin(Strokes *strokes, Canvas *canvas, Ink ink, Point grain) {
    strokes->grain = ink.grain = grain;
    strokes->canvas = canvas;
    strokes->pen = canvas_begin(canvas, ink);
    return strokes->items;
}

static Point point_at(const Strokes *strokes, Grains at) {
    return (Point){at.x * strokes->grain.x, at.y * strokes->grain.y};
}

Stroke *strokes_send(Strokes *strokes, const Stroke *next) {
    Canvas *canvas = strokes->canvas;
    if (canvas->strokes && next > strokes->items) {
        canvas->strokes(canvas, strokes->items, (size_t)(next - strokes->items));
        return strokes->items;
    }
    for (const Stroke *stroke = strokes->items; stroke < next; stroke++) {
        pen_segment(&strokes->pen, point_at(strokes, stroke->from),
                    point_at(strokes, stroke_end(stroke)));
    }
    return strokes->items;
}

void strokes_end(Strokes *strokes, const Stroke *next) {
    strokes_send(strokes, next);
    canvas_end(strokes->canvas, &strokes->pen);
}
