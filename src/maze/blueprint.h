/* A spec that has been checked, with its names looked up and its cost known. */
#pragma once

#include "generators/generator.h"
#include "grid/masks/mask.h"
#include "grid/shape.h"
#include "maze/spec.h"

typedef struct {
    Spec spec; /* `ends` is never the default */
    const Generator *generator;
    Grid plan;
    Mask mask;
    bool is_rewired; /* the grid will have a neighbour table, though the plan has none */
    uint32_t stages; /* a bit for each row of the table that it uses */

    size_t bytes;   /* that making and measuring the maze takes, at worst */
    uint64_t nanos; /* roughly how long making it takes */
} Blueprint;
