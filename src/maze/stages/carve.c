/* The algorithm opens a perfect maze. */
#include "base/error.h"
#include "generators/walk_cost.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

/* Each generator states its own time for a slot. */
enum {
    NANOS_PER_MAZE = 300,
    NANOS_PER_ROW = 20,
    NANOS_PER_HEX_SLOT = 4,
    NANOS_PER_TABLE_SLOT = 24
};

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    const struct {
        const char *parameter;
        bool is_asked;
        Trait trait;
    } options[] = {
        {"bias", spec->bias != MAZE_BIAS_DEFAULT, TRAIT_BIAS},
        {"pick", spec->pick != MAZE_UNSET, TRAIT_PICK},
        {"origin", position_is_set(spec->origin), TRAIT_ORIGIN},
        {"from_row", spec->from_row != NO_OFFSET, TRAIT_ENDLESS},
        {"from_col", spec->from_col != NO_OFFSET, TRAIT_EDGELESS},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Wish wish = {options[i].parameter, options[i].parameter};
        if (options[i].is_asked && !need_algorithm(blueprint, wish, options[i].trait, error)) {
            return false;
        }
    }
    if (spec->ends == MAZE_ENDS_LONGEST && spec_is_designed(spec)) {
        return refuse(error, "ends",
                      "%s is designed round its ends, but ends=longest follows from the walls. "
                      "Use corners, sides, tips, center or random.",
                      spec->algorithm);
    }
    if (spec_is_window(spec) && (spec->bias == MAZE_BIAS_SE || spec->bias == MAZE_BIAS_SW)) {
        return refuse(error, "bias", "An endless maze has no bottom row: use bias=ne or bias=nw.");
    }
    return true;
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Wish above = {"from_row", "a negative from_row"};
    if (offset_or_zero(blueprint->spec.from_row) < 0 &&
        !need_algorithm(blueprint, above, TRAIT_EDGELESS, error)) {
        return false;
    }
    return need_on_grid(&blueprint->plan, "origin", blueprint->spec.origin, error);
}

static maze_difficulty design_level(const Spec *spec) {
    return spec->difficulty == MAZE_DIFFICULTY_ANY ? DEFAULT_DESIGN_LEVEL : spec->difficulty;
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    const Generator *generator = blueprint->generator;
    size_t bytes_per_slot = generator->scratch_bytes_per_slot;
    uint64_t nanos_per_slot = generator->nanos_per_slot;
    if (plan->topology == NEIGHBOR_TABLE || blueprint->is_rewired) {
        bytes_per_slot += generator->extra_bytes_on_table;
        nanos_per_slot += NANOS_PER_TABLE_SLOT;
    } else if (plan->topology == LATTICE_6) {
        nanos_per_slot += NANOS_PER_HEX_SLOT;
    }
    size_t margins = 2 * (size_t)generator->margin;
    size_t slots = plan->slots + margins * ((size_t)(plan->width + plan->rows) + margins);
    uint64_t nanos = nanos_per_slot * slots;
    if (generator->traits & TRAIT_RANDOM_WALK) {
        Grid walked = *plan;
        if (blueprint->is_rewired) {
            walked.topology = NEIGHBOR_TABLE;
            walked.side_count = MAX_SIDES;
        }
        nanos += walk_cost(&walked, &blueprint->mask, generator).nanos;
    } else if (generator->traits & TRAIT_DESIGNED) {
        nanos += generator->design_nanos(plan, design_level(&blueprint->spec));
    }
    return (StageCost){
        .scratch_bytes = bytes_per_slot * slots,
        .nanos = NANOS_PER_MAZE + NANOS_PER_ROW * (uint64_t)plan->rows + nanos,
    };
}

static Cell choose_origin(const Grid *grid, const Blueprint *blueprint, Cell named, RandomKey key) {
    if (blueprint->generator->traits & TRAIT_RANDOM_WALK) {
        /* Any cell gives a uniform maze, and walks find the middle soonest. */
        return grid_nearest(grid, grid->shape->landmark(grid, LANDMARK_MIDDLE), false);
    }
    if (!(blueprint->generator->traits & TRAIT_ORIGIN)) {
        return NO_CELL;
    }
    return named != NO_CELL ? named : grid_draw_cell(grid, key);
}

static bool carve(const Generator *generator, const Carving *carving) {
    if (carving->grid->timeline && generator->carve_timed) {
        return generator->carve_timed(carving);
    }
    size_t mark = carving->arena->used;
    bool finished = generator->carve(carving);
    if (finished && carving->grid->timeline && generator->stamp) {
        arena_rewind(carving->arena, mark);
        generator->stamp(carving);
    }
    return finished;
}

static bool run(Build *build) {
    Maze *self = build->maze;
    const Blueprint *blueprint = build->blueprint;
    const Spec *spec = &blueprint->spec;
    const Grid *whole = spec_has_rooms(spec) ? &build->unfolded : &self->grid;
    if (!need_unmasked(whole, "origin", spec->origin, build->error)) {
        return false;
    }
    Cell origin = rooms_stand_in(whole, self->rooms, grid_cell_at(whole, spec->origin));
    Carving carving = {
        .grid = &self->grid,
        .arena = &self->arena,
        .key = random_word(build->key, STREAM_WALLS),
        .origin =
            choose_origin(&self->grid, blueprint, origin, random_word(build->key, STREAM_ORIGIN)),
        .bias = spec->bias == MAZE_BIAS_DEFAULT ? DEFAULT_BIAS : spec->bias,
        .pick = spec->pick == MAZE_UNSET ? DEFAULT_PICK : spec->pick,
        .start = rooms_stand_in(whole, self->rooms, self->ends.start.cell),
        .end = rooms_stand_in(whole, self->rooms, self->ends.end.cell),
        .difficulty = design_level(spec),
        .folded_cells = CELLS_FOLDED_AWAY * self->crossings.count,
        .is_window = spec_is_window(spec),
        .from_row = offset_or_zero(spec->from_row),
        .from_col = offset_or_zero(spec->from_col),
        .cancel = self->cancel,
    };
    size_t mark = self->arena.used;
    bool finished = !cancel_requested(self->cancel) && carve(blueprint->generator, &carving);
    arena_rewind(&self->arena, mark);
    return finished || fail_cancelled(build->error);
}

const Stage carve_stage = {PHASE_CANDIDATE, NULL, fits, check, cost, run};
