#include "draw/raster/raster_canvas.h"

#include "draw/raster/fill.h"

enum {
    PATHS_BETWEEN_CHECKS = 256
};

/* The only edge that lies on another ink, since the solution keeps clear of the walls. */
static const Tint start_on_path = {INK_VALUES - 1, 1};

static Tint tint_of(Role role, unsigned ink_count) {
    if (role >= ROLE_HEAT) {
        return (Tint){.full = (uint8_t)(1 + role - ROLE_HEAT)};
    }
    return (Tint){(uint8_t)((FULL_SHADE - 1) * ink_count + role), (uint8_t)ink_count};
}

static void shade_colors(Tint tint, Color ink, Color ground, Color *colors) {
    int32_t alpha = ink.alpha;
    for (int32_t shade = 1; shade <= FULL_SHADE; shade++) {
        ink.alpha = (uint8_t)((alpha * shade + FULL_SHADE / 2) / FULL_SHADE);
        colors[tint_at(tint, shade)] = color_over(ink, ground);
    }
}

void ink_value_colors(const Palette *palette, unsigned ink_count, Color ground, Color *colors) {
    colors[0] = ground;
    for (Role role = ROLE_WALL; role < ROLE_WALL + ink_count; role++) {
        shade_colors(tint_of(role, ink_count), palette->colors[role], ground, colors);
    }
    if (ink_count == ALL_INKS) {
        Color path = color_over(palette->colors[ROLE_PATH], ground);
        shade_colors(start_on_path, palette->colors[ROLE_START], path, colors);
    }
}

/* Asked for each piece of a path, since one path may be all the walls of a maze. */
static bool goes_on(RasterCanvas *self) {
    if (++self->paths % PATHS_BETWEEN_CHECKS == 0 && cancel_requested(self->cancel)) {
        self->cancelled = true;
    }
    return !self->cancelled;
}

/* ---- Strokes ---- */

static void stroke_move(PathSink *sink, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    self->beginning = self->at = placed(self->ink.placement, to);
}

static void stroke_piece(RasterCanvas *self, Point control, Point to) {
    Point from = self->at;
    double reach = self->stamps.brush.reach + 1;
    double top = MIN_OF(MIN_OF(from.y, control.y), to.y) - reach;
    double bottom = MAX_OF(MAX_OF(from.y, control.y), to.y) + reach;
    if (bottom > self->inks.window.top && top < self->inks.window.bottom && goes_on(self)) {
        stamps_paint(&self->stamps, from, control, to, &self->inks);
    }
    self->at = to;
}

/* A cell's length at a time, so that walls of any length are the same few stamps. */
static void stroke_straight(RasterCanvas *self, Point to) {
    Point way = from_to(self->at, to);
    double cell = self->ink.placement.scale;
    if (dot_product(way, way) > 2 * cell * cell) {
        long pieces = lrint(length_of(way) / cell);
        way = scaled(way, 1 / (double)pieces);
        while (--pieces > 0) {
            stroke_piece(self, self->at, moved(self->at, way, 1));
        }
    }
    stroke_piece(self, self->at, to);
}

static void stroke_line(PathSink *sink, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    stroke_straight(self, placed(self->ink.placement, to));
}

static void stroke_curve(PathSink *sink, Point control, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    stroke_piece(self, placed(self->ink.placement, control), placed(self->ink.placement, to));
}

/* No two chords of a ring are alike, so stamps would not help. */
static void stroke_arc(PathSink *sink, const Arc *arc) {
    RasterCanvas *self = (RasterCanvas *)sink;
    polyline_begin(&self->line, self->at);
    polyline_add_arc(&self->line, placed(self->ink.placement, arc->center), arc->to - arc->from);
    self->at = self->line.points[self->line.count - 1];
    if (goes_on(self)) {
        brush_paint(&self->stamps.brush, &self->line, &self->inks);
    }
}

static void stroke_close(PathSink *sink) {
    RasterCanvas *self = (RasterCanvas *)sink;
    stroke_straight(self, self->beginning);
}

/* ---- Fills ---- */

static void fill_move(PathSink *sink, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    polyline_begin(&self->line, placed(self->ink.placement, to));
}

static void fill_line(PathSink *sink, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    polyline_add(&self->line, placed(self->ink.placement, to));
}

static void fill_curve(PathSink *sink, Point control, Point to) {
    RasterCanvas *self = (RasterCanvas *)sink;
    polyline_add_curve(&self->line, placed(self->ink.placement, control),
                       placed(self->ink.placement, to));
}

/* Chords cut inside their arc, which on an outer edge would leave slivers bare. So it swells. */
static void fill_arc(PathSink *sink, const Arc *arc) {
    RasterCanvas *self = (RasterCanvas *)sink;
    Placement at = self->ink.placement;
    double swelling = arc->to < arc->from ? 0 : self->ink.is_tiling ? FLATNESS : FLATNESS / 2;
    fill_line(sink, arc_point(arc->center, arc->radius + swelling / at.scale, arc->from));
    polyline_add_arc(&self->line, placed(at, arc->center), arc->to - arc->from);
}

static bool is_mostly_path(uint8_t value) {
    Tint path = tint_of(ROLE_PATH, ALL_INKS);
    return value >= tint_at(path, FULL_SHADE * 2 / 3) && value <= path.full &&
           (path.full - value) % path.step == 0;
}

static uint8_t paint_over(const void *context, uint8_t old, int32_t shade) {
    const RasterCanvas *self = context;
    bool is_on_path = shade > 0 && self->ink.role == ROLE_START && is_mostly_path(old);
    uint8_t value = (uint8_t)tint_at(is_on_path ? start_on_path : self->tint, shade);
    return MAX_OF(old, value);
}

static void fill_close(PathSink *sink) {
    RasterCanvas *self = (RasterCanvas *)sink;
    if (!goes_on(self)) {
        return;
    }
    if (self->ink.is_tiling) {
        fill_hard(&self->line, self->tint, self->ink.role >= ROLE_HEAT ? &self->heat : &self->inks);
    } else {
        fill_smooth(&self->line, paint_over, self, &self->inks);
    }
}

/* ---- The canvas ---- */

static void begin_ink(Canvas *canvas, const Ink *ink) {
    RasterCanvas *self = (RasterCanvas *)canvas;
    self->ink = *ink;
    self->tint = tint_of(ink->role, self->ink_count);
    if (ink->width > 0) {
        canvas->path = (PathSink){.move = stroke_move,
                                  .line = stroke_line,
                                  .arc = stroke_arc,
                                  .curve = stroke_curve,
                                  .close = stroke_close};
        stamps_begin(&self->stamps,
                     (Brush){ink->width / 2 + 0.5, ink->has_square_caps, self->tint});
    } else {
        canvas->path = (PathSink){.move = fill_move,
                                  .line = fill_line,
                                  .arc = fill_arc,
                                  .curve = fill_curve,
                                  .close = fill_close};
    }
}

static void end_ink(Canvas *canvas) {
    (void)canvas;
}

/* A pixel with no ink and no heat is the background already. */
static void draw_background(Canvas *canvas, Box box, Color color) {
    (void)canvas;
    (void)box;
    (void)color;
}

void raster_canvas_open(RasterCanvas *self, unsigned ink_count, Cancel cancel) {
    self->canvas = (Canvas){.begin = begin_ink, .end = end_ink, .background = draw_background};
    self->cancel = cancel;
    self->cancelled = false;
    self->ink_count = ink_count;
    self->paths = 0;
}
