/* Choosing the lowest, middle or highest scoring of several candidates. */
#include "analysis/statistics.h"
#include "base/compiler.h"
#include "maze/stages/stage.h"

#include <stdlib.h>
#include <string.h>

/* Part of the seed format. */
enum {
    CANDIDATE_COUNT = 21
};

typedef struct {
    uint32_t score, number;
} Candidate;

static int by_score(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->score != b->score) {
        return a->score < b->score ? -1 : 1;
    }
    return a->number < b->number ? -1 : 1;
}

static uint32_t score(Maze *self) {
    const Grid *grid = &self->grid;
    Path solution = find_path_alone(grid, self->ends.start.cell, self->ends.end.cell, &self->arena);
    return difficulty_score(grid, solution, &self->arena);
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.difficulty != MAZE_DIFFICULTY_ANY && !spec_is_designed(&blueprint->spec);
}

static StageCost cost(const Blueprint *blueprint) {
    StageCost solving = solve_stage.cost(blueprint);
    return (StageCost){.scratch_bytes = solving.kept_bytes + solving.scratch_bytes,
                       .nanos = solving.nanos * 2 * CANDIDATE_COUNT,
                       .candidates = CANDIDATE_COUNT};
}

static bool run(Build *build) {
    Maze *self = build->maze;
    size_t mark = self->arena.used;
    RandomKey family = random_word(build->key, STREAM_CANDIDATES);
    Candidate candidates[CANDIDATE_COUNT];
    uint32_t count = 0;
    build->is_ranking = true;
    for (uint32_t number = 0; number < CANDIDATE_COUNT; number++) {
        build->key = random_word(family, number);
        if (!build->make_candidate(build)) {
            return false;
        }
        if (!build->is_passed_over) {
            candidates[count++] = (Candidate){score(self), number};
        }
        build->is_passed_over = false;
        arena_rewind(&self->arena, mark);
        memset(self->grid.open, 0, self->grid.slots);
    }
    build->is_ranking = false;
    if (count == 0) {
        build->is_passed_over = true;
        return true;
    }
    qsort(candidates, count, sizeof *candidates, by_score);
    maze_difficulty level = build->blueprint->spec.difficulty;
    unsigned rank = (level - MAZE_DIFFICULTY_EASY) * (count - 1) / 2;
    build->key = random_word(family, candidates[rank].number);
    return true;
}

const Stage difficulty_stage = {
    .phase = PHASE_CHOOSE, .is_used = is_used, .cost = cost, .run = run};
