/* Judging a search before it begins: by the plan, and again by what an outline leaves of it. */
#include "base/bits.h"
#include "base/compiler.h"
#include "maze/search/odds.h"
#include "maze/stages/stage.h"

static bool is_used(const Blueprint *blueprint) {
    return spec_has_search(&blueprint->spec);
}

/* An outline that is squeezed into so few cells may leave nothing but corridors. */
static bool is_narrow(const Grid *plan) {
    return MIN_OF(plan->width, plan->rows) < 32;
}

static bool odds_are_fair(const Blueprint *blueprint, Extent extent, maze_error *error) {
    return check_length(blueprint, extent, error) && check_variety(blueprint, extent, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    Extent extent = blueprint->plan.shape->extent(&blueprint->plan);
    /* An outline may lengthen the ways or shorten them, so only its grid can judge a length. */
    bool is_masked = spec_is_masked(&blueprint->spec);
    if (!(is_masked ? check_variety : odds_are_fair)(blueprint, extent, error)) {
        return false;
    }
    if (is_masked) {
        /* What will be left is not known yet, so the cost allows for little. */
        extent = (Extent){extent.cells / 16, extent.span / 4, extent.loops / 16};
        maze_error doubt;
        blueprint->may_lack_room |=
            is_narrow(&blueprint->plan) || !odds_are_fair(blueprint, extent, &doubt);
    }
    /* An impossible length costs no search: run() refuses it, and knows which would fit. */
    bool is_impossible = (uint32_t)blueprint->spec.length.least > blueprint->plan.cell_count;
    blueprint->odds = is_impossible ? NO_SEARCH : odds_of(blueprint, extent);
    return true;
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t searches = spec_is_masked(&blueprint->spec) ? 3 : 0;
    return (StageCost){.scratch_bytes = 2 * sizeof(Cell) * plan->slots,
                       .nanos = searches * NANOS_PER_SEARCHED_SIDE * all_sides(plan)};
}

static Extent measure(const Grid *grid, Arena *arena) {
    Grid unwalled = *grid;
    unwalled.open = grid->links;
    uint32_t sides = 0;
    Cell far = NO_CELL;
    for (Cell slot = grid->first; slot < grid->end; slot++) {
        sides += count_bits(grid->links[slot] & ALL_SIDES);
        far = grid_has(grid, slot) ? slot : far;
    }
    Extent extent = {.cells = grid->cell_count, .loops = sides / 2 + 1 - grid->cell_count};
    size_t mark = arena->used;
    for (int sweep = 0; sweep < 2; sweep++) {
        const uint32_t *distances = find_distances(&unwalled, far, arena);
        far = find_furthest(grid, distances);
        extent.span = distances[far] + 1;
        arena_rewind(arena, mark);
    }
    return extent;
}

static bool run(Build *build) {
    Maze *self = build->maze;
    return build->tries > 0 || !spec_is_masked(&build->blueprint->spec) ||
           odds_are_fair(build->blueprint, measure(&self->grid, &self->arena), build->error);
}

const Stage admit_stage = {PHASE_LAY, is_used, NULL, check, cost, run};
