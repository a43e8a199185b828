/* Passages that cross. The crossings are chosen once, and folded away while the algorithm works. */
#include "base/compiler.h"
#include "grid/rewire.h"
#include "maze/stages/ends.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

enum {
    NANOS_TO_CHOOSE_PER_SLOT = 8,
    NANOS_TO_FOLD_PER_SLOT = 8 /* and to unfold */
};

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.weave > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return need_square_graph(blueprint, (Wish){"weave", "weave"}, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    (void)error;
    blueprint->is_rewired = true;
    return true;
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    size_t table_bytes = plan->wrap ? 0 : rewire_bytes(plan);
    return (StageCost){
        .kept_bytes = sizeof(Crossing) * most_crossings(plan) + table_bytes,
        .scratch_bytes = plan->slots,
        .nanos = (uint64_t)NANOS_TO_CHOOSE_PER_SLOT * plan->slots,
    };
}

enum {
    MOST_SPARED = 3
};

/* Those that are known before the walls. Without any, `solve` may add corners and move no wall. */
static Ends foresee_ends(const Maze *self, const Blueprint *blueprint) {
    const Grid *grid = &self->grid;
    const Spec *spec = &blueprint->spec;
    if (spec->ends == MAZE_ENDS_NONE) {
        return corner_ends(grid, &blueprint->mask);
    }
    return self->has_ends
               ? self->ends
               : ends_between(grid_cell_at(grid, spec->start), grid_cell_at(grid, spec->end));
}

/*
 * The cells that the algorithm is given must not be folded away. Otherwise an end on the border is
 * not spared: it can be no crossing, and should not move the walls.
 */
static size_t list_spared(const Maze *self, const Blueprint *blueprint, Cell spared[MOST_SPARED]) {
    const Grid *grid = &self->grid;
    const Spec *spec = &blueprint->spec;
    Ends foreseen = foresee_ends(self, blueprint);
    const Cell ends[] = {foreseen.start.cell, foreseen.end.cell};
    spared[0] = grid_cell_at(grid, spec->origin);
    size_t count = spared[0] != NO_CELL;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] != NO_CELL && (spec_is_designed(spec) || !grid_outer_sides(grid, ends[i]))) {
            spared[count++] = ends[i];
        }
    }
    return count;
}

static bool choose_crossings(Build *build) {
    Maze *self = build->maze;
    Cell spared[MOST_SPARED];
    size_t spared_count = list_spared(self, build->blueprint, spared);
    self->crossings =
        crossings_choose(&self->grid, build->blueprint->spec.weave,
                         random_word(build->key, STREAM_WEAVE), spared, spared_count, &self->arena);
    rewire_begin(&self->grid, &self->arena);
    return true;
}

static StageCost folding_cost(const Blueprint *blueprint) {
    return (StageCost){.nanos = (uint64_t)NANOS_TO_FOLD_PER_SLOT * blueprint->plan.slots};
}

static bool fold(Build *build) {
    crossings_fold(&build->maze->grid, build->maze->crossings);
    return true;
}

static bool unfold(Build *build) {
    crossings_unfold(&build->maze->grid, build->maze->crossings);
    return true;
}

const Stage weave_stage = {PHASE_LAY, is_used, fits, check, cost, choose_crossings};
const Stage fold_stage = {PHASE_CANDIDATE, is_used, NULL, NULL, folding_cost, fold};
const Stage unfold_stage = {.phase = PHASE_CANDIDATE, .is_used = is_used, .run = unfold};
