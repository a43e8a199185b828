/* What the sweep asks for. */
#pragma once

#include "routes.h"

enum {
    MAX_TRIALS = 512
};

typedef struct {
    Trial items[MAX_TRIALS];
    size_t count;
} Trials;

/*
 * Every algorithm, format and costly option, each on every shape and under a mask. No query has a
 * size. Combinations that the service refuses are included, so that nothing here repeats its rules.
 */
void list_trials(Trials *trials);
