/*
 * World: any window of a maze that has no edge.
 *
 * Every post has a height (terrain.c), and builds one wall, to a lower neighbour. Walls that only
 * run downhill enclose nothing. All that hangs uphill of a wall lies within HIGHEST_POST steps of
 * it, and the way round that joins the wall's two cells. Only a pit builds no wall, so there is one
 * loop for each pit, round all the walls that drain into it.
 *
 * Then the dead ends turn to other neighbours, on black squares first and then on white. That
 * breaks up the straight walls, and lengthens the reach of a way round by one cell each time.
 */
#include "base/compiler.h"
#include "generators/generator.h"
#include "generators/world/terrain.h"

#include <string.h>

enum {
    COLOURS = 2,
    MARGIN = SLOPE_STEPS + 1 + COLOURS /* each pass looks one step further */
};

_Static_assert(HIGHEST_POST + COLOURS == 64, "the manual promises a way round within 64 cells");

/* Where cell 0,0 lies. Every sum and difference of coordinates then stays positive. */
#define ORIGIN_X (UINT64_C(1) << 56)
#define ORIGIN_Y (UINT64_C(1) << 54)

/* Whole rows of a terrain's posts, or of the cells that have them at their top left. */
typedef struct {
    size_t from, to, width;
} Rows;

static ALWAYS_INLINE Rows rows_within(const Terrain *terrain, size_t edge) {
    return (Rows){edge * terrain->width, (terrain->rows - edge) * terrain->width, terrain->width};
}

/* Whichever is not 0. The coin decides between two. */
static ALWAYS_INLINE uint8_t either(uint8_t one, uint8_t other, uint8_t coin) {
    uint8_t preferred = coin ? one : other;
    return preferred ? preferred : one | other;
}

/* To the highest of the lower neighbours: the steepest way would leave many more dead ends. */
static ALWAYS_INLINE void build_walls(Rows rows, const uint8_t *restrict heights,
                                      const uint8_t *restrict dice, uint8_t *restrict walls) {
    for (size_t i = rows.from; i < rows.to; i++) {
        /* The drop to a neighbour that is not lower wraps round to more than any height. */
        uint8_t below = heights[i] - 1;
        uint8_t north = below - heights[i - rows.width];
        uint8_t east = below - heights[i + 1];
        uint8_t south = below - heights[i + rows.width];
        uint8_t west = below - heights[i - 1];
        uint8_t least = MIN_OF(north, HIGHEST_POST);
        least = MIN_OF(least, east);
        least = MIN_OF(least, south);
        least = MIN_OF(least, west);
        uint8_t upright =
            either(north == least ? MAZE_NORTH : 0, south == least ? MAZE_SOUTH : 0, dice[i] & 2);
        uint8_t level =
            either(east == least ? MAZE_EAST : 0, west == least ? MAZE_WEST : 0, dice[i] & 4);
        walls[i] = either(upright, level, dice[i] & 8);
    }
}

static ALWAYS_INLINE void find_open_sides(Rows rows, const uint8_t *restrict walls,
                                          uint8_t *restrict open) {
    for (size_t i = rows.from; i < rows.to; i++) {
        uint8_t top_left = walls[i];
        uint8_t top_right = walls[i + 1];
        uint8_t bottom_left = walls[i + rows.width];
        uint8_t bottom_right = walls[i + rows.width + 1];
        uint8_t sides = (top_left & MAZE_EAST) | (top_right & MAZE_WEST) ? 0 : MAZE_NORTH;
        sides |= (top_right & MAZE_SOUTH) | (bottom_right & MAZE_NORTH) ? 0 : MAZE_EAST;
        sides |= (bottom_left & MAZE_EAST) | (bottom_right & MAZE_WEST) ? 0 : MAZE_SOUTH;
        sides |= (top_left & MAZE_SOUTH) | (bottom_left & MAZE_NORTH) ? 0 : MAZE_WEST;
        open[i] = sides;
    }
}

/* The new side of each dead end of one colour, and 0 for other cells. The width must be odd. */
static ALWAYS_INLINE void choose_turns(Rows rows, uint8_t colour, const uint8_t *restrict open,
                                       const uint8_t *restrict dice, uint8_t *restrict turns) {
    colour += (uint8_t)rows.from;
    for (size_t i = rows.from; i < rows.to; i++, colour++) {
        uint8_t side = open[i];
        uint8_t right = (uint8_t)(side << 1 | side >> 3);
        uint8_t back = (uint8_t)(side << 2 | side >> 2);
        uint8_t left = (uint8_t)(side << 3 | side >> 1);
        uint8_t turn = dice[i] < 0xb0 ? back : left;
        turn = dice[i] < 0x50 ? right : turn;
        uint8_t stays = (side & (uint8_t)(side - 1)) | (colour & 1);
        turns[i] = stays ? 0 : turn & 0xf;
    }
}

/* A neighbour that turns opens this side if it now faces us, and closes it otherwise. */
static ALWAYS_INLINE uint8_t side_after(uint8_t open, uint8_t side, uint8_t turn, uint8_t facing) {
    uint8_t kept = turn ? 0 : open & side;
    return turn == facing ? side : kept;
}

static ALWAYS_INLINE void make_turns(Rows rows, const uint8_t *restrict turns,
                                     uint8_t *restrict open) {
    for (size_t i = rows.from; i < rows.to; i++) {
        uint8_t sides = side_after(open[i], MAZE_NORTH, turns[i - rows.width], MAZE_SOUTH);
        sides |= side_after(open[i], MAZE_EAST, turns[i + 1], MAZE_WEST);
        sides |= side_after(open[i], MAZE_SOUTH, turns[i + rows.width], MAZE_NORTH);
        sides |= side_after(open[i], MAZE_WEST, turns[i - 1], MAZE_EAST);
        open[i] = turns[i] ? turns[i] : sides;
    }
}

CPU_DISPATCH static bool carve_world(const Carving *carving) {
    const Grid *grid = carving->grid;
    Terrain terrain = {.left = ORIGIN_X + (uint64_t)carving->from_col - MARGIN,
                       .top = ORIGIN_Y + (uint64_t)carving->from_row - MARGIN,
                       .width = (size_t)(grid->width + 1 + 2 * MARGIN) | 1,
                       .rows = (size_t)(grid->rows + 1 + 2 * MARGIN)};
    terrain_survey(&terrain, carving->key, carving->arena);

    uint8_t *spare = arena_take_filled(carving->arena, terrain.width * terrain.rows, 0);
    uint8_t *open = terrain.heights; /* which have then served */
    Rows rows = rows_within(&terrain, MARGIN - COLOURS);
    build_walls(rows, terrain.heights, terrain.dice, spare);
    find_open_sides(rows, spare, open);
    for (unsigned colour = 0; colour < COLOURS; colour++) {
        uint8_t at_top_left = (uint8_t)(terrain.left + terrain.top + colour);
        choose_turns(rows, at_top_left, open, terrain.dice, spare);
        make_turns(rows, spare, open);
    }
    for (size_t y = 0; y < (size_t)grid->rows; y++) {
        memcpy(grid->open + grid->first + y * grid->stride,
               open + (MARGIN + y) * terrain.width + MARGIN, (size_t)grid->width);
    }
    return true;
}

const Generator world_generator = {
    .name = "world",
    .description = "A window on a maze that has no edge in any direction.",
    .traits = TRAIT_ENDLESS | TRAIT_EDGELESS,
    .scratch_bytes_per_slot = 3,
    .nanos_per_slot = 8,
    .margin = MARGIN + 1,
    .carve = carve_world,
};
