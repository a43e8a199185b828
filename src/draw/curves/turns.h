/* A lattice has only a few kinds of corner, so a verge works out each once and then repeats it. */
#pragma once

#include "draw/curves/trail.h"

/* From one waypoint on to the next. Zeroed until it is learnt. */
typedef struct {
    bool is_learnt, is_straight;
    Point step;
    Leg leg;
    Motif motif;
} Turn;

/* From what verge_add() would do with `next`. */
void turn_learn(Turn *turn, const Verge *verge, Point next);

/* As verge_add(). The verge must have two waypoints, and have been given only turns since. */
static inline void verge_turn(Verge *verge, Turn *turn) {
    if (!turn->is_straight) {
        pen_motif(verge->trail->pen, verge->last.at, &turn->motif);
        verge->trail->corner = verge->trail->pen->at;
        verge->leg = turn->leg;
    }
    verge->last.at = moved(verge->last.at, turn->step, 1);
}
