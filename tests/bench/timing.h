/*
 * Noise only ever adds time, so a figure is the best of a few short samples. Things that are
 * compared take turns, one sample each a round, so that a slow spell hits them all.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/*
 * One repetition of the work. Generators take their seed from its number: each maze of a sample is
 * new, and no round can win by drawing luckier seeds than the others.
 */
typedef void (*Step)(void *context, uint32_t repetition);

/* An environment variable, or "". */
const char *setting(const char *variable);

/* MAZE_BENCH_QUICK leaves one round, and samples a tenth of the usual length. */
bool is_quick(void);
int round_count(void);
double sample_seconds(double usual);

double nanos_on(clockid_t clock);

/* Repeats the step for about this long, and at least once. Returns mean nanoseconds. */
double sample(Step step, void *context, clockid_t clock, double seconds);

/* `best` begins at 0. */
void keep_best(double *best, double nanos);
