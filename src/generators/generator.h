/* The algorithms: each carves a perfect maze into a grid whose walls all stand. */
#pragma once

#include "base/cancel.h"
#include "base/random.h"
#include "grid/grid.h"

typedef struct {
    const Grid *grid;
    Arena *arena; /* the caller rewinds it afterwards */
    RandomKey key;
    Cell origin;                /* for random walks and those with TRAIT_ORIGIN */
    maze_bias bias;             /* never the default */
    int32_t pick;               /* never unset */
    bool is_window;             /* of an endless maze */
    int64_t from_row, from_col; /* 0 for a whole maze */
    Cancel cancel;

    /* For those with TRAIT_DESIGNED. */
    Cell start, end;
    maze_difficulty difficulty; /* never MAZE_DIFFICULTY_ANY */
    uint32_t folded_cells;      /* that a weave has hidden inside others */
} Carving;

/* What an algorithm can honour. */
typedef enum {
    TRAIT_ANY_GRID = 1 << 0, /* every shape and mask; otherwise whole squares only */
    TRAIT_ORIGIN = 1 << 1,
    TRAIT_BIAS = 1 << 2,
    TRAIT_PICK = 1 << 3,
    TRAIT_ENDLESS = 1 << 4,
    TRAIT_RANDOM_WALK = 1 << 5, /* begins in the middle; takes more than linear time */
    TRAIT_DESIGNED = 1 << 6,    /* carves round the ends, and heeds `difficulty` itself */
    TRAIT_EDGELESS = 1 << 7,    /* endless in every direction, and so always a window */
    TRAIT_BUILDS = 1 << 8       /* the textbook adds walls to an empty room */
} Trait;

typedef struct {
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *description;
    unsigned traits;
    unsigned scratch_bytes_per_slot; /* at worst, on any lattice */
    unsigned extra_bytes_on_table;   /* more for each slot, where there is a neighbour table */
    unsigned nanos_per_slot;         /* roughly, and apart from a walk's steps */
    unsigned margin;                 /* slots beyond each edge, which cost the same */
    bool (*carve)(const Carving *carving); /* false if cancelled */

    /*
     * For a grid with a timeline, and apart from `carve` so that this pays nothing. Either the same
     * code on a timed mesh, or, where that has an order of its own, stamps in the textbook's after.
     */
    bool (*carve_timed)(const Carving *carving);
    void (*stamp)(const Carving *carving);

    /* With TRAIT_DESIGNED, in place of nanos_per_slot. */
    uint64_t (*design_nanos)(const Grid *plan, maze_difficulty difficulty);
} Generator;

/* The table of algorithms. Both return NULL if there is no such algorithm. */
const Generator *generator_at(unsigned index);
const Generator *generator_named(const char *name);

extern const Generator kruskal_generator, sidewinder_generator, binary_tree_generator,
    backtracker_generator, prim_generator, eller_generator, hunt_and_kill_generator,
    growing_tree_generator, division_generator, aldous_broder_generator, wilson_generator,
    puzzle_generator, world_generator;
