#include "draw/curves/turns.h"

#include "base/compiler.h"

#include <assert.h>

/* Keeps what lies between the line into a corner and the line out of it. */
typedef struct {
    PathSink sink; /* first, so that it can be cast to this */
    Motif *motif;
    unsigned lines;
} Recorder;

static void move(PathSink *sink, Point to) {
    Motif *motif = ((Recorder *)sink)->motif;
    motif->start = motif->end = to;
}

static void line(PathSink *sink, Point to) {
    Recorder *recorder = (Recorder *)sink;
    if (recorder->lines++ == 0 && recorder->motif->curve_count == 0) {
        move(sink, to);
    }
}

static void curve(PathSink *sink, Point control, Point to) {
    Motif *motif = ((Recorder *)sink)->motif;
    assert(motif->curve_count < COUNT_OF(motif->curves));
    motif->curves[motif->curve_count].control = control;
    motif->curves[motif->curve_count++].to = motif->end = to;
}

/* No curve on a lattice reaches past the middle of a leg, so that is all that has to be drawn. */
void turn_learn(Turn *turn, const Verge *verge, Point next) {
    turn->step = from_to(verge->last.at, next);
    turn->leg = trail_leg(verge->trail, verge->last.at, (Waypoint){next, false});

    Recorder recorder = {{.move = move, .line = line, .curve = curve}, &turn->motif, 0};
    Pen pen = {.sink = &recorder.sink};
    Trail trail = {.pen = &pen};
    Verge sample = {.trail = &trail,
                    .offset = verge->offset,
                    .inner_reach = verge->inner_reach,
                    .outer_slack = verge->outer_slack};
    verge_add(&sample, (Waypoint){scaled(verge->leg.arriving, -turn->leg.length / 2), false});
    verge_add(&sample, (Waypoint){{0, 0}, false});
    verge_add(&sample, (Waypoint){scaled(turn->step, 0.5), false});
    verge_end(&sample);
    pen_lift(&pen);
    turn->is_straight = recorder.lines == 1 && turn->motif.curve_count == 0;
    turn->is_learnt = true;
}
