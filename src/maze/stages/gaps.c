/* Cutting the outer wall at each end that lies on the border. */
#include "maze/stages/stage.h"

static void cut_gap(End *end, const Grid *grid, Gap gap) {
    unsigned outer = grid_outer_sides(grid, end->cell);
    if (outer == 0) {
        return;
    }
    const uint8_t *side = grid->shape->gap_order[gap];
    while (!(outer >> *side & 1)) {
        side++;
    }
    end->gap = *side;
    grid->open[end->cell] |= (uint8_t)(1U << *side);
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.open && spec_has_ends(&blueprint->spec);
}

static bool run(Build *build) {
    Maze *self = build->maze;
    bool sideways = build->blueprint->spec.ends == MAZE_ENDS_SIDES;
    cut_gap(&self->ends.start, &self->grid, sideways ? GAP_WEST : GAP_START);
    cut_gap(&self->ends.end, &self->grid, sideways ? GAP_EAST : GAP_END);
    return true;
}

const Stage gaps_stage = {.phase = PHASE_CANDIDATE, .is_used = is_used, .run = run};
