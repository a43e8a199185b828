#include "draw/curves/turns.h"

#include "base/compiler.h"

#include <assert.h>

static void move(PathSink *sink, Point to) {
    ((Recording *)sink)->start = to;
}

static void record(PathSink *sink, Piece piece) {
    Recording *recording = (Recording *)sink;
    assert(recording->count < COUNT_OF(recording->pieces));
    recording->pieces[recording->count++] = piece;
}

static void line(PathSink *sink, Point to) {
    record(sink, (Piece){.to = to});
}

static void curve(PathSink *sink, Point control, Point to) {
    record(sink, (Piece){control, to, true});
}

Pen recording_begin(Recording *recording) {
    recording->sink = (PathSink){.move = move, .line = line, .curve = curve};
    recording->count = 0;
    return (Pen){.sink = &recording->sink};
}

/* ---- Lattices ---- */

/* What lies between the line into a corner and the line out of it. */
static void keep_corner(const Recording *recording, Motif *motif) {
    const Piece *pieces = recording->pieces;
    motif->start = motif->end = pieces[0].is_curved ? recording->start : pieces[0].to;
    for (unsigned i = 0; i < recording->count; i++) {
        if (pieces[i].is_curved) {
            assert(motif->curve_count < COUNT_OF(motif->curves));
            motif->curves[motif->curve_count].control = pieces[i].control;
            motif->curves[motif->curve_count++].to = motif->end = pieces[i].to;
        }
    }
}

/* No curve on a lattice reaches past the middle of a leg, so that is all that has to be drawn. */
void turn_learn(Turn *turn, const Verge *like, Point in, Point out) {
    Recording recording;
    Pen pen = recording_begin(&recording);
    Trail trail = {.pen = &pen};
    Verge sample = {.trail = &trail,
                    .offset = like->offset,
                    .inner_reach = like->inner_reach,
                    .outer_slack = like->outer_slack};
    verge_add(&sample, (Waypoint){scaled(in, -0.5), false});
    verge_add(&sample, (Waypoint){{0, 0}, false});
    verge_add(&sample, (Waypoint){scaled(out, 0.5), false});
    verge_end(&sample);
    pen_lift(&pen);
    keep_corner(&recording, &turn->motif);
    turn->is_straight = recording.count == 1 && turn->motif.curve_count == 0;
    turn->step = out;
    turn->is_learnt = true;
}

/* ---- Rings ---- */

/* So far along a spoke, and so far to its left, in lengths of the spoke. */
static Point measured_by(Point spoke, Point way) {
    return scaled((Point){dot_product(way, spoke), dot_product(way, left_of(spoke))},
                  1 / dot_product(spoke, spoke));
}

static Point measured_out(Point middle, Point spoke, Point measures) {
    return moved(moved(middle, spoke, measures.x), left_of(spoke), measures.y);
}

void ring_turn_learn(RingTurn *turn, const Recording *recording, Point middle, Point center) {
    Point spoke = from_to(middle, center);
    const Piece *pieces = recording->pieces;
    turn->keeps_to_ring = recording->count == 1 && pieces[0].is_curved;
    turn->count = turn->keeps_to_ring ? 1 : recording->count - 1;
    for (unsigned i = 0; i < turn->count; i++) {
        turn->pieces[i] =
            (Piece){measured_by(spoke, from_to(middle, pieces[i].control)),
                    measured_by(spoke, from_to(middle, pieces[i].to)), pieces[i].is_curved};
    }
}

void ring_turn_repeat(const RingTurn *turn, Point center, Trail *trail) {
    Point middle = trail->middle;
    if (turn->count == 0) {
        return;
    }
    Point spoke = from_to(middle, center);
    const Piece *piece = turn->pieces;
    Waypoint start = {measured_out(middle, spoke, piece->to), piece->is_curved};
    if (turn->keeps_to_ring && trail_can_pass(trail, start.at)) {
        return;
    }
    trail_add(trail, start, 0);
    while (++piece < turn->pieces + turn->count) {
        trail->corner = measured_out(middle, spoke, piece->to);
        if (piece->is_curved) {
            pen_curve(trail->pen, measured_out(middle, spoke, piece->control), trail->corner);
        } else {
            pen_line(trail->pen, trail->corner);
        }
    }
}
