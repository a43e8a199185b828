/* Passages that leave one side of the grid and come in at the other. */
#include "base/error.h"
#include "grid/rewire.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

/* With fewer cells, two could meet on both sides. A weave folds three in a line into one. */
enum {
    LEAST_WAY_ROUND = 3,
    LEAST_WOVEN_WAY_ROUND = 7
};

enum {
    NANOS_PER_SLOT = 4
};

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.wrap != MAZE_WRAP_NONE;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    if (spec->ends == MAZE_ENDS_SIDES && spec->wrap & MAZE_WRAP_X) {
        return refuse(error, "ends",
                      "This wrap joins left to right, so ends=sides would be neighbours. "
                      "Use corners, center or random.");
    }
    if (spec->ends == MAZE_ENDS_TIPS && spec->wrap & MAZE_WRAP_Y) {
        return refuse(error, "ends",
                      "This wrap joins top to bottom, so ends=tips would be neighbours. "
                      "Use corners, center or random.");
    }
    return need_square_graph(blueprint, (Wish){"wrap", "wrap"}, error);
}

static bool need_way_round(const Spec *spec, const char *side, int32_t cells, maze_error *error) {
    int32_t least = spec->weave > 0 ? LEAST_WOVEN_WAY_ROUND : LEAST_WAY_ROUND;
    return cells >= least || refuse(error, side, "%s=%d is too small to wrap%s. Use at least %d.",
                                    side, cells, spec->weave > 0 ? " a weave" : "", least);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    blueprint->plan.wrap = spec->wrap;
    blueprint->is_rewired = true;
    return (!(spec->wrap & MAZE_WRAP_X) || need_way_round(spec, "w", spec->width, error)) &&
           (!(spec->wrap & MAZE_WRAP_Y) || need_way_round(spec, "h", spec->height, error));
}

static StageCost cost(const Blueprint *blueprint) {
    return (StageCost){.kept_bytes = rewire_bytes(&blueprint->plan),
                       .nanos = (uint64_t)NANOS_PER_SLOT * blueprint->plan.slots};
}

static void join_across(const Grid *grid, Cell cell, unsigned side) {
    Cell other = grid_beside(grid, cell, side);
    if (grid_has(grid, cell) && grid_has(grid, other)) {
        rewire_join(grid, (Door){cell, side}, (Door){other, side ^ 2});
    }
}

static bool run(Build *build) {
    Grid *grid = &build->maze->grid;
    rewire_begin(grid, &build->maze->arena);
    for (Cell cell = grid->first; cell < grid->end; cell += grid->stride) {
        join_across(grid, cell, WEST);
    }
    for (int32_t x = 0; x < grid->width; x++) {
        join_across(grid, grid->first + (Cell)x, NORTH);
    }
    return true;
}

const Stage wrap_stage = {PHASE_LAY, is_used, fits, check, cost, run};
