/*
 * Recursive division: long straight walls and boxes within boxes.
 *
 * A wall with one door cuts each room across its longer side, until only corridors one cell wide
 * are left. Here the walls already stand, so the work is to open the doors and the corridors. A
 * room's draw depends on its place and size alone, which lets rooms be cut in any order.
 */
#include "generators/generator.h"
#include "grid/mesh.h"

typedef struct {
    Cell corner; /* top left */
    uint16_t width, height;
} Room;

/* A queue, so that consecutive rooms do not depend on each other and the CPU overlaps them. */
typedef struct {
    Room *rooms, *corridors;
    size_t room_count, corridor_count;
} Plan;

static ALWAYS_INLINE void add_room(Plan *plan, Cell corner, uint32_t width, uint32_t height) {
    Room room = {corner, (uint16_t)width, (uint16_t)height};
    bool is_wide = MIN_OF(width, height) > 1;
    plan->rooms[plan->room_count] = room;
    plan->room_count += is_wide;
    plan->corridors[plan->corridor_count] = room;
    plan->corridor_count += !is_wide & (width + height > 2);
}

/* `yes` where `mask` is all ones and `no` where it is zero. A branch here would be a coin toss. */
static ALWAYS_INLINE uint32_t choose(uint32_t mask, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & mask);
}

static ALWAYS_INLINE void carve_between(uint8_t *open, Cell cell, uint32_t stride,
                                        uint32_t eastward) {
    open[cell] |= (uint8_t)choose(eastward, MAZE_EAST, MAZE_SOUTH);
    open[cell + choose(eastward, 1, stride)] |= (uint8_t)choose(eastward, MAZE_WEST, MAZE_NORTH);
}

static ALWAYS_INLINE void cut_room(Plan *plan, Room room, uint8_t *open, uint32_t stride,
                                   RandomKey key) {
    uint32_t width = room.width;
    uint32_t height = room.height;
    uint64_t word = random_word(key, (uint64_t)height << 48 | (uint64_t)width << 32 | room.corner);
    uint32_t upright = -(uint32_t)(width + (word & 1) > height);
    uint32_t before_wall = 1 + random_below(word >> 32, MAX_OF(width, height) - 1);
    uint32_t door = random_below(word, MIN_OF(width, height));

    uint32_t across = choose(upright, 1, stride);
    uint32_t along = choose(upright, stride, 1);
    Cell second = room.corner + before_wall * across;
    carve_between(open, second - across + door * along, stride, upright);
    add_room(plan, room.corner, choose(upright, before_wall, width),
             choose(upright, height, before_wall));
    add_room(plan, second, width - (before_wall & upright), height - (before_wall & ~upright));
}

/* Opens the first passage of every corridor, and keeps what is left of each. */
static ALWAYS_INLINE size_t shorten_corridors(Room *corridors, size_t count, uint8_t *open,
                                              uint32_t stride) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Room corridor = corridors[i];
        uint32_t eastward = -(uint32_t)(corridor.width > 1);
        carve_between(open, corridor.corner, stride, eastward);
        corridors[kept] = (Room){corridor.corner + choose(eastward, 1, stride),
                                 (uint16_t)(corridor.width - (eastward & 1)),
                                 (uint16_t)(corridor.height - (~eastward & 1))};
        kept += corridor.width + corridor.height > 3;
    }
    return kept;
}

CPU_DISPATCH static bool carve_division(const Carving *job) {
    const Grid *grid = job->grid;
    uint8_t *open = grid->open;
    uint32_t stride = grid->stride;
    RandomKey key = job->key;
    /* Every corridor has at least two cells, and there is one more of them than there are cuts. */
    size_t most = grid->cell_count / 2 + 1;
    Plan plan = {ARENA_ARRAY(job->arena, Room, most), ARENA_ARRAY(job->arena, Room, most), 0, 0};
    add_room(&plan, grid->first, (uint32_t)grid->width, (uint32_t)grid->rows);
    for (size_t next = 0; next < plan.room_count; next++) {
        cut_room(&plan, plan.rooms[next], open, stride, key);
    }
    for (size_t count = plan.corridor_count; count > 0;) {
        count = shorten_corridors(plan.corridors, count, open, stride);
    }
    return true;
}

const Generator division_generator = {
    .name = "division",
    .aliases = "recursive-division",
    .description = "Long straight walls and boxes within boxes, like a floor plan.",
    .scratch_bytes_per_slot = 8,
    .nanos_per_slot = 5,
    .carve = carve_division,
};
