/* Removing the cells outside an outline. */
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

enum {
    NANOS_PER_SPAN = 20
};

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.mask;
}

static bool takes_masks(const Shape *shape) {
    return shape->takes_masks;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Wish wish = {"mask", "a mask"};
    return need_algorithm(blueprint, wish, TRAIT_ANY_GRID, error) &&
           need_shape(blueprint, wish, takes_masks, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    return mask_parse(&blueprint->mask, blueprint->spec.mask, &blueprint->plan, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t columns = blueprint->mask.outline ? 5 : (uint64_t)blueprint->mask.columns;
    return (StageCost){
        .kept_bytes = plan->slots,
        .scratch_bytes = mask_scratch_bytes(&blueprint->mask, plan),
        .nanos = NANOS_PER_SPAN * columns * (uint64_t)plan->rows,
    };
}

static bool run(Build *build) {
    return mask_apply(&build->blueprint->mask, &build->maze->grid, &build->maze->arena,
                      build->error);
}

const Stage mask_stage = {PHASE_LAY, is_used, fits, check, cost, run};
