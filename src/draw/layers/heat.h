/* Cells coloured by their distance from the start. */
#pragma once

#include "draw/scene.h"

/* The greatest distance from the start, in a solved maze. */
uint32_t furthest_distance(const Maze *model);

static inline unsigned heat_level(uint32_t distance, uint32_t furthest) {
    return (unsigned)((uint64_t)distance * HEAT_LEVELS / ((uint64_t)furthest + 1));
}
