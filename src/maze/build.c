#include "maze/build.h"

#include "base/bits.h"
#include "base/error.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

/*
 * In the order in which they are checked and take memory. Within a phase they run in it too.
 * A stage that changes a wall must come before split_stage or refuse a split, as pruning does, or
 * two splits could share a maze.
 */
static const Stage *const stages[] = {
    &grid_stage,   &mask_stage,       &wrap_stage,       &room_list_stage, &hub_stage,
    &rooms_stage,  &ends_stage,       &weave_stage,      &admit_stage,     &timeline_stage,
    &rewind_stage, &fold_stage,       &fold_rooms_stage, &carve_stage,     &unfold_rooms_stage,
    &unfold_stage, &ready_made_stage, &longest_stage,    &braid_stage,     &length_stage,
    &gaps_stage,   &difficulty_stage, &split_stage,      &prune_stage,     &history_stage,
    &solve_stage,
};

_Static_assert(COUNT_OF(stages) <= 32, "Blueprint.stages has a bit for each");

/* Takes the first stage out of a set. NULL if it is empty. */
static const Stage *take_stage(uint32_t *set) {
    const Stage *stage = *set ? stages[lowest_bit(*set)] : NULL;
    *set &= *set - 1;
    return stage;
}

/* ---- Checking ---- */

static bool look_up_names(Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    blueprint->generator = spec->algorithm ? generator_named(spec->algorithm) : NULL;
    if (!blueprint->generator) {
        refuse(error, "algo", "The algorithm must be one of:");
        return list_generators(0, error);
    }
    const Shape *shape = spec->shape ? shape_named(spec->shape) : NULL;
    if (!shape) {
        refuse(error, "shape", "The shape must be one of:");
        return list_shapes(NULL, error);
    }
    blueprint->plan = grid_plan(shape, spec->width, spec->height);
    return true;
}

static bool gather_stages(Blueprint *blueprint, const Spec *spec, maze_error *error) {
    *blueprint = (Blueprint){.spec = *spec, .odds = NO_SEARCH};
    if (!look_up_names(blueprint, error)) {
        return false;
    }
    for (unsigned i = 0; i < COUNT_OF(stages); i++) {
        const Stage *stage = stages[i];
        if (stage->is_used && !stage->is_used(blueprint)) {
            continue;
        }
        if (stage->fits && !stage->fits(blueprint, error)) {
            return false;
        }
        blueprint->stages |= 1U << i;
    }
    return true;
}

bool spec_goes_together(const Spec *spec, maze_error *error) {
    Blueprint blueprint;
    return gather_stages(&blueprint, spec, error);
}

static void add_up_costs(Blueprint *blueprint) {
    size_t kept_bytes = 0;
    uint64_t candidate_nanos = 0;
    uint32_t rest = blueprint->stages;
    for (const Stage *stage; (stage = take_stage(&rest));) {
        StageCost cost = stage->cost ? stage->cost(blueprint) : (StageCost){0};
        kept_bytes += cost.kept_bytes;
        blueprint->bytes = MAX_OF(blueprint->bytes, kept_bytes + cost.scratch_bytes);
        blueprint->nanos += cost.nanos + cost.candidates * candidate_nanos;
        candidate_nanos += stage->phase == PHASE_CANDIDATE ? cost.nanos : 0;
    }
    Odds odds = blueprint->odds;
    uint64_t search_nanos = (uint64_t)((double)blueprint->nanos * odds.candidates.mean);
    blueprint->unlucky_nanos =
        blueprint->nanos * (odds.candidates.most - 1) + search_nanos * (odds.seeds.most - 1);
    blueprint->nanos = (uint64_t)((double)search_nanos * odds.seeds.mean);
}

bool blueprint_draft(Blueprint *blueprint, const Spec *spec, maze_error *error) {
    if (!gather_stages(blueprint, spec, error)) {
        return false;
    }
    uint32_t rest = blueprint->stages;
    for (const Stage *stage; (stage = take_stage(&rest));) {
        if (stage->check && !stage->check(blueprint, error)) {
            return false;
        }
    }
    if (spec->ends == MAZE_ENDS_DEFAULT) {
        blueprint->spec.ends = spec_has_ends(spec) ? MAZE_ENDS_CORNERS : MAZE_ENDS_NONE;
    }
    add_up_costs(blueprint);
    return true;
}

/* ---- Building ---- */

static bool run_phase(Build *build, StagePhase phase) {
    uint32_t rest = build->blueprint->stages;
    for (const Stage *stage; !build->is_passed_over && (stage = take_stage(&rest));) {
        if (stage->phase == phase && !stage->run(build)) {
            return false;
        }
    }
    return true;
}

static bool make_candidate(Build *build) {
    return run_phase(build, PHASE_CANDIDATE);
}

static bool run_phases(Build *build) {
    return run_phase(build, PHASE_LAY) && run_phase(build, PHASE_CHOOSE) && make_candidate(build) &&
           run_phase(build, PHASE_FINISH);
}

/* Makes the seed's own maze, and then others afresh from keys that follow from it, until one does.
 */
static bool search(Maze *self, const Blueprint *blueprint, RandomKey seed, maze_error *error) {
    uint32_t most = blueprint->odds.candidates.most;
    for (uint32_t tries = 0; tries < most; tries++) {
        RandomKey key = tries == 0 ? seed : random_word(random_word(seed, STREAM_SEARCH), tries);
        Build build = {self, blueprint, key, error, make_candidate, .tries = tries};
        if (!run_phases(&build)) {
            return false;
        }
        if (!build.is_passed_over) {
            return true;
        }
        maze_forget(self);
        arena_rewind(&self->arena, 0);
    }
    const char *wish = length_stage.is_used(blueprint) ? "length" : "split";
    return refuse(error, wish, "None of this seed's %u candidates has that %s. Use a larger grid.",
                  most, wish);
}

bool maze_build(Maze *self, const Blueprint *blueprint, const char *seed, maze_error *error) {
    maze_forget(self);
    if (!arena_reserve(&self->arena, blueprint->bytes)) {
        return fail_no_memory(error);
    }
    if (search(self, blueprint, random_key(seed), error)) {
        return true;
    }
    maze_forget(self);
    return false;
}
