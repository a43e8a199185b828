#include "draw/book/clearing.h"

#include <math.h>

static void avoid_span(Clearing *self, double left, double right) {
    if (left <= self->anchor) {
        self->left = fmax(self->left, right);
    }
    if (right >= self->anchor) {
        self->right = fmin(self->right, left);
    }
}

void clearing_avoid(Clearing *clearing, Box box) {
    if (box.width > 0 && box.top < clearing->bottom && box.top + box.height > clearing->top) {
        avoid_span(clearing, box.left, box.left + box.width);
    }
}

static void move(PathSink *sink, Point to) {
    Clearing *self = (Clearing *)sink;
    self->first = to;
    self->at = to;
}

/* The x at which a line comes nearest to the strip from this end. */
static double x_in_strip(const Clearing *self, Point end, Point away) {
    double y = fmin(fmax(end.y, self->top), self->bottom);
    return y == end.y ? end.x : end.x + (away.x - end.x) * (y - end.y) / (away.y - end.y);
}

static void line(PathSink *sink, Point to) {
    Clearing *self = (Clearing *)sink;
    Point one = placed(self->cells, self->at);
    Point other = placed(self->cells, to);
    self->at = to;
    if (fmax(one.y, other.y) > self->top && fmin(one.y, other.y) < self->bottom) {
        double one_x = x_in_strip(self, one, other);
        double other_x = x_in_strip(self, other, one);
        avoid_span(self, fmin(one_x, other_x), fmax(one_x, other_x));
    }
}

static void arc(PathSink *sink, const Arc *curve) {
    const double chords_per_turn = 48;
    double turns = curve->to - curve->from;
    int chords = (int)ceil(fabs(turns) * chords_per_turn);
    for (int chord = 1; chord <= chords; chord++) {
        line(sink, arc_point(curve->center, curve->radius, curve->from + turns * chord / chords));
    }
}

static void close_outline(PathSink *sink) {
    line(sink, ((Clearing *)sink)->first);
}

Clearing clearing_of(const Scene *scene, Box strip, double anchor) {
    Clearing self = {.sink = {.move = move, .line = line, .arc = arc, .close = close_outline},
                     .top = strip.top,
                     .bottom = strip.top + strip.height,
                     .anchor = anchor,
                     .left = strip.left,
                     .right = strip.left + strip.width,
                     .cells = placed_within(scene->placement, scene->frame.cells)};
    const Grid *grid = &scene->maze->grid;
    double reach = 2 * self.cells.scale; /* no cell is larger */
    if (self.bottom < scene->placement.origin.y ||
        self.top > placed(scene->placement, (Point){0, scene->frame.height}).y) {
        return self;
    }
    Pen pen = {.sink = &self.sink};
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        for (int32_t x = 0; x < row.length; x++) {
            Point center = placed(self.cells, scene->geometry->center(grid, (Position){x, y}));
            if (center.y > self.top - reach && center.y < self.bottom + reach &&
                grid_has(grid, row.first + (Cell)x)) {
                bool is_within = center.y > self.top && center.y < self.bottom;
                if (is_within && fabs(center.x - anchor) < self.cells.scale / 2) {
                    avoid_span(&self, fmin(center.x, anchor), fmax(center.x, anchor));
                }
                scene->geometry->trace_cell(grid, (Position){x, y}, &pen);
            }
        }
    }
    pen_lift(&pen);
    return self;
}
