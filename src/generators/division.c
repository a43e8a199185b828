/*
 * Recursive division: long straight walls and boxes within boxes.
 *
 * A wall with one door cuts each room across its longer side, until only corridors one cell wide
 * are left. Here the walls already stand, so the work is to open the doors and the corridors. A
 * room's draw depends on its place and size alone, which lets rooms be cut in any order.
 */
#include "base/bits.h"
#include "base/compiler.h"
#include "generators/generator.h"
#include "grid/mesh.h"

enum {
    BLOCK_SLOTS = 16 /* a fixed length vectorises with nothing left over */
};

typedef struct {
    Cell corner; /* top left */
    uint16_t width, height;
} Room;

typedef struct {
    Room *rooms; /* a queue, so that the CPU can overlap one cut with the next */
    size_t room_count;
    uint16_t *heights; /* at each corner, that of the smallest room there; elsewhere 0 */
    uint8_t *entries;  /* the passages to the north and west of each cell */
    uint32_t stride;
} Plan;

/* Wider than a Room, so that nothing is narrowed before it is stored. */
typedef struct {
    Cell corner;
    uint32_t width, height;
} Part;

typedef struct {
    uint32_t upright;           /* all ones or zero */
    uint32_t before_wall, door; /* the cells up to each */
} Cut;

static ALWAYS_INLINE bool can_be_cut(Part part) {
    return MIN_OF(part.width, part.height) > 1;
}

static ALWAYS_INLINE Cut draw_cut(Part room, RandomKey key) {
    uint32_t width = room.width;
    uint32_t height = room.height;
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it overlooks the cast
    uint64_t word = random_word(key, (uint64_t)height << 48 | (uint64_t)width << 32 | room.corner);
    return (Cut){.upright = -(uint32_t)(width + (word & 1) > height),
                 .before_wall = 1 + random_below(word >> 32, MAX_OF(width, height) - 1),
                 .door = random_below(word, MIN_OF(width, height))};
}

static ALWAYS_INLINE Part first_part(Part room, Cut cut) {
    return (Part){room.corner, choose(cut.upright, cut.before_wall, room.width),
                  choose(cut.upright, room.height, cut.before_wall)};
}

static ALWAYS_INLINE Part second_part(Part room, Cut cut, uint32_t stride) {
    return (Part){room.corner + cut.before_wall * choose(cut.upright, 1, stride),
                  room.width - (cut.before_wall & cut.upright),
                  room.height - (cut.before_wall & ~cut.upright)};
}

static ALWAYS_INLINE void add_room(Plan *plan, Part part) {
    plan->heights[part.corner] = (uint16_t)part.height;
    plan->rooms[plan->room_count] =
        (Room){part.corner, (uint16_t)part.width, (uint16_t)part.height};
    plan->room_count += can_be_cut(part);
}

static ALWAYS_INLINE void cut_room(Plan *plan, Room queued, RandomKey key) {
    Part room = {queued.corner, queued.width, queued.height};
    Cut cut = draw_cut(room, key);
    Cell second = second_part(room, cut, plan->stride).corner;
    plan->entries[second + cut.door * choose(cut.upright, plan->stride, 1)] |=
        (uint8_t)choose(cut.upright, MAZE_WEST, MAZE_NORTH);
    add_room(plan, first_part(room, cut));
    add_room(plan, second_part(room, cut, plan->stride));
}

static Part whole_of(const Grid *grid) {
    return (Part){grid->first, (uint32_t)grid->width, (uint32_t)grid->rows};
}

/*
 * A cell that is no corner continues a corridor: the one above, if that has any height left, or
 * else the one to its west. Heights count down as they are passed from row to row.
 */
