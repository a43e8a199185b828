/* The distances from the start, and the shortest path to the end. */
#include "maze/stages/stage.h"

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.solve;
}

/* The scratch also serves for measuring the maze later. */
static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    return (StageCost){.kept_bytes = (size_t)(4 + 5) * plan->slots,
                       .scratch_bytes = (size_t)5 * plan->slots,
                       .nanos = NANOS_PER_SEARCHED_SIDE * all_sides(plan)};
}

static bool run(Build *build) {
    Maze *self = build->maze;
    Cell start = self->ends.start.cell;
    Cell end = self->ends.end.cell;
    if (build->blueprint->spec.skips_distances) {
        self->solution = find_path_alone(&self->grid, start, end, &self->arena);
    } else {
        self->distances = find_distances(&self->grid, start, &self->arena);
        self->solution = find_path(&self->grid, self->distances, end, &self->arena);
    }
    return true;
}

const Stage solve_stage = {.phase = PHASE_FINISH, .is_used = is_used, .cost = cost, .run = run};
