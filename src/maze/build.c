/* From blueprint to finished maze: lay the grid, carve, place the ends, braid, solve. */
#include "analysis/statistics.h"
#include "base/error.h"
#include "maze/braid.h"
#include "maze/model.h"

#include <stdlib.h>
#include <string.h>

static bool check_unmasked(const Grid *grid, const char *parameter, Position position,
                           maze_error *error) {
    if (!position_is_set(position) || grid_cell_at(grid, position) != NO_CELL) {
        return true;
    }
    Position nearest = grid_position(grid, grid_nearest(grid, position, false));
    return refuse(error, parameter, "%s=%d,%d is outside the mask. The nearest cell is %d,%d.",
                  parameter, position.x, position.y, nearest.x, nearest.y);
}

static bool lay_grid(Maze *self, const Blueprint *blueprint, maze_error *error) {
    const maze_spec *spec = &blueprint->spec;
    Grid *grid = &self->grid;
    *grid = blueprint->plan;
    grid_build(grid, &self->arena);
    return !mask_is_set(&blueprint->mask) ||
           (mask_apply(&blueprint->mask, grid, &self->arena, error) &&
            check_unmasked(grid, "origin", spec->origin, error) &&
            check_unmasked(grid, "start", spec->start, error) &&
            check_unmasked(grid, "end", spec->end, error));
}

static Cell choose_origin(const Grid *grid, const Blueprint *blueprint, RandomKey key) {
    if (blueprint->generator->traits & TRAIT_RANDOM_WALK) {
        /* Any cell gives a uniform maze, and walks find the middle soonest. */
        return grid_nearest(grid, grid->shape->landmark(grid, LANDMARK_MIDDLE), false);
    }
    if (!(blueprint->generator->traits & TRAIT_ORIGIN)) {
        return NO_CELL;
    }
    if (position_is_set(blueprint->spec.origin)) {
        return grid_cell_at(grid, blueprint->spec.origin);
    }
    for (uint64_t attempt = 0;; attempt++) {
        Cell slot = grid->first + random_index(random_word(key, attempt), grid->end - grid->first);
        if (grid_has(grid, slot)) {
            return slot;
        }
    }
}

static bool carve(Maze *self, const Blueprint *blueprint, RandomKey key) {
    const maze_spec *spec = &blueprint->spec;
    Carving job = {
        .grid = &self->grid,
        .arena = &self->arena,
        .key = random_word(key, STREAM_WALLS),
        .origin = choose_origin(&self->grid, blueprint, random_word(key, STREAM_ORIGIN)),
        .bias = spec->bias == MAZE_BIAS_DEFAULT ? MAZE_BIAS_NE : spec->bias,
        .pick = spec->pick == MAZE_UNSET ? DEFAULT_PICK : spec->pick,
        .from_row = spec->from_row,
        .cancel = self->cancel,
    };
    size_t mark = self->arena.used;
    bool finished = blueprint->generator->carve(&job);
    arena_rewind(&self->arena, mark);
    return finished;
}

/* Ends have a key of their own, so that random ones are the same for every candidate. */
static bool make_maze(Maze *self, const Blueprint *blueprint, RandomKey key, RandomKey ends_key) {
    const maze_spec *spec = &blueprint->spec;
    if (cancel_requested(self->cancel) || !carve(self, blueprint, key)) {
        return false;
    }
    self->has_ends = spec->ends != MAZE_ENDS_NONE;
    if (self->has_ends) {
        self->ends = ends_place(&self->grid, spec, ends_key, &self->arena);
    }
    if (spec->braid > 0) {
        braid(&self->grid, spec->braid, random_word(key, STREAM_BRAID), &self->arena);
    }
    if (self->has_ends && spec->open) {
        ends_cut_gaps(&self->ends, &self->grid, spec);
    }
    return true;
}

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

static uint32_t score_and_erase(Maze *self) {
    const Grid *grid = &self->grid;
    Arena *arena = &self->arena;
    size_t mark = arena->used;
    const uint32_t *distances = find_distances(grid, self->ends.start.cell, arena);
    Path solution = find_path(grid, distances, self->ends.end.cell, arena);
    uint32_t score = difficulty_score(grid, solution, arena);
    arena_rewind(arena, mark);
    memset(grid->open, 0, grid->slots);
    return score;
}

/* Replaces `key` with that of the lowest, middle or highest scoring candidate. */
static bool choose_candidate(Maze *self, const Blueprint *blueprint, RandomKey *key,
                             RandomKey ends_key) {
    RandomKey family = random_word(*key, STREAM_CANDIDATES);
    Candidate candidates[CANDIDATE_COUNT];
    for (uint32_t number = 0; number < CANDIDATE_COUNT; number++) {
        if (!make_maze(self, blueprint, random_word(family, number), ends_key)) {
            return false;
        }
        candidates[number] = (Candidate){score_and_erase(self), number};
    }
    qsort(candidates, CANDIDATE_COUNT, sizeof *candidates, by_score);
    unsigned rank = (blueprint->spec.difficulty - MAZE_DIFFICULTY_EASY) * (CANDIDATE_COUNT / 2);
    *key = random_word(family, candidates[rank].number);
    return true;
}

static bool build(Maze *self, const Blueprint *blueprint, RandomKey key, maze_error *error) {
    if (!arena_reserve(&self->arena, blueprint_bytes(blueprint))) {
        return fail_no_memory(error);
    }
    if (!lay_grid(self, blueprint, error)) {
        return false;
    }
    RandomKey ends_key = random_word(key, STREAM_ENDS);
    bool ranks = blueprint->spec.difficulty != MAZE_DIFFICULTY_ANY;
    if ((ranks && !choose_candidate(self, blueprint, &key, ends_key)) ||
        !make_maze(self, blueprint, key, ends_key)) {
        return fail_cancelled(error);
    }
    if (blueprint->spec.solve) {
        self->distances = find_distances(&self->grid, self->ends.start.cell, &self->arena);
        self->solution = find_path(&self->grid, self->distances, self->ends.end.cell, &self->arena);
    }
    return true;
}

static void forget_maze(Maze *self) {
    *self = (Maze){.arena = self->arena, .cancel = self->cancel};
}

bool maze_build(Maze *self, const Blueprint *blueprint, const char *seed, maze_error *error) {
    forget_maze(self);
    if (!build(self, blueprint, random_key(seed), error)) {
        forget_maze(self);
        return false;
    }
    return true;
}

bool maze_generate(maze *self, const maze_spec *spec, maze_error *error) {
    Blueprint blueprint;
    forget_maze(self);
    return blueprint_draft(&blueprint, spec, error) &&
           maze_build(self, &blueprint, spec->seed, error);
}
