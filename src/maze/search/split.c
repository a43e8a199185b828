/* Passing over the mazes that belong to another split. */
#include "analysis/fingerprint.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

enum {
    NANOS_PER_SLOT = 2
};

/* Part of the seed format. */
static Split split_of(uint64_t fingerprint) {
    uint64_t digit = fingerprint % 10;
    return digit < 8 ? SPLIT_TRAIN : digit == 8 ? SPLIT_VALIDATION : SPLIT_TEST;
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.split != SPLIT_ANY;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return need_whole_maze(blueprint, (Wish){"split", "split"}, error);
}

static StageCost cost(const Blueprint *blueprint) {
    return (StageCost){.nanos = (uint64_t)NANOS_PER_SLOT * blueprint->plan.slots};
}

static bool run(Build *build) {
    Split split = split_of(fingerprint_of(&build->maze->grid));
    build->is_passed_over = split != build->blueprint->spec.split;
    return true;
}

const Stage split_stage = {PHASE_FINISH, is_used, fits, NULL, cost, run};
