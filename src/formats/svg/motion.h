/*
 * Animation, in CSS alone, so that it plays in an <img>. A viewer that does not play it, or prefers
 * less motion, is left with the attributes, and they show the finished maze.
 */
#pragma once

#include "base/buffer.h"

/* In seconds; 0 for what stands still. The solution begins when the carving is done. */
typedef struct {
    uint32_t carving, solution;
} Timing;

/* What becomes of the paths in a group. */
typedef enum {
    MOTION_WAITS,  /* they are hidden until the carving is done */
    MOTION_CLEARS, /* each shows until its cue */
    MOTION_RISES   /* each shows from its cue until the carving is done */
} Motion;

enum {
    OPENING_ROOM = 128
};

void motion_write_rules(Timing timing, Buffer *out);
void motion_begin_group(Motion motion, Timing timing, Buffer *out);
void motion_end_group(Buffer *out);

/* Each writes the opening of a path, up to its data, for these shares of its animation. */
void motion_open_works(char opening[OPENING_ROOM], Timing timing, double from);
void motion_open_solution(char opening[OPENING_ROOM], Timing timing, double from, double to);
