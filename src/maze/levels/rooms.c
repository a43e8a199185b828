/* Open rectangles, apart from each other. They are placed once, for all candidates. */
#include "base/compiler.h"
#include "base/error.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

#include <string.h>

/* ---- Placing. Part of the seed format. ---- */

enum {
    TRIES_FOR_A_ROOM = 24,
    SPARE_TRIES = 64
};

/* Beyond a few for each place where a room could lie, more tries would find little. */
static uint32_t most_tries(const Grid *plan, const Spec *spec) {
    uint32_t pitch = (uint32_t)spec->room_size.least + 1;
    uint32_t places = plan->cell_count / (pitch * pitch);
    return SPARE_TRIES + MIN_OF(TRIES_FOR_A_ROOM * (uint32_t)spec->rooms, 4 * places);
}

/* Leaves a cell for the rim at either end. */
static int32_t draw_side(uint64_t *word, Range size, int32_t grid_side) {
    int32_t most = MIN_OF(size.most, grid_side - 2);
    return size.least + (int32_t)random_roll(word, (uint32_t)(most - size.least + 1));
}

static maze_room draw_area(const Grid *grid, Range size, uint64_t word) {
    maze_room area;
    area.width = draw_side(&word, size, grid->width);
    area.height = draw_side(&word, size, grid->rows);
    area.x = 1 + (int32_t)random_roll(&word, (uint32_t)(grid->width - 1 - area.width));
    area.y = 1 + (int32_t)random_roll(&word, (uint32_t)(grid->rows - 1 - area.height));
    return area;
}

static Cell slot_at(const Grid *grid, int32_t x, int32_t y) {
    return grid->first + (Cell)y * grid->stride + (Cell)x;
}

/* Whether it and its rim are all ordinary cells. Looks at eight at a time. */
static bool is_free(const Grid *grid, maze_room area) {
    const uint64_t all_cells = UINT64_C(0x0101010101010101) * IS_CELL;
    uint32_t length = (uint32_t)area.width + 2;
    for (uint32_t done = 0; done < length; done += 8) {
        uint64_t faults = 0;
        Cell slot = slot_at(grid, area.x - 1, area.y - 1) + done;
        KEEP_ROLLED
        for (int32_t rows = area.height + 2; rows > 0; rows--, slot += grid->stride) {
            faults |= load_word(grid->uses + slot) | (~load_word(grid->links + slot) & all_cells);
        }
        if (faults & low_bits(8 * (length - done))) {
            return false;
        }
    }
    return true;
}

/* A room's walls are counted clockwise from its top left. */
static Door wall_of(const Grid *grid, maze_room area, int32_t number) {
    int32_t right = area.x + area.width - 1;
    int32_t bottom = area.y + area.height - 1;
    bool is_back = number >= area.width + area.height;
    int32_t along = number - (is_back ? area.width + area.height : 0);
    if (along < area.width) {
        return is_back ? (Door){slot_at(grid, right - along, bottom), SOUTH}
                       : (Door){slot_at(grid, area.x + along, area.y), NORTH};
    }
    along -= area.width;
    return is_back ? (Door){slot_at(grid, area.x, bottom - along), WEST}
                   : (Door){slot_at(grid, right, area.y + along), EAST};
}

/* The places for doors lie evenly round it, from any wall on. */
static Room lay_room(const Grid *grid, maze_room area, uint64_t word) {
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        memset(grid->uses + slot_at(grid, area.x, y), USE_ROOM, (size_t)area.width);
    }
    Room room = {.area = area, .door_count = MAX_SIDES};
    uint32_t walls = 2 * (uint32_t)(area.width + area.height);
    uint32_t first = random_index(word, walls);
    for (uint32_t i = 0; i < MAX_SIDES; i++) {
        room.doors[i] = wall_of(grid, area, (int32_t)((first + i * walls / MAX_SIDES) % walls));
    }
    return room;
}

