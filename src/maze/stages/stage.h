/* One step in the making of a maze: when it is used, what it refuses, its cost, and its work. */
#pragma once

#include "maze/blueprint.h"
#include "maze/finished.h"

typedef enum {
    PHASE_LAY,       /* what all candidates share: the cells, and the ends */
    PHASE_CANDIDATE, /* the walls; run again for each candidate */
    PHASE_CHOOSE,    /* tries candidates first, and leaves the key of the one to make */
    PHASE_FINISH     /* prunes and reads the chosen maze */
} StagePhase;

typedef struct {
    size_t kept_bytes;    /* that stay in the arena */
    size_t scratch_bytes; /* on top of those, while it runs */
    uint64_t nanos;       /* a little above what a current server takes */
    uint32_t candidates;  /* the most that it tries */
} StageCost;

/* For estimates: one side of one slot, in a search of the maze and in a plain pass over it. */
enum {
    NANOS_PER_SEARCHED_SIDE = 3,
    NANOS_PER_SCANNED_SIDE = 1
};

static inline uint64_t all_sides(const Grid *plan) {
    return (uint64_t)plan->side_count * plan->slots;
}

typedef struct Build Build;
struct Build {
    Maze *maze;
    const Blueprint *blueprint;
    RandomKey key; /* the seed's or a candidate's; each stage draws from its own stream of it */
    maze_error *error;
    bool (*make_candidate)(Build *build); /* runs that phase, on a grid whose walls all stand */
    uint32_t tries;                       /* that the search has passed over */
    bool is_ranking;                      /* the candidate is made only to be scored */
    bool is_passed_over;                  /* set by a stage that this maze will not do for */

    /* While the maze's grid is the one with its rooms folded away. */
    Grid unfolded;
    size_t unfolded_mark;
};

/* All but `run` may be NULL. */
typedef struct {
    StagePhase phase;
    bool (*is_used)(const Blueprint *blueprint);

    /* Refuses the other parameters that it does not go with. */
    bool (*fits)(const Blueprint *blueprint, maze_error *error);

    /* Refuses values that this grid cannot take, and notes in the blueprint what it worked out. */
    bool (*check)(Blueprint *blueprint, maze_error *error);

    StageCost (*cost)(const Blueprint *blueprint);
    bool (*run)(Build *build);
} Stage;

extern const Stage grid_stage, mask_stage, wrap_stage, ends_stage, weave_stage, fold_stage,
    carve_stage, unfold_stage, longest_stage, braid_stage, gaps_stage, difficulty_stage,
    solve_stage;

/* In maze/levels. */
extern const Stage room_list_stage, hub_stage, rooms_stage, fold_rooms_stage, unfold_rooms_stage,
    prune_stage;

/* In maze/search. */
extern const Stage admit_stage, length_stage, split_stage;

/* In timeline.c. */
extern const Stage timeline_stage, rewind_stage, ready_made_stage, history_stage;
