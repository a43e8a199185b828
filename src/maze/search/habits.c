#include "maze/search/habits.h"

#include "base/compiler.h"

#include <math.h>

static const double sides[] = {1, 2, 4, 8, 16, 64, 256};

typedef struct {
    const Generator *generator;
    double bits_per_loop;
    double longest_path[COUNT_OF(sides)];
    double lost_if_round; /* of its detours, on a circle or a torus: paths that fan out meet soon */
} Habits;

/* Measured, and rounded down. tests/unit/test_odds.c tries the most that they admit. */
static const Habits measured[] = {
    {&kruskal_generator, 1.72, {1, 4, 13, 32, 74, 395, 2150}, 0},
    {&sidewinder_generator, 1.35, {1, 4, 13, 32, 71, 300, 1170}, 0},
    {&binary_tree_generator, 0.97, {1, 4, 12, 28, 59, 248, 1008}, 0},
    {&backtracker_generator, 0.88, {1, 4, 16, 53, 176, 1900, 21000}, 0},
    {&prim_generator, 1.2, {1, 4, 12, 26, 53, 218, 880}, 0.2},
    {&eller_generator, 1.6, {1, 4, 13, 33, 78, 410, 2200}, 0},
    {&hunt_and_kill_generator, 0.97, {1, 4, 15, 51, 132, 630, 2400}, 0.5},
    {&growing_tree_generator, 1.15, {1, 4, 12, 26, 53, 210, 850}, 0.2},
    {&division_generator, 1.5, {1, 4, 13, 35, 90, 570, 3400}, 0},
    {&aldous_broder_generator, 1.82, {1, 4, 13, 33, 82, 460, 2500}, 0},
    {&wilson_generator, 1.82, {1, 4, 13, 33, 82, 460, 2500}, 0},
    {&puzzle_generator, 0.55, {0}, 0}, /* these two take no length */
    {&world_generator, 2, {0}, 0},
};

/* Straight spokes are the shortest and most alike, so they also stand for any not listed. */
static const Habits spokes = {NULL, 0.22, {1, 4, 10, 21, 43, 175, 700}, 1};

/* A growing tree counts as a backtracker from this percent of newest up. */
static const Habits *habits_of(const Blueprint *blueprint, int32_t backtracks_from) {
    int32_t pick = blueprint->spec.pick;
    const Generator *generator =
        pick >= backtracks_from ? &backtracker_generator : blueprint->generator;
    for (size_t i = 0; pick <= MAZE_PICK_NEWEST && i < COUNT_OF(measured); i++) {
        if (measured[i].generator == generator) {
            return &measured[i];
        }
    }
    return &spokes;
}

/* A power law from each measured side to the next, and in proportion beyond the last. */
double usual_longest_path(const Blueprint *blueprint, double side) {
    const double *cells = habits_of(blueprint, MAZE_PICK_NEWEST)->longest_path;
    for (size_t i = 1; i < COUNT_OF(sides); i++) {
        if (side <= sides[i]) {
            double power = log(cells[i] / cells[i - 1]) / log(sides[i] / sides[i - 1]);
            return cells[i] * pow(side / sides[i], power);
        }
    }
    return cells[COUNT_OF(sides) - 1] * side / sides[COUNT_OF(sides) - 1];
}

double usual_detours(const Blueprint *blueprint, double side) {
    bool is_round = blueprint->plan.shape == &circle_shape || !grid_has_border(&blueprint->plan);
    double lost = is_round ? habits_of(blueprint, MAZE_PICK_NEWEST)->lost_if_round : 0;
    return MAX_OF(usual_longest_path(blueprint, side) - (2 * side - 1), 0) * (1 - lost);
}

double usual_variety_bits(const Blueprint *blueprint, double loops) {
    double bits_per_loop = habits_of(blueprint, 80)->bits_per_loop;
    if (!(blueprint->generator->traits & TRAIT_ORIGIN)) {
        return bits_per_loop * loops;
    }
    /* On a small grid, much of the variety lies in where the algorithm begins. */
    return position_is_set(blueprint->spec.origin)
               ? bits_per_loop * MAX_OF(loops - 1, 0)
               : bits_per_loop * loops + 0.75 * MIN_OF(loops, 3);
}
