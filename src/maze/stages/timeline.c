/* The order in which the maze was made. The algorithm stamps its walls, and these stages sort them.
 */
#include "base/error.h"
#include "grid/mesh.h"
#include "maze/stages/stage.h"

enum {
    NANOS_TO_STAMP_PER_SIDE = 4,
    NANOS_TO_SORT_PER_SIDE = 30
};

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.needing_order.parameter;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    Wish wish = blueprint->spec.needing_order;
    return !spec_is_edgeless(&blueprint->spec) ||
           refuse(error, wish.parameter,
                  "%s needs an order, but each wall of %s follows from its place alone. "
                  "Use another algorithm.",
                  wish.phrase, blueprint->generator->name);
}

/* ---- Before any wall is opened ---- */

static size_t stamps_bytes(const Grid *plan) {
    return sizeof(TimeStamp) * MAX_SIDES * plan->slots;
}

static StageCost starting_cost(const Blueprint *blueprint) {
    return (StageCost){.kept_bytes = sizeof(Timeline) + stamps_bytes(&blueprint->plan)};
}

static bool start(Build *build) {
    Maze *self = build->maze;
    self->grid.timeline = ARENA_ARRAY(&self->arena, Timeline, 1);
    self->grid.timeline->stamps = arena_take(&self->arena, stamps_bytes(&self->grid));
    return true;
}

static bool rewind_time(Build *build) {
    const Grid *grid = &build->maze->grid;
    grid->timeline->now = AT_FIRST;
    for (size_t i = 0; i < (size_t)MAX_SIDES * grid->slots; i++) {
        grid->timeline->stamps[i] = (TimeStamp){UNSTAMPED, false};
    }
    return true;
}

/* ---- Once the maze is perfect ---- */

static TimeStamp *stamp_of(Mesh mesh, Door door) {
    return timeline_stamp(mesh.timeline, door.cell, door.side);
}

static StageCost stamping_cost(const Blueprint *blueprint) {
    return (StageCost){.nanos = NANOS_TO_STAMP_PER_SIDE * all_sides(&blueprint->plan)};
}

/* What the algorithm did not open was laid out for it. What opens later stays unstamped: last. */
static bool stamp_ready_made(Build *build) {
    const Grid *grid = &build->maze->grid;
    Mesh mesh = mesh_timed(grid);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        for (unsigned sides = grid_passages(grid, cell); sides; sides &= sides - 1) {
            if (stamp_of(mesh, (Door){cell, lowest_bit(sides)})->time == UNSTAMPED) {
                mesh_stamp(mesh, cell, lowest_bit(sides), AT_FIRST);
            }
        }
    }
    return true;
}

/* ---- Once it is finished ---- */

static size_t most_steps(const Grid *plan) {
    return (size_t)plan->cell_count * plan->side_count / 2;
}

/* In reading order. A passage that was filled in again, or a wall that was opened, is left out. */
static uint32_t list_steps(const Grid *grid, bool builds, Door *steps) {
    Mesh mesh = mesh_timed(grid);
    uint32_t count = 0;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        unsigned sides = builds ? ~(unsigned)grid->open[cell] : grid->open[cell];
        for (sides &= grid->links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            Door door = {cell, lowest_bit(sides)};
            Door other = door_behind(mesh, door);
            if (other.cell > cell && grid_has(grid, other.cell)) {
                steps[count++] = stamp_of(mesh, other)->leads ? other : door;
            }
        }
    }
    return count;
}

/* A byte of the time at a pass, which keeps ties in order and, unlike qsort(), allocates nothing.
 */
static void sort_by_time(Mesh mesh, Door *steps, Door *spare, uint32_t count) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        uint32_t places[256 + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            places[(stamp_of(mesh, steps[i])->time >> shift & 0xff) + 1]++;
        }
        for (unsigned byte = 1; byte < 256; byte++) {
            places[byte] += places[byte - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            spare[places[stamp_of(mesh, steps[i])->time >> shift & 0xff]++] = steps[i];
        }
        memcpy(steps, spare, count * sizeof *steps);
    }
}

static StageCost sorting_cost(const Blueprint *blueprint) {
    size_t bytes = sizeof(Door) * most_steps(&blueprint->plan);
    return (StageCost){.kept_bytes = bytes,
                       .scratch_bytes = bytes,
                       .nanos = NANOS_TO_SORT_PER_SIDE * all_sides(&blueprint->plan)};
}

static bool put_in_order(Build *build) {
    Maze *self = build->maze;
    const Grid *grid = &self->grid;
    bool builds = build->blueprint->generator->traits & TRAIT_BUILDS;
    Door *steps = ARENA_ARRAY(&self->arena, Door, most_steps(grid));
    uint32_t count = list_steps(grid, builds, steps);
    size_t mark = self->arena.used;
    sort_by_time(mesh_timed(grid), steps, ARENA_ARRAY(&self->arena, Door, count), count);
    arena_rewind(&self->arena, mark);
    self->history = (History){steps, count, builds};
    return true;
}

const Stage timeline_stage = {PHASE_LAY, is_used, fits, NULL, starting_cost, start};
const Stage rewind_stage = {PHASE_CANDIDATE, is_used, NULL, NULL, stamping_cost, rewind_time};
const Stage ready_made_stage = {PHASE_CANDIDATE, is_used,         NULL, NULL,
                                stamping_cost,   stamp_ready_made};
const Stage history_stage = {PHASE_FINISH, is_used, NULL, NULL, sorting_cost, put_in_order};
