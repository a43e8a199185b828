/* Removing the cells outside an outline or a text. */
#include "base/error.h"
#include "grid/masks/cut.h"
#include "grid/masks/sides.h"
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

/* At a third of its own size a stroke is one cell thick. Any smaller, and strokes go missing. */
static bool check_reads(const Mask *mask, const Grid *plan, maze_error *error) {
    const int32_t most_shrinking = 3;
    int32_t width = SIDE_AUTO;
    int32_t height = SIDE_AUTO;
    mask_fit_sides(mask, plan->shape, &width, &height);
    return (plan->width * most_shrinking >= width && plan->rows * most_shrinking >= height) ||
           refuse(error, "text", "This text could not be read on %d by %d cells. w=%d&h=%d fits.",
                  plan->width, plan->rows, width, height);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Grid *plan = &blueprint->plan;
    if (!spec_read_mask(&blueprint->spec, &blueprint->mask, error)) {
        return false;
    }
    if (blueprint->spec.text) {
        return check_reads(&blueprint->mask, plan, error);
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
