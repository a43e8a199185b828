/* A spec that has been checked, with its names looked up and its cost known. */
#pragma once

#include "generators/generator.h"
#include "grid/grid.h"
#include "grid/masks/mask.h"
#include "maze/spec.h"

typedef struct {
    double mean;
    uint32_t most; /* after which a search gives up */
} Tries;

typedef struct {
    Tries candidates; /* of one seed, for one in its split and with its length */
    Tries seeds;      /* of a series, for a maze that is new */
} Odds;

enum {
    MOST_SEEDS_FOR_ONE_MAZE = 4000
};

#define NO_SEARCH ((Odds){{1, 1}, {1, 1}})

typedef struct {
    Spec spec; /* `ends` is never the default */
    const Generator *generator;
    Grid plan;
    Mask mask;
    bool is_rewired; /* the grid will have a neighbour table, though the plan has none */
    uint32_t stages; /* a bit for each row of the table that it uses */
    Odds odds;
    bool may_lack_room; /* for its search or a room, which only the built grid can tell */

    size_t bytes;           /* that making and measuring the maze takes, at worst */
    uint64_t nanos;         /* roughly how long making it takes */
    uint64_t unlucky_nanos; /* how much longer, if its searches run to their limits */
} Blueprint;
