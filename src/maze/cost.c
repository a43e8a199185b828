/* What a blueprint will take in memory and time, told before any work starts. */
#include "base/compiler.h"
#include "maze/blueprint.h"

/* A little above what a current server takes. Each generator states its own time for a slot. */
enum {
    NANOS_PER_MAZE = 300,
    NANOS_PER_ROW = 20,
    NANOS_PER_HEX_SLOT = 4,
    NANOS_PER_TABLE_SLOT = 24,
    NANOS_PER_SEARCHED_SIDE = 3,
    NANOS_PER_SCANNED_SIDE = 1
};

size_t blueprint_bytes(const Blueprint *blueprint) {
    /* Distances, the solution, and the difficulty score's scratch, all held at once. */
    const unsigned analysis_bytes_per_slot = 4 + 4 + 5;
    const Grid *plan = &blueprint->plan;
    size_t carving = blueprint->generator->scratch_bytes_per_slot;
    if (plan->topology == NEIGHBOR_TABLE) {
        carving += blueprint->generator->extra_bytes_on_table;
    }
    size_t per_slot = MAX_OF(carving, analysis_bytes_per_slot);
    return grid_bytes(plan) + mask_bytes(&blueprint->mask, plan) + per_slot * plan->slots;
}

/*
 * A walk needs about the square of a corridor's length in steps to get from end to end. That varies
 * widely between seeds, so this is over twice the mean.
 */
static uint64_t corridor_nanos(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t length = (uint64_t)MAX_OF(plan->width, plan->rows);
    if (plan->topology == NEIGHBOR_TABLE) {
        length = (uint64_t)plan->rows;
    } else if (blueprint->mask.bitmap) {
        /* A bitmap can fold one corridor back and forth across the grid. */
        int32_t folds = MIN_OF(MIN_OF(blueprint->mask.rows, blueprint->mask.columns),
                               MIN_OF(plan->width, plan->rows));
        length *= (uint64_t)(folds + 1) / 2;
    }
    return 20 * length * length;
}

static uint64_t carving_nanos(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t per_slot = blueprint->generator->nanos_per_slot;
    per_slot += plan->topology == NEIGHBOR_TABLE ? NANOS_PER_TABLE_SLOT : 0;
    per_slot += plan->topology == LATTICE_6 ? NANOS_PER_HEX_SLOT : 0;
    uint64_t nanos = per_slot * plan->slots;
    if (blueprint->generator->traits & TRAIT_RANDOM_WALK) {
        nanos = (nanos + corridor_nanos(blueprint)) * plan->shape->walk_percent / 100;
    }
    return nanos + NANOS_PER_ROW * (uint64_t)plan->rows;
}

/* The passes over the maze that follow the carving. */
static uint64_t analysis_nanos(const Blueprint *blueprint) {
    const maze_spec *spec = &blueprint->spec;
    uint64_t searches = spec->difficulty != MAZE_DIFFICULTY_ANY ? 2 : spec->solve;
    searches += spec->ends == MAZE_ENDS_LONGEST ? 2 : 0;
    uint64_t scans = (spec->braid > 0) + (spec->ends == MAZE_ENDS_RANDOM ? 1U : 0);
    uint64_t per_side = searches * NANOS_PER_SEARCHED_SIDE + scans * NANOS_PER_SCANNED_SIDE;
    return per_side * blueprint->plan.side_count * blueprint->plan.slots;
}

uint64_t blueprint_nanos(const Blueprint *blueprint) {
    uint64_t mazes = blueprint->spec.difficulty != MAZE_DIFFICULTY_ANY ? CANDIDATE_COUNT + 1 : 1;
    uint64_t each = NANOS_PER_MAZE + carving_nanos(blueprint) + analysis_nanos(blueprint);
    uint64_t mask_columns = blueprint->mask.outline ? 5 : (uint64_t)blueprint->mask.columns;
    return mazes * each + NANOS_PER_ROW * mask_columns * (uint64_t)blueprint->plan.rows;
}
