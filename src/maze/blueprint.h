/* A spec that has been checked, with its names looked up and its cost known. */
#pragma once

#include "generators/generator.h"
#include "grid/masks/mask.h"
#include "grid/shape.h"

/* `difficulty` ranks this many mazes. Part of the seed format. */
enum {
    CANDIDATE_COUNT = 21
};

enum {
    DEFAULT_PICK = 50
};

typedef struct {
    maze_spec spec; /* `ends` is never the default */
    const Generator *generator;
    Grid plan;
    Mask mask;
} Blueprint;

/* Finds every fault that can be told without building the grid. */
bool blueprint_draft(Blueprint *blueprint, const maze_spec *spec, maze_error *error);

/* The memory that making and measuring the maze takes, at worst. */
size_t blueprint_bytes(const Blueprint *blueprint);

/* Roughly how long making it takes. */
uint64_t blueprint_nanos(const Blueprint *blueprint);

static inline bool position_is_set(Position position) {
    return position.x != MAZE_UNSET;
}

/* The first parameter that needs the maze to have ends, or NULL. */
const char *spec_needs_ends(const maze_spec *spec);

/* Whether the algorithm works on this shape, unmasked. */
bool generator_fits_shape(const Generator *generator, const Shape *shape);
