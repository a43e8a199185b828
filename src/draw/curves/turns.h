/* A lattice or a ring has only a few kinds of corner, so each is worked out once and repeated. */
#pragma once

#include "draw/curves/trail.h"

enum {
    MAX_PIECES = 9 /* of a way through a cell: four curved corners, and the legs around them */
};

typedef struct {
    Point control, to;
    bool is_curved;
} Piece;

typedef struct {
    PathSink sink; /* first, so that it can be cast to this */
    Point start;
    unsigned count;
    Piece pieces[MAX_PIECES];
} Recording;

/* Keeps the one line that the pen draws. */
Pen recording_begin(Recording *recording);

/* ---- Lattices ---- */

/* From one waypoint on to the next. Zeroed until it is learnt. */
typedef struct {
    bool is_learnt, is_straight;
    Point step;
    Motif motif;
} Turn;

/* From what a verge like this one would do between two steps. */
void turn_learn(Turn *turn, const Verge *like, Point in, Point out);

/* Draws the corner at a waypoint, and returns the next. */
static inline Point turn_repeat(Turn *turn, Point at, Pen *pen) {
    if (!turn->is_straight) {
        pen_motif(pen, at, &turn->motif);
    }
    return moved(at, turn->step, 1);
}

/* ---- Rings ---- */

/* A way through a cell, up to its last corner, which fits every cell of the same ring. */
typedef struct {
    bool keeps_to_ring; /* so it has no corner, and its one piece ends at its second door */
    unsigned count;
    Piece pieces[MAX_PIECES - 1]; /* measured by the spoke to the cell's centre */
} RingTurn;

/* From a line that was drawn from door to door, and begins and ends with a leg. */
void ring_turn_learn(RingTurn *turn, const Recording *recording, Point middle, Point center);

/* The trail's last corner must have no reach. */
void ring_turn_repeat(const RingTurn *turn, Point center, Trail *trail);
