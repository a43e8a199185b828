/* The block view: a square maze as lines of wall and floor blocks, be they tiles or pixels. */
#pragma once

#include "draw/palette.h"
#include "draw/posts.h"

#include <string.h>

/* Each block is one of these roles. */
enum {
    BLOCK_FLOOR = ROLE_BACKGROUND,
    BLOCK_WALL = ROLE_WALL,
    BLOCK_PATH = ROLE_PATH
};

/* Painting a line may write this far past its end. */
enum {
    BLOCK_OVERRUN = 16
};

/* One wide store usually does. What it writes too many, the next call paints over. */
static ALWAYS_INLINE uint8_t *blocks_fill(uint8_t *at, uint8_t value, int32_t count) {
    uint64_t word = value * UINT64_C(0x0101010101010101);
    const uint64_t wide[] = {word, word};
    memcpy(at, wide, sizeof wide);
    if (count > BLOCK_OVERRUN) {
        memset(at, value, (size_t)count);
    }
    return at + count;
}

/* Thicknesses, in blocks. */
typedef struct {
    int32_t wall, passage;
    int32_t path;    /* 0 leaves the solution out */
    bool fills_mask; /* with wall, so that a game's every floor tile can be reached */
} BlockSizes;

typedef struct {
    const Grid *grid;
    const uint8_t *posts;
    const uint8_t *route; /* NULL without a solution to show */
    BlockSizes sizes;
    int32_t width, height;
} Blocks;

/* One tile for a wall and `span` for a passage. */
BlockSizes tile_sizes(const Style *style, bool with_solution);

/* The size alone. In a wrapped direction the last wall is left off, since it is the first. */
Blocks blocks_plan(const Grid *plan, BlockSizes sizes);

/* What blocks_of() and one blocks_take_line() take from their arena. */
size_t blocks_scratch_bytes(const Blocks *plan);

Blocks blocks_of(const Maze *model, BlockSizes sizes, Arena *arena);
uint8_t *blocks_take_line(const Blocks *blocks, Arena *arena);

void blocks_paint_line(const Blocks *blocks, int32_t y, uint8_t *line);

/* How many lines, from y down, are sure to be the same. */
int32_t blocks_lines_alike(const Blocks *blocks, int32_t y);

/* The block in the middle of a cell. */
Position blocks_center(const Blocks *blocks, Cell cell);

typedef void (*BlockVisitor)(void *context, Position block);

/* Visits every block of a path, from the middle of its first cell to the middle of its last. */
static ALWAYS_INLINE void blocks_walk(const Blocks *blocks, Path path, BlockVisitor visit,
                                      void *context) {
    int32_t pitch = blocks->sizes.wall + blocks->sizes.passage;
    Position block = blocks_center(blocks, path.cells[0]);
    visit(context, block);
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        for (int32_t step = 0; step < pitch; step++) {
            block = position_beside(block, path.sides[i]);
            if (blocks->grid->wrap) {
                block.x = (block.x + blocks->width) % blocks->width;
                block.y = (block.y + blocks->height) % blocks->height;
            }
            visit(context, block);
        }
    }
}
