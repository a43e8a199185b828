/*
 * Other people's maze programs, timed beside ours. MAZE_PEERS lists them, separated by spaces.
 *
 *     PROGRAM TASK WIDTH HEIGHT SECONDS
 *
 * repeats the task for that long and prints the mean wall-clock nanoseconds of a repetition, or
 * exits with 3 if it cannot. A task is an algorithm's name, or svg, png or text of a finished maze.
 */
#pragma once

#include <stdbool.h>

enum {
    MAX_PEERS = 8
};

/* The peers at one task. Begin with only `task` set. */
typedef struct {
    const char *task;
    bool is_out[MAX_PEERS]; /* lacks the task, or is too far behind to be worth the wait */
    double best_nanos;      /* 0 if no peer can do it; reset it for each size */
    const char *best_name;
} Contest;

/* One sample from each peer that is still in. */
void contest_sample(Contest *contest, int side, double seconds);

/* The heading of the next function's columns; `unit` is that of the peer's time. */
void contest_print_heading(const char *unit);

/* Ends a row with the best peer's time, in units of `unit_nanos`, and our lead against a target. */
void contest_print(const Contest *contest, double unit_nanos, double our_nanos, double target);
