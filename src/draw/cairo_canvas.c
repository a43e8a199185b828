#include "draw/cairo_canvas.h"

#include "draw/font.h"

#include <math.h>

/*
 * cairo's time grows faster than a path's length, and a stroke takes it some 500 bytes a segment,
 * so paths are painted in pieces.
 */
enum {
    PIECE_LENGTH = 64
};

static void use_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
}

static void paint_piece(CairoCanvas *self) {
    self->cancelled = self->cancelled || cancel_requested(self->cancel);
    if (self->cancelled) {
        cairo_new_path(self->cairo);
    } else if (self->ink.width > 0) {
        cairo_stroke(self->cairo);
    } else {
        cairo_fill(self->cairo);
    }
    self->segments = 0;
}

static void move(PathSink *sink, Point to) {
    CairoCanvas *self = (CairoCanvas *)sink;
    if (self->segments >= PIECE_LENGTH) {
        paint_piece(self);
    }
    cairo_move_to(self->cairo, to.x, to.y);
    self->beginning = to;
    self->is_split = false;
}

/* A stroke can go on in a new piece. An outline to be filled cannot. */
static void count_segment(CairoCanvas *self) {
    if (++self->segments > 2 * PIECE_LENGTH && self->ink.width > 0) {
        Point at;
        cairo_get_current_point(self->cairo, &at.x, &at.y);
        paint_piece(self);
        cairo_move_to(self->cairo, at.x, at.y);
        self->is_split = true;
    }
}

static void line(PathSink *sink, Point to) {
    CairoCanvas *self = (CairoCanvas *)sink;
    count_segment(self);
    cairo_line_to(self->cairo, to.x, to.y);
}

static void arc(PathSink *sink, const Arc *curve) {
    CairoCanvas *self = (CairoCanvas *)sink;
    double from = 2 * M_PI * (curve->from - 0.25);
    double to = 2 * M_PI * (curve->to - 0.25);
    count_segment(self);
    (to > from ? cairo_arc : cairo_arc_negative)(self->cairo, curve->center.x, curve->center.y,
                                                 curve->radius, from, to);
}

/* cairo has only cubic curves. */
static void parabola(PathSink *sink, Point control, Point to) {
    CairoCanvas *self = (CairoCanvas *)sink;
    count_segment(self);
    Point from;
    cairo_get_current_point(self->cairo, &from.x, &from.y);
    cairo_curve_to(self->cairo, (from.x + 2 * control.x) / 3, (from.y + 2 * control.y) / 3,
                   (to.x + 2 * control.x) / 3, (to.y + 2 * control.y) / 3, to.x, to.y);
}

static void close_subpath(PathSink *sink) {
    CairoCanvas *self = (CairoCanvas *)sink;
    if (self->is_split) {
        cairo_line_to(self->cairo, self->beginning.x, self->beginning.y);
    } else {
        cairo_close_path(self->cairo);
    }
}

static void begin_ink(Canvas *canvas, const Ink *ink) {
    CairoCanvas *self = (CairoCanvas *)canvas;
    cairo_t *cairo = self->cairo;
    self->ink = *ink;
    if (ink->color.alpha < 255) {
        cairo_push_group(cairo);
    }
    cairo_save(cairo);
    double scale = ink->placement.scale;
    cairo_translate(cairo, ink->placement.origin.x, ink->placement.origin.y);
    cairo_scale(cairo, scale, scale);
    use_color(cairo, (Color){ink->color.red, ink->color.green, ink->color.blue, 255});
    cairo_set_line_width(cairo, ink->width / scale);
    cairo_set_line_cap(cairo, ink->has_square_caps ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_antialias(cairo, ink->is_tiling ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
}

static void end_ink(Canvas *canvas) {
    CairoCanvas *self = (CairoCanvas *)canvas;
    paint_piece(self);
    cairo_restore(self->cairo);
    if (self->ink.color.alpha < 255) {
        cairo_pop_group_to_source(self->cairo);
        cairo_paint_with_alpha(self->cairo, self->ink.color.alpha / 255.0);
    }
}

static void draw_background(Canvas *canvas, Box box, Color color) {
    cairo_t *cairo = ((CairoCanvas *)canvas)->cairo;
    use_color(cairo, color);
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
    cairo_fill(cairo);
}

static void clip(Canvas *canvas, Box box) {
    cairo_t *cairo = ((CairoCanvas *)canvas)->cairo;
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
    cairo_clip(cairo);
}

static void unclip(Canvas *canvas) {
    cairo_reset_clip(((CairoCanvas *)canvas)->cairo);
}

static void draw_text(Canvas *canvas, const Text *text, Point baseline) {
    cairo_t *cairo = ((CairoCanvas *)canvas)->cairo;
    use_color(cairo, text->color);
    font_show(cairo, text, baseline);
}

CairoCanvas cairo_canvas_open(cairo_surface_t *surface, Cancel cancel) {
    CairoCanvas self = {
        .canvas = {.path = {move, line, arc, parabola, close_subpath, NULL},
                   .begin = begin_ink,
                   .end = end_ink,
                   .background = draw_background,
                   .clip = clip,
                   .unclip = unclip,
                   .text = draw_text},
        .cairo = cairo_create(surface),
        .cancel = cancel,
    };
    cairo_surface_destroy(surface);
    return self;
}

bool cairo_canvas_close(CairoCanvas *self) {
    bool is_drawn = cairo_status(self->cairo) == CAIRO_STATUS_SUCCESS;
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(self->cairo));
    cairo_destroy(self->cairo);
    cairo_surface_finish(surface);
    is_drawn = is_drawn && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return is_drawn;
}
