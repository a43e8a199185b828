/*
 * A walk between two cells and back takes, on average, the number of cells times the faces of the
 * die times the electrical resistance between them. Everything here follows from that.
 */
#include "generators/walk_cost.h"

#include "base/compiler.h"
#include "grid/grid.h"
#include "grid/masks/remoteness.h"

#include <math.h>

/* A wait for a remote cell is exponential: it passes 7.5 means less than once in 1,000 seeds. */
#define BAD_LUCK (7.5 * 100 / WALK_WORST_PERCENT)

/* The rolls for each cell and face, in two parts. */
typedef struct {
    double in_the_open; /* what any grid of so many cells needs, for square cells */
    double remote;      /* what necks and corridors add, with room for bad luck */
} Reach;

/* Aldous-Broder goes from anywhere to the farthest cell. Each far tip is one more to wait for. */
static Reach reach_to_cover(Remoteness far) {
    double log_cells = log(far.cells);
    /* Where most cells are far out, the way from them to a tip may lead through the middle. */
    double hardest = MAX_OF(far.greatest, 2 * far.mean);
    double remote = BAD_LUCK * hardest + 0.4 * far.greatest * log(far.tips);
    return (Reach){0.11 * log_cells * log_cells, remote};
}

/* Wilson's walks add up to each cell's resistance from the first. */
static Reach reach_to_join(Remoteness far) {
    return (Reach){0.3 * log(far.cells), BAD_LUCK * far.mean};
}

/* A table is slow to look up. Elsewhere it is the rolls into a wall, which cannot be predicted. */
static double nanos_per_roll(const Grid *plan, Remoteness far) {
    if (plan->topology == NEIGHBOR_TABLE) {
        return 5;
    }
    double in_the_open = plan->shape == &triangle_shape ? 2 : 1.4;
    return in_the_open + 7.5 * far.walled;
}

WalkCost walk_cost(const Grid *plan, const Mask *mask, const Generator *generator) {
    Remoteness far = remoteness_of(plan, mask);
    Reach reach = generator == &wilson_generator ? reach_to_join(far) : reach_to_cover(far);
    double open_ohms = sqrt(plan->shape->ohms_across * plan->shape->ohms_down);
    double rolls = plan->side_count * far.cells * (open_ohms * reach.in_the_open + reach.remote);
    return (WalkCost){(uint64_t)rolls, (uint64_t)(rolls * nanos_per_roll(plan, far))};
}
