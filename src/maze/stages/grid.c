/* Every cell of the shape, with every wall standing. */
#include "base/error.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return grid_is_plain(&blueprint->plan) ||
           need_algorithm(blueprint, (Wish){"shape", "this shape"}, TRAIT_ANY_GRID, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Shape *shape = blueprint->plan.shape;
    const char *fault = shape->why_disconnected ? shape->why_disconnected(&blueprint->plan) : NULL;
    return !fault || refuse(error, "w", "%s", fault);
}

static StageCost cost(const Blueprint *blueprint) {
    return (StageCost){.kept_bytes = grid_bytes(&blueprint->plan)};
}

static bool run(Build *build) {
    Maze *self = build->maze;
    self->grid = build->blueprint->plan;
    grid_build(&self->grid, &self->arena);
    return true;
}

const Stage grid_stage = {PHASE_LAY, NULL, fits, check, cost, run};