/* The first free square in reading order, for when chance has missed the few that there are. */
static bool find_space(const Grid *grid, int32_t side, maze_room *area, Arena *arena) {
    int32_t *heights = arena_take_filled(arena, (size_t)grid->width * sizeof *heights, 0);
    for (int32_t y = 0; y < grid->rows; y++) {
        int32_t breadth = 0;
        for (int32_t x = 0; x < grid->width; x++) {
            Cell slot = slot_at(grid, x, y);
            bool is_ordinary = grid_has(grid, slot) && grid->uses[slot] == USE_PASSAGE;
            heights[x] = is_ordinary ? heights[x] + 1 : 0;
            breadth = heights[x] >= side + 2 ? breadth + 1 : 0;
            if (breadth == side + 2) {
                *area = (maze_room){x - side, y - side, side, side};
                return true;
            }
        }
    }
    return false;
}

static bool place_one(Build *build, RandomKey key) {
    Maze *self = build->maze;
    int32_t least = build->blueprint->spec.room_size.least;
    size_t mark = self->arena.used;
    maze_room area;
    bool has_space = find_space(&self->grid, least, &area, &self->arena);
    arena_rewind(&self->arena, mark);
    if (!has_space) {
        return refuse(build->error, "rooms",
                      "No part of this outline has space for a room of %d cells and the passages "
                      "round it. Use a larger size, or leave out rooms.",
                      least);
    }
    self->rooms.items[self->rooms.count++] = lay_room(&self->grid, area, key);
    return true;
}

/* In the later half of the tries, only the smallest rooms look for the gaps that are left. */
static bool place(Build *build) {
    Maze *self = build->maze;
    const Grid *grid = &self->grid;
    const Spec *spec = &build->blueprint->spec;
    RandomKey key = random_word(build->key, STREAM_ROOMS);
    uint32_t wanted = self->rooms.count + (uint32_t)spec->rooms;
    uint32_t tries = most_tries(&build->blueprint->plan, spec);
    const Range smallest = {spec->room_size.least, spec->room_size.least};
    for (uint32_t try = 0; try < tries && self->rooms.count < wanted; try++) {
        uint64_t word = random_word(key, try);
        maze_room area = draw_area(grid, try < tries / 2 ? spec->room_size : smallest, word);
        if (is_free(grid, area)) {
            self->rooms.items[self->rooms.count++] = lay_room(grid, area, random_word(word, 0));
        }
    }
    return self->rooms.count > self->rooms.has_hub || place_one(build, random_word(key, tries));
}

static bool is_used(const Blueprint *blueprint) {
    Range size = blueprint->spec.room_size;
    return blueprint->spec.rooms > 0 || size.least != DEFAULT_ROOM_SIZE.least ||
           size.most != DEFAULT_ROOM_SIZE.most;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    if (blueprint->spec.rooms == 0) {
        return refuse(error, "room_size", "room_size sizes the rooms, so it needs rooms.");
    }
    return need_square_graph(blueprint, (Wish){"rooms", "rooms"}, error);
}

static bool check(Blueprint *blueprint, maze_error *error) {
    const Grid *plan = &blueprint->plan;
    const Spec *spec = &blueprint->spec;
    int32_t least = spec->room_size.least;
    int32_t shorter = MIN_OF(plan->width, plan->rows);
    blueprint->is_rewired = true;
    blueprint->may_lack_room |= spec_is_masked(spec) && shorter < 16 * (least + 2);
    if (shorter < least + 2) {
        return refuse(
            error, "rooms",
            "A room of %d cells and the passages round it need w and h of at least %d. Use "
            "a larger grid%s.",
            least, least + 2, least > SMALLEST_ROOM ? ", or a smaller room_size" : "");
    }
    int32_t with_hub = spec->hub + 2 * (least + 2) - 1;
    return spec->hub == 0 || MAX_OF(plan->width, plan->rows) >= with_hub ||
           refuse(error, "rooms", "A room of %d cells beside hub=%d needs w or h of at least %d.",
                  least, spec->hub, with_hub);
}

static StageCost cost(const Blueprint *blueprint) {
    const Spec *spec = &blueprint->spec;
    uint64_t side = (uint64_t)spec->room_size.most + 2;
    uint64_t looked_at = MIN_OF(side * side, blueprint->plan.slots) / 4;
    return (StageCost){.scratch_bytes = (size_t)blueprint->plan.width * sizeof(int32_t),
                       .nanos = (50 + looked_at) * most_tries(&blueprint->plan, spec) +
                                NANOS_PER_SCANNED_SIDE * all_sides(&blueprint->plan)};
}

const Stage rooms_stage = {PHASE_LAY, is_used, fits, check, cost, place};
