#include "grid/grid.h"

Grid grid_plan(const Shape *shape, int32_t width, int32_t height) {
    Grid grid = {.shape = shape};
    shape->plan(&grid, width, height);
    return grid;
}

static size_t table_length(const Grid *grid) {
    return grid->topology == NEIGHBOR_TABLE ? (size_t)grid->slots * MAX_SIDES : 0;
}

size_t grid_bytes(const Grid *plan) {
    return 2 * (size_t)plan->slots + table_length(plan) * sizeof *plan->table;
}

void grid_build(Grid *grid, Arena *arena) {
    grid->links = arena_take_filled(arena, grid->slots, 0);
    grid->open = arena_take_filled(arena, grid->slots, 0);
    grid->table = ARENA_ARRAY(arena, uint32_t, table_length(grid));
    grid->shape->link(grid);
}

void grid_take_uses(Grid *grid, Arena *arena) {
    if (!grid->uses) {
        grid->uses = arena_take_filled(arena, grid->slots + sizeof(uint64_t), USE_PASSAGE);
    }
}

Row grid_row(const Grid *grid, int32_t y) {
    return grid->shape->row(grid, y);
}

Position grid_position(const Grid *grid, Cell cell) {
    return grid->shape->position(grid, cell);
}

Cell grid_cell_at(const Grid *grid, Position position) {
    if (position.y < 0 || position.y >= grid->rows) {
        return NO_CELL;
    }
    Row row = grid_row(grid, position.y);
    if (position.x < 0 || position.x >= row.length) {
        return NO_CELL;
    }
    Cell cell = row.first + (Cell)position.x;
    return grid_has(grid, cell) ? cell : NO_CELL;
}

Cell grid_draw_cell(const Grid *grid, RandomKey key) {
    for (uint64_t attempt = 0;; attempt++) {
        Cell slot = grid->first + random_index(random_word(key, attempt), grid->end - grid->first);
        if (grid_has(grid, slot)) {
            return slot;
        }
    }
}

/* A mask may leave no cell beyond them, but they do not face the outside. */
static unsigned seam_sides(const Grid *grid, Cell cell) {
    Position at = grid_position(grid, cell);
    if (grid->wrap == MAZE_WRAP_X) {
        return (at.x == 0 ? MAZE_WEST : 0U) | (at.x == grid->width - 1 ? MAZE_EAST : 0U);
    }
    return (at.y == 0 ? MAZE_NORTH : 0U) | (at.y == grid->rows - 1 ? MAZE_SOUTH : 0U);
}

unsigned grid_outer_sides(const Grid *grid, Cell cell) {
    if (grid_is_crossing(grid, cell) || !grid_has_border(grid)) {
        return 0;
    }
    unsigned inner = grid->links[cell] | (grid->hole_sides ? grid->hole_sides[cell] : 0U);
    inner |= grid->wrap ? seam_sides(grid, cell) : 0;
    return grid->shape->sides(grid, cell) & ~inner;
}

typedef struct {
    Cell cell;
    int64_t distance; /* squared */
} Nearest;

static void search_row(const Grid *grid, int32_t y, Position target, bool on_border,
                       Nearest *best) {
    Row row = grid_row(grid, y);
    int64_t rise = y - target.y;
    for (int32_t x = 0; x < row.length; x++) {
        Cell cell = row.first + (Cell)x;
        int64_t run = x - target.x;
        int64_t distance = run * run + rise * rise;
        bool nearer =
            distance < best->distance || (distance == best->distance && cell < best->cell);
        if (nearer && grid_has(grid, cell) && (!on_border || grid_outer_sides(grid, cell))) {
            *best = (Nearest){cell, distance};
        }
    }
}

Cell grid_nearest(const Grid *grid, Position target, bool on_border) {
    Nearest best = {NO_CELL, INT64_MAX};
    /* Outward from the target's row, which on an unmasked grid is the only one searched. */
    for (int32_t rise = 0; rise < grid->rows && (int64_t)rise * rise <= best.distance; rise++) {
        if (target.y - rise >= 0) {
            search_row(grid, target.y - rise, target, on_border, &best);
        }
        if (rise > 0 && target.y + rise < grid->rows) {
            search_row(grid, target.y + rise, target, on_border, &best);
        }
    }
    return best.cell;
}
