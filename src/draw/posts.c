#include "draw/posts.h"

static ALWAYS_INLINE uint8_t walls_at(const uint8_t *links, const uint8_t *open, ptrdiff_t slot) {
    uint8_t standing = (uint8_t)(~open[slot] & POST_ARMS) | POST_STANDS;
    return links[slot] & IS_CELL ? standing : 0;
}

CPU_DISPATCH static void find_arms(const uint8_t *restrict links, const uint8_t *restrict open,
                                   ptrdiff_t stride, ptrdiff_t count, uint8_t *restrict posts) {
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t southeast = walls_at(links, open, i);
        uint8_t southwest = walls_at(links, open, i - 1);
        uint8_t northeast = walls_at(links, open, i - stride);
        uint8_t northwest = walls_at(links, open, i - stride - 1);
        uint8_t post = (southeast | southwest | northeast | northwest) & POST_STANDS;
        post |= (northeast & MAZE_WEST) | (northwest & MAZE_EAST) ? MAZE_NORTH : 0;
        post |= (southeast & MAZE_NORTH) | (northeast & MAZE_SOUTH) ? MAZE_EAST : 0;
        post |= (southeast & MAZE_WEST) | (southwest & MAZE_EAST) ? MAZE_SOUTH : 0;
        post |= (southwest & MAZE_NORTH) | (northwest & MAZE_SOUTH) ? MAZE_WEST : 0;
        posts[i] = post;
    }
}

/* The posts along two joined edges are the same ones, but a mask may hide them from the first. */
static void share_along_seams(const Grid *grid, uint8_t *posts) {
    size_t across = (size_t)grid->width;
    size_t down = (size_t)grid->rows * grid->stride;
    for (size_t slot = 0; grid->wrap & MAZE_WRAP_X && slot <= down; slot += grid->stride) {
        posts[slot] |= posts[slot + across] & (uint8_t)~MAZE_WEST;
    }
    for (size_t slot = 0; grid->wrap & MAZE_WRAP_Y && slot <= across; slot++) {
        posts[slot] |= posts[slot + down] & (uint8_t)~MAZE_NORTH;
    }
}

/* No post stands inside a room. A filled cell has all four walls, even where no cell is near. */
static void heed_uses(const Grid *grid, uint8_t *posts) {
    const uint8_t *uses = grid->uses;
    size_t stride = grid->stride;
    for (Cell slot = grid->first; (slot = grid_next_used(grid, slot)) != NO_CELL; slot++) {
        if (uses[slot] == USE_FILLED) {
            posts[slot] |= POST_STANDS | MAZE_EAST | MAZE_SOUTH;
            posts[slot + 1] |= POST_STANDS | MAZE_WEST | MAZE_SOUTH;
            posts[slot + stride] |= POST_STANDS | MAZE_EAST | MAZE_NORTH;
            posts[slot + stride + 1] |= POST_STANDS | MAZE_WEST | MAZE_NORTH;
        } else if (uses[slot - stride - 1] == uses[slot]) {
            posts[slot] = 0;
        }
    }
}

uint8_t *posts_of(const Grid *grid, Arena *arena) {
    /* Zeroed, because readers that take eight at a time look past the last. */
    uint8_t *posts = arena_take_filled(arena, grid->slots, 0);
    ptrdiff_t count = (ptrdiff_t)(grid->rows + 1) * grid->stride;
    find_arms(grid->links + grid->first, grid->open + grid->first, grid->stride, count,
              posts + grid->first);
    heed_uses(grid, posts);
    share_along_seams(grid, posts + grid->first);
    return posts;
}

uint8_t *route_of(const Maze *model, bool with_solution, Arena *arena) {
    uint8_t *route = arena_take_filled(arena, model->grid.slots, 0);
    Path path = with_solution ? model->solution : (Path){0};
    for (uint32_t i = 0; i < path.length; i++) {
        route[path.cells[i]] |= ROUTE_PASSES;
        if (i > 0 && path.sides[i - 1] != NO_SIDE) {
            unsigned side = path.sides[i - 1];
            route[path.cells[i - 1]] |= (uint8_t)(1U << side);
            route[path.cells[i]] |= (uint8_t)(1U << (side ^ 2));
        }
    }
    return route;
}
