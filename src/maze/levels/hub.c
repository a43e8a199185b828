/* One open room in the middle, with one door. Part of the seed format. */
#include "base/error.h"
#include "grid/mesh.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

/* The least area that holds a hub and so many rims. It may reach past the grid. */
static maze_room area_of(const Grid *plan, int32_t across, int32_t rims) {
    int32_t middle = plan->shape->landmark(plan, LANDMARK_MIDDLE).y;
    Position from = {INT32_MAX, INT32_MAX};
    Position to = {INT32_MIN, INT32_MIN};
    for (int32_t y = middle - across - rims; y <= middle + across + rims; y++) {
        Stretch cells = plan->shape->hub_row(plan, across, rims, y);
        if (cells.length > 0) {
            from = (Position){MIN_OF(from.x, cells.x), MIN_OF(from.y, y)};
            to = (Position){MAX_OF(to.x, cells.x + cells.length), y + 1};
        }
    }
    return (maze_room){from.x, from.y, to.x - from.x, to.y - from.y};
}

static bool has_space(const Blueprint *blueprint, int32_t across) {
    const Grid *plan = &blueprint->plan;
    maze_room area = area_of(plan, across, 1);
    Position first = {area.x, area.y};
    Position last = {area.x + area.width - 1, area.y + area.height - 1};
    return first.x >= 0 && first.y >= 0 && last.x < plan->width && last.y < plan->rows &&
           (!spec_is_masked(&blueprint->spec) || mask_covers(&blueprint->mask, plan, first, last));
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.hub > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return need_algorithm(blueprint, (Wish){"hub", "a hub"}, TRAIT_ANY_GRID, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    int32_t asked = blueprint->spec.hub;
    if (has_space(blueprint, asked)) {
        return true;
    }
    int32_t largest = 0;
    for (int32_t too_large = asked; largest + 1 < too_large;) {
        int32_t across = (largest + too_large) / 2;
        *(has_space(blueprint, across) ? &largest : &too_large) = across;
    }
    refuse(error, "hub", "The middle of this %s has no space for hub=%d and a passage round it. ",
           spec_is_masked(&blueprint->spec) ? "outline" : "grid", asked);
    return largest > 0 ? error_append(error, "Use hub=%d, or a larger size.", largest)
                       : error_append(error, "Leave out hub.");
}

static StageCost cost(const Blueprint *blueprint) {
    return (StageCost){.nanos = 500 + 40 * (uint64_t)most_hub_cells(&blueprint->spec)};
}

/* Returns the number of walls round the hub, and stores the one that has the `wanted` number. */
static uint32_t count_walls(const Grid *grid, uint32_t wanted, Door *door) {
    Mesh mesh = mesh_of(grid);
    uint32_t count = 0;
    for (Cell cell = grid->first; (cell = grid_next_used(grid, cell)) != NO_CELL; cell++) {
        for (unsigned sides = grid->links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            bool is_wall = grid->uses[mesh_neighbor(mesh, cell, lowest_bit(sides))] != USE_HUB;
            if (is_wall && count++ == wanted) {
                *door = (Door){cell, lowest_bit(sides)};
            }
        }
    }
    return count;
}

static bool run(Build *build) {
    Maze *self = build->maze;
    const Grid *grid = &self->grid;
    int32_t across = build->blueprint->spec.hub;
    Room hub = {.area = area_of(grid, across, 0), .door_count = 1};
    for (int32_t y = hub.area.y; y < hub.area.y + hub.area.height; y++) {
        Stretch cells = grid->shape->hub_row(grid, across, 0, y);
        memset(grid->uses + grid_row(grid, y).first + cells.x, USE_HUB, (size_t)cells.length);
    }
    uint32_t walls = count_walls(grid, 0, hub.doors);
    count_walls(grid, random_index(random_word(build->key, STREAM_HUB), walls), hub.doors);
    self->rooms.items[self->rooms.count++] = hub;
    self->rooms.has_hub = true;
    return true;
}

const Stage hub_stage = {PHASE_LAY, is_used, fits, check, cost, run};
