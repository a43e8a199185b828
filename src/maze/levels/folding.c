/* What the hub and the rooms share: a list, and being folded away while the algorithm works. */
#include "maze/stages/stage.h"

enum {
    NANOS_PER_SLOT = 3,
    NANOS_PER_ROOM_CELL = 30
};

static bool is_used(const Blueprint *blueprint) {
    return spec_has_rooms(&blueprint->spec);
}

static size_t list_length(const Blueprint *blueprint) {
    return 1 + (size_t)most_rooms(&blueprint->spec, &blueprint->plan);
}

static StageCost list_cost(const Blueprint *blueprint) {
    return (StageCost){.kept_bytes = blueprint->plan.slots + sizeof(Room) * list_length(blueprint)};
}

static bool begin_list(Build *build) {
    Maze *self = build->maze;
    grid_take_uses(&self->grid, &self->arena);
    self->rooms.items = ARENA_ARRAY(&self->arena, Room, list_length(build->blueprint));
    return true;
}

static StageCost folding_cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    uint64_t cells = most_room_cells(&blueprint->spec, plan);
    bool with_table = blueprint->is_rewired || plan->topology == NEIGHBOR_TABLE;
    return (StageCost){.kept_bytes = rooms_fold_bytes(plan, with_table),
                       .nanos =
                           (uint64_t)NANOS_PER_SLOT * plan->slots + NANOS_PER_ROOM_CELL * cells};
}

static bool fold(Build *build) {
    Maze *self = build->maze;
    build->unfolded = self->grid;
    build->unfolded_mark = self->arena.used;
    self->grid = rooms_fold(&build->unfolded, self->rooms, &self->arena);
    return true;
}

static bool unfold(Build *build) {
    Maze *self = build->maze;
    self->grid = build->unfolded;
    arena_rewind(&self->arena, build->unfolded_mark);
    rooms_unfold(&self->grid);
    return true;
}

const Stage room_list_stage = {PHASE_LAY, is_used, NULL, NULL, list_cost, begin_list};
const Stage fold_rooms_stage = {PHASE_CANDIDATE, is_used, NULL, NULL, folding_cost, fold};
const Stage unfold_rooms_stage = {.phase = PHASE_CANDIDATE, .is_used = is_used, .run = unfold};