static ALWAYS_INLINE void open_corridors(uint16_t *heights, uint8_t *restrict entries,
                                         size_t stride, size_t count) {
    /* A copy, and not a restrict pointer: Clang 14 would take that to hold between blocks too. */
    uint16_t above[BLOCK_SLOTS];
    memcpy(above, heights - stride, count * sizeof *above);
    KEEP_ROLLED
    for (size_t x = 0; x < count; x++) {
        uint16_t left_over = (uint16_t)(MAX_OF(above[x], 1) - 1);
        uint8_t entry = left_over > 0 ? MAZE_NORTH : MAZE_WEST;
        entries[x] |= heights[x] == 0 ? entry : 0;
        heights[x] |= left_over;
    }
}

/* A block must be no longer than a row, as each cell waits for the one above. */
static ALWAYS_INLINE void sweep_rows(const Plan *plan, const Grid *grid, size_t block) {
    for (size_t cell = grid->first, end = grid->end; cell < end; cell += block) {
        open_corridors(plan->heights + cell, plan->entries + cell, plan->stride, block);
    }
}

static ALWAYS_INLINE void open_both_ways(const Grid *grid, const uint8_t *restrict entries,
                                         uint8_t *restrict open) {
    const uint8_t *links = grid->links;
    for (size_t cell = grid->first, end = grid->end, stride = grid->stride; cell < end; cell++) {
        uint8_t east = entries[cell + 1] & MAZE_WEST ? MAZE_EAST : 0;
        uint8_t south = entries[cell + stride] & MAZE_NORTH ? MAZE_SOUTH : 0;
        open[cell] = (entries[cell] | east | south) & links[cell];
    }
}

CPU_DISPATCH static bool carve_division(const Carving *carving) {
    const Grid *grid = carving->grid;
    RandomKey key = carving->key;
    Plan plan = {
        /* Every corridor has at least two cells, and there are fewer cuts than corridors. */
        .rooms = ARENA_ARRAY(carving->arena, Room, grid->cell_count / 2 + 1),
        .heights = arena_take_filled(carving->arena, grid->slots * sizeof *plan.heights, 0),
        .entries = arena_take_filled(carving->arena, grid->slots, 0),
        .stride = grid->stride,
    };
    add_room(&plan, whole_of(grid));
    for (size_t next = 0; next < plan.room_count; next++) {
        cut_room(&plan, plan.rooms[next], key);
    }
    if (plan.stride >= BLOCK_SLOTS) {
        sweep_rows(&plan, grid, BLOCK_SLOTS);
    } else {
        sweep_rows(&plan, grid, 1);
    }
    open_both_ways(grid, plan.entries, grid->open);
    return true;
}

static void stamp_wall(Mesh mesh, Part second, unsigned side) {
    Cell along = (Cell)mesh.step[EAST + SOUTH - side];
    Cell cell = second.corner - (Cell)mesh.step[side];
    for (uint32_t i = 0; i < (side == EAST ? second.height : second.width); i++) {
        mesh_stamp(mesh, cell + i * along, side, ++mesh.timeline->now);
    }
}

/* The textbook finishes a room's first part before it begins the second. */
static void stamp_division(const Carving *carving) {
    const Grid *grid = carving->grid;
    Part *stack = ARENA_ARRAY(carving->arena, Part, grid->cell_count / 2 + 1);
    stack[0] = whole_of(grid);
    for (size_t depth = 1; depth > 0;) {
        Part part = stack[--depth];
        if (can_be_cut(part)) {
            Cut cut = draw_cut(part, carving->key);
            Part second = second_part(part, cut, grid->stride);
            stamp_wall(mesh_timed(grid), second, cut.upright ? EAST : SOUTH);
            stack[depth++] = second;
            stack[depth++] = first_part(part, cut);
        }
    }
}

const Generator division_generator = {
    .name = "division",
    .aliases = "recursive-division",
    .description = "Long straight walls and boxes within boxes, like a floor plan.",
    .traits = TRAIT_BUILDS,
    .scratch_bytes_per_slot = 7,
    .nanos_per_slot = 6,
    .carve = carve_division,
    .stamp = stamp_division,
};
