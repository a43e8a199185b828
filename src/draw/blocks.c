#include "draw/blocks.h"

#include <string.h>

static int32_t pitch(const Blocks *blocks) {
    return blocks->sizes.wall + blocks->sizes.passage;
}

/* Where the solution's line begins, from a cell's top or left wall. */
static int32_t path_offset(const Blocks *blocks) {
    return blocks->sizes.wall + (blocks->sizes.passage - blocks->sizes.path) / 2;
}

BlockSizes tile_sizes(const Style *style, bool with_solution) {
    return (BlockSizes){1, style->span, with_solution && style->solution, true};
}

Blocks blocks_plan(const Grid *plan, BlockSizes sizes) {
    Blocks blocks = {.grid = plan, .sizes = sizes};
    blocks.width = plan->width * pitch(&blocks) + (plan->wrap & MAZE_WRAP_X ? 0 : sizes.wall);
    blocks.height = plan->rows * pitch(&blocks) + (plan->wrap & MAZE_WRAP_Y ? 0 : sizes.wall);
    return blocks;
}

size_t blocks_scratch_bytes(const Blocks *plan) {
    return 2 * (size_t)plan->grid->slots + (size_t)plan->width + BLOCK_OVERRUN;
}

Blocks blocks_of(const Maze *model, BlockSizes sizes, Arena *arena) {
    Blocks blocks = blocks_plan(&model->grid, sizes);
    blocks.posts = posts_of(&model->grid, arena);
    blocks.route = sizes.path > 0 ? route_of(model, true, arena) : NULL;
    return blocks;
}

uint8_t *blocks_take_line(const Blocks *blocks, Arena *arena) {
    return arena_take(arena, (size_t)blocks->width + BLOCK_OVERRUN);
}

static ALWAYS_INLINE uint8_t *paint(uint8_t *at, bool is_wall, int32_t count) {
    return blocks_fill(at, is_wall * BLOCK_WALL, count);
}

/* Through a row of posts and the walls between them, or through a row of cells. */
static void paint_open_mask(const uint8_t *posts, int32_t count, BlockSizes sizes, bool on_posts,
                            uint8_t *at) {
    unsigned narrow = on_posts ? POST_STANDS : MAZE_SOUTH;
    unsigned wide = on_posts ? MAZE_EAST : 0;
    UNROLL
    for (int32_t x = 0; x < count; x++) {
        unsigned post = posts[x];
        at = paint(at, post & narrow, sizes.wall);
        at = paint(at, post & wide, sizes.passage);
    }
    paint(at, posts[count] & narrow, sizes.wall);
}

/* The same, where all that does not touch a cell is wall. */
static void paint_filled_mask(const Blocks *blocks, Cell first, bool on_posts, uint8_t *at) {
    const Grid *grid = blocks->grid;
    const uint8_t *links = grid->links;
    const uint8_t *posts = blocks->posts;
    size_t stride = grid->stride;
    BlockSizes sizes = blocks->sizes;
    for (size_t slot = first, last = first + (size_t)grid->width;; slot++) {
        bool has_cell = links[slot];
        bool upright = (posts[slot] & MAZE_SOUTH) | !(has_cell | links[slot - 1]);
        bool beam = (posts[slot] & MAZE_EAST) | !(has_cell | links[slot - stride]);
        bool has_post = (posts[slot] & POST_STANDS) | !has_cell;
        at = paint(at, on_posts ? has_post : upright, sizes.wall);
        if (slot == last) {
            break;
        }
        at = paint(at, on_posts ? beam : !has_cell, sizes.passage);
    }
}

static void paint_fills(const Blocks *blocks, Cell first, uint8_t *line) {
    const uint8_t *uses = blocks->grid->uses + first;
    line += blocks->sizes.wall;
    for (int32_t x = 0, count = blocks->grid->width; x < count; x++, line += pitch(blocks)) {
        if (uses[x] == USE_FILLED) {
            memset(line, BLOCK_WALL, (size_t)blocks->sizes.passage);
        }
    }
}

static void paint_route(const Blocks *blocks, Cell first, int32_t depth, uint8_t *line) {
    int32_t near = path_offset(blocks);
    int32_t far = near + blocks->sizes.path;
    bool on_path = depth >= near && depth < far;
    unsigned needed = depth < near ? MAZE_NORTH : MAZE_SOUTH;
    needed = on_path ? ROUTE_PASSES : needed;
    const uint8_t *route = blocks->route + first;
    for (uint32_t left = 0, width = (uint32_t)blocks->grid->width; left < width; left += 64) {
        /* Few cells are on the route, and a branch on each would often be mispredicted. */
        uint64_t cells = gather_bits(route + left, MIN_OF(width - left, 64), lowest_bit(needed));
        for (; cells; cells &= cells - 1) {
            ptrdiff_t x = left + lowest_bit(cells);
            int32_t from = on_path && route[x] & MAZE_WEST ? 0 : near;
            int32_t to = on_path && route[x] & MAZE_EAST ? pitch(blocks) : far;
            memset(line + x * pitch(blocks) + from, BLOCK_PATH, (size_t)(to - from));
        }
    }
}

void blocks_paint_line(const Blocks *blocks, int32_t y, uint8_t *line) {
    const Grid *grid = blocks->grid;
    Cell first = grid->first + (Cell)(y / pitch(blocks)) * grid->stride;
    int32_t depth = y % pitch(blocks);
    bool on_posts = depth < blocks->sizes.wall;
    if (blocks->sizes.fills_mask && grid->hole_sides) {
        paint_filled_mask(blocks, first, on_posts, line);
    } else {
        paint_open_mask(blocks->posts + first, grid->width, blocks->sizes, on_posts, line);
    }
    if (grid->uses && !on_posts) {
        paint_fills(blocks, first, line);
    }
    if (blocks->route) {
        paint_route(blocks, first, depth, line);
    }
}

int32_t blocks_lines_alike(const Blocks *blocks, int32_t y) {
    int32_t depth = y % pitch(blocks);
    int32_t near = path_offset(blocks);
    int32_t far = near + blocks->sizes.path;
    if (depth < blocks->sizes.wall) {
        return blocks->sizes.wall - depth;
    }
    if (blocks->route && depth < far) {
        return (depth < near ? near : far) - depth;
    }
    return pitch(blocks) - depth;
}

Position blocks_center(const Blocks *blocks, Cell cell) {
    Position position = grid_position(blocks->grid, cell);
    int32_t middle = blocks->sizes.wall + (blocks->sizes.passage - 1) / 2;
    return (Position){position.x * pitch(blocks) + middle, position.y * pitch(blocks) + middle};
}
