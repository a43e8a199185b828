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

/* Of the loops that so many cells would have with no outline. Without any, no path can stray. */
static double share_of_loops(const Grid *plan, Extent extent) {
    Extent whole = plan->shape->extent(plan);
    double share =
        (double)extent.loops * whole.cells / MAX_OF((double)whole.loops * extent.cells, 1);
    return MIN_OF(share, 1);
}

/*
 * Judges the grid as the rectangle of squares that has its span and its cells. One that is rounder
 * than any, such as a circle or a torus, counts as the square with its cells.
 */
static double detours(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    double half_sum = MAX_OF((extent.span + 1) / 2.0, sqrt(extent.cells));
    double half_difference = sqrt(MAX_OF(half_sum * half_sum - extent.cells, 0));
    double side = MAX_OF(half_sum - half_difference, 1);
    double cells = usual_detours(blueprint, side);
    if (blueprint->generator->traits & TRAIT_ANY_GRID) {
        /* Along a strip a path winds less than in a square, where it can also double back. */
        cells +=
            2 * half_difference * MAX_OF(usual_longest_path(blueprint, side) / side / 4 - 1, 0);
    }
    bool has_other_cells = !grid_is_plain(&blueprint->plan) || spec->wrap ||
                           extent.cells != blueprint->plan.cell_count;
    bool has_other_habits =
        spec->weave > 0 || position_is_set(spec->origin) || spec_has_rooms(spec);
    cells *= has_other_habits ? 0.6 : has_other_cells ? 0.9 : 1;
    cells *= share_of_loops(&blueprint->plan, extent);
    /* Loops are short cuts, and so are rooms. */
    cells /= 1 + sqrt((double)extent.cells * spec->braid) / 25;
    cells /= 1 + 4.0 * most_room_cells(spec, &blueprint->plan) / extent.cells;
    bool is_as_measured = !has_other_cells && !has_other_habits && spec->braid == 0;
    return is_as_measured ? cells : MAX_OF(cells - 1, 0);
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

/* Whether the same request would be admitted with algo=backtracker, which takes no option. */
static bool backtracker_would_do(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    Blueprint winding = *blueprint;
    winding.generator = &backtracker_generator;
    maze_error ignored;
    return !spec->is_varied && spec->pick == MAZE_UNSET && spec->bias == MAZE_BIAS_DEFAULT &&
           spec->length.least <= reach(&winding, extent) &&
           check_variety(&winding, extent, &ignored);
}

/* It does not repeat the length, since the advice may be followed through a series. */
bool check_length(const Blueprint *blueprint, Extent extent, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    if (spec->length.least <= 0 || spec->length.least <= reach(blueprint, extent)) {
        return true;
    }
    if ((uint32_t)spec->length.least > extent.cells) {
        refuse(error, "length", "So long a solution is impossible: the maze has %u cells.",
               extent.cells);
    } else {
        refuse(error, "length", "So long a solution may be too rare for %s in this maze.",
               blueprint->generator->name);
    }
    error_append(error, " Use a larger grid%s",
                 backtracker_would_do(blueprint, extent) ? ", algo=backtracker" : "");
    if (reach(blueprint, extent) < 2) {
        return error_append(error, ".");
    }
    /* What an outline leaves of the other mazes of a series is not known yet. */
    return spec->is_varied && spec_is_masked(spec)
               ? error_append(error, ", or a lower length.")
               : error_append(error, ", or a lower length: length=%d fits.",
                              reach(blueprint, extent));
}

/* ---- Variety ---- */

/* Of a maze's bits. What pruning spares is the ways between ends and rooms, and any loops. */
static double left_by_pruning(const Blueprint *blueprint, double bits, double loops) {
    const Spec *spec = &blueprint->spec;
    /* In a binary tree, the way from corner to corner may always be the same. */
    bool has_way = spec_has_ends(spec) && !(blueprint->generator->traits & TRAIT_BIAS);
    double ample_cells = pow(2 * (spec->room_size.least + 1), 2); /* for a room to find a place */
    double rooms = MIN_OF(spec->rooms, floor(blueprint->plan.cell_count / ample_cells));
    double ways = has_way + MAX_OF(rooms - 1, 0);
    double way_bits = 1.3 * sqrt(MAX_OF(loops - 1, 0) * ways);
    way_bits = spec->length.least > 0 ? MIN_OF(way_bits, spec->length.most - 1) : way_bits;
    double filled = spec->prune / 100.0 * (1 - sqrt(spec->braid) / 10);
    return MIN_OF(way_bits + MAX_OF(1.2 * (1 - filled) * bits - 1, 0), bits);
}

/* How many different mazes the search can count on, in all splits. */
static double variety(const Blueprint *blueprint, Extent extent) {
    const Spec *spec = &blueprint->spec;
    /* A room leaves no choice of walls within it, but a few for its doors. */
    double loops =
        extent.loops - MIN_OF(most_room_cells(spec, &blueprint->plan), extent.loops * 7 / 8);
    /* Cells with six sides have loops of three, each of which allows fewer choices. */
    loops *= blueprint->plan.side_count > 4 ? 0.625 : 1;
    loops *= 1 - 0.004 * spec->weave;
    loops = MAX_OF(loops - (spec->braid > 0 ? 2 : 0), 0);
    double bits = usual_variety_bits(blueprint, loops);
    bits *= 1 - 0.04 * sqrt(spec->braid);                  /* many mazes braid into the same one */
    bits *= difficulty_stage.is_used(blueprint) ? 0.6 : 1; /* it keeps choosing the same few */
    bits = spec->prune > 0 ? left_by_pruning(blueprint, bits, loops) : bits;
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

bool check_variety(const Blueprint *blueprint, Extent extent, maze_error *error) {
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
                      "Use %s, or a lower count.",
                      spec->distinct, blueprint->generator->name,
                      variety_in_split(blueprint, extent),
                      spec->split == SPLIT_ANY ? "" : " in this split",
                      spec->prune > 0 ? "a lower prune" : "a larger one");
    }
    return true;
}

/* ---- Both ---- */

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
