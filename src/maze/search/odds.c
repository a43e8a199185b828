#include "maze/search/odds.h"

#include "base/compiler.h"
#include "base/error.h"
#include "maze/search/habits.h"
#include "maze/stages/stage.h"

#include <math.h>

enum {
    /* Times the mean number of tries. Odds half as good as judged then fail once in 10^8. */
    PATIENCE = 40,
    LONGEST_ODDS = 10,    /* against the longest length that is admitted */
    FEWEST_TO_SPLIT = 100 /* among fewer mazes, a tenth by hash could be next to none */
};

/* ---- Length ---- */

/* Judges the grid as the rectangle of squares that has its span and its cells. */
static double detours(const Blueprint *blueprint, Extent extent) {
    double half_sum = (extent.span + 1) / 2.0;
    double half_difference = sqrt(MAX_OF(half_sum * half_sum - extent.cells, 0));
    double side = MAX_OF(half_sum - half_difference, 1);
    double longest = usual_longest_path(blueprint, side);
    double cells = MAX_OF(longest - (2 * side - 1), 0);
    if (blueprint->generator->traits & TRAIT_ANY_GRID) {
        /* Along a strip a path winds less than in a square, where it can also double back. */
        cells += 2 * half_difference * MAX_OF(longest / side / 4 - 1, 0);
    }
    bool is_as_measured = grid_is_plain(&blueprint->plan) && !blueprint->is_rewired &&
                          extent.cells == blueprint->plan.cell_count &&
                          !position_is_set(blueprint->spec.origin) &&
                          !spec_has_rooms(&blueprint->spec);
    cells *= is_as_measured ? 1 : 0.6;
    cells /= 1 + sqrt((double)extent.cells * blueprint->spec.braid) /
                     25; /* loops are short cuts, and so are rooms */
    cells /= 1 + 4.0 * most_room_cells(&blueprint->spec, &blueprint->plan) / extent.cells;
    return is_as_measured && blueprint->spec.braid == 0 ? cells : MAX_OF(cells - 1, 0);
}

/* What every maze has room for. A tunnel saves a step, and loops lead to more tunnels. */
static double straight_way(const Spec *spec, Extent extent) {
    return extent.span * (1 - 0.00001 * spec->weave * (150 + spec->braid));
}

/* Whichever cell is named, one end of the longest path is at least half of it away. */
static double from_named_end(const Spec *spec, double cells) {
    return position_is_set(spec->start) || position_is_set(spec->end) ? (cells + 1) / 2 : cells;
}

static int32_t reach(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    double cells = from_named_end(spec, straight_way(spec, extent) + detours(blueprint, extent));
    return (int32_t)MIN_OF(cells + 0.01, extent.cells);
}

static double odds_against_length(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    double certain = from_named_end(spec, straight_way(spec, extent));
    double beyond = spec->length.least - certain;
    if (beyond <= 0) {
        return 1;
    }
    double strain = beyond / MAX_OF(reach(blueprint, extent) - certain, beyond);
    return 1 + (LONGEST_ODDS - 1) * pow(strain, 4);
}

static bool check_length(const Blueprint *blueprint, Extent extent, maze_error *error) {
    int32_t length = blueprint->spec.length.least;
    if (length <= 0 || length <= reach(blueprint, extent)) {
        return true;
    }
    if ((uint32_t)length > extent.cells) {
        refuse(error, "length", "A solution of %d cells is impossible: the maze has %u.", length,
               extent.cells);
    } else {
        refuse(error, "length", "%s cannot be relied on for a solution of %d cells in this maze.",
               blueprint->generator->name, length);
    }
    if (reach(blueprint, extent) < 2) {
        return error_append(error, " Use a larger grid.");
    }
    bool could_wind_more =
        blueprint->generator != &backtracker_generator && (uint32_t)length <= extent.cells;
    return error_append(error, " Use a larger grid, %sor up to length=%d.",
                        could_wind_more ? "algo=backtracker, " : "", reach(blueprint, extent));
}

/* ---- Variety ---- */

/* How many different mazes the search can count on, in all splits. */
static double variety(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    /* Cells with six sides have loops of three, each of which allows fewer choices. */
    double loops = extent.loops * (blueprint->plan.side_count > 4 ? 0.625 : 1);
    loops *= 1 - 0.004 * spec->weave;
    loops = MAX_OF(loops - (spec->braid > 0 ? 2 : 0), 0);
    double bits = usual_variety_bits(blueprint, loops);
    bits *= 1 - 0.04 * sqrt(spec->braid);                  /* many mazes braid into the same one */
    bits *= difficulty_stage.is_used(blueprint) ? 0.6 : 1; /* it keeps choosing the same few */
    return exp2(MIN_OF(bits, 100)) / odds_against_length(blueprint, extent);
}

static double odds_against_split(Split split) {
    return split == SPLIT_ANY ? 1 : split == SPLIT_TRAIN ? 1.25 : 10;
}

/* A split's true share strays from its mean, by more the fewer mazes there are. */
static double variety_in_split(const Blueprint *blueprint, Extent extent) {
    Split split = blueprint->spec.split;
    double mazes = variety(blueprint, extent) / odds_against_split(split);
    return split == SPLIT_ANY ? MAX_OF(round(mazes), 1) : floor(mazes - 2.5 * sqrt(mazes));
}

static bool check_variety(const Blueprint *blueprint, Extent extent, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    if (spec->split != SPLIT_ANY && variety(blueprint, extent) < FEWEST_TO_SPLIT) {
        return refuse(error, "split",
                      "This grid is too small to split: %s makes too few different mazes on it. "
                      "Use a larger one.",
                      blueprint->generator->name);
    }
    if (spec->distinct > 1 && spec->distinct > variety_in_split(blueprint, extent)) {
        return refuse(error, "unique",
                      "This grid is too small for %d unique mazes: %s can be relied on for %.0f%s. "
                      "Use a larger one, or a lower count.",
                      spec->distinct, blueprint->generator->name,
                      variety_in_split(blueprint, extent),
                      spec->split == SPLIT_ANY ? "" : " in this split");
    }
    return true;
}

/* ---- Both ---- */

bool odds_are_fair(const Blueprint *blueprint, Extent extent, maze_error *error) {
    return check_length(blueprint, extent, error) && check_variety(blueprint, extent, error);
}

Odds odds_of(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    Odds odds = NO_SEARCH;
    if (spec->split != SPLIT_ANY || spec->length.least > 0) {
        odds.candidates.mean =
            odds_against_split(spec->split) * odds_against_length(blueprint, extent);
        odds.candidates.most = (uint32_t)(PATIENCE * odds.candidates.mean);
    }
    if (spec->distinct > 1) {
        double room = variety_in_split(blueprint, extent) / spec->distinct;
        odds.seeds = room > 1e6   ? (Tries){1, 8}
                     : room > 100 ? (Tries){1.5, 100}
                                  : (Tries){4, MOST_SEEDS_FOR_ONE_MAZE};
    }
    return odds;
}
