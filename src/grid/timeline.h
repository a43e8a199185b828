/* When each wall was opened or built. A grid has a timeline only if someone asks for that order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An algorithm's times lie between these two. They need only rise, and may tie. */
#define AT_FIRST UINT32_C(0)
#define UNSTAMPED UINT32_MAX

typedef struct {
    uint32_t time;
    bool leads; /* the work went from this side's cell to the other */
} TimeStamp;

typedef struct {
    TimeStamp *stamps; /* MAX_SIDES for each slot. Both sides of a wall get one. */
    uint32_t now;
} Timeline;
