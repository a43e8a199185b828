/* Ways to ask for less. Each has a value to search for, from 1 up to the one that was asked for. */
#pragma once

#include "api/advice/draft.h"

typedef struct {
    int32_t (*asked)(const Query *query);
    void (*set)(Advice *advice, int32_t value);
    const char *ending;
} Remedy;

extern const Remedy narrower_ranges, fewer_mazes;

/* For one maze. Those that change it least come first. */
enum {
    MAZE_REMEDY_COUNT = 3
};
extern const Remedy maze_remedies[MAZE_REMEDY_COUNT];
