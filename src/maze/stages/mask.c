/* Removing the cells outside an outline or a text. */
#include "base/error.h"
#include "grid/masks/cut.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

enum {
    NANOS_PER_SPAN = 20
};

static bool is_used(const Blueprint *blueprint) {
    return spec_is_masked(&blueprint->spec) || blueprint->spec.invert;
}

static bool takes_masks(const Shape *shape) {
    return shape->takes_masks;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    if (!spec_is_masked(spec)) {
        return refuse(error, "invert", "invert fills what a mask or text leaves empty. Give one.");
    }
    if (spec->mask && spec->text) {
        return refuse(error, "text", "text and mask each give the outline. Give just one.");
    }
    const Wish wish = spec->text ? (Wish){"text", "text"} : (Wish){"mask", "a mask"};
    return need_algorithm(blueprint, wish, TRAIT_ANY_GRID, error) &&
           need_shape(blueprint, wish, takes_masks, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Grid *plan = &blueprint->plan;
    if (!spec_read_mask(&blueprint->spec, &blueprint->mask, error)) {
        return false;
    }
    return !blueprint->mask.outline || MIN_OF(plan->width, plan->rows) >= OUTLINE_MIN_SIDE ||
           refuse(error, "mask", "A %s needs at least %d cells each way.", blueprint->spec.mask,
                  OUTLINE_MIN_SIDE);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    const Mask *mask = &blueprint->mask;
    uint64_t columns = (uint64_t)MAX_OF(mask->bitmap.columns, mask_spans_in_row(mask, plan));
    uint64_t search = mask_takes_bridges(mask) ? NANOS_PER_SEARCHED_SIDE * all_sides(plan) : 0;
    return (StageCost){
        .kept_bytes = plan->slots,
        .scratch_bytes = mask_cut_scratch_bytes(mask, plan),
        .nanos = NANOS_PER_SPAN * columns * (uint64_t)plan->rows + search,
    };
}

static bool run(Build *build) {
    Maze *self = build->maze;
    self->bridges = mask_cut(&build->blueprint->mask, &self->grid, &self->arena);
    return true;
}

const Stage mask_stage = {PHASE_LAY, is_used, fits, check, cost, run};
