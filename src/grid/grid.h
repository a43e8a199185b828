/* Making a grid of any shape, and finding one's way about it. */
#pragma once

#include "grid/shape.h"

/* The sizes of a grid, with no memory behind it yet. */
Grid grid_plan(const Shape *shape, int32_t width, int32_t height);

/* What grid_build() takes from its arena. */
size_t grid_bytes(const Grid *plan);

/* Links every cell to its neighbours, with every wall standing. */
void grid_build(Grid *grid, Arena *arena);

/* On a lattice, `end` rounded up, so that a vectorised loop has no slow remainder. */
static inline ptrdiff_t grid_round_end(const Grid *grid) {
    Cell spare = (grid->first - grid->end) % OVERRUN_SLOTS;
    return (ptrdiff_t)grid->end + spare;
}

static inline bool grid_has(const Grid *grid, Cell slot) {
    return grid->links[slot] & IS_CELL;
}

static inline Use grid_use(const Grid *grid, Cell slot) {
    return grid->uses ? grid->uses[slot] : USE_PASSAGE;
}

/* Whether it is a cell, or was one before it was filled. */
static inline bool grid_had(const Grid *grid, Cell slot) {
    return grid_has(grid, slot) || grid_use(grid, slot) == USE_FILLED;
}

/* The first slot from this one on that has another Use than USE_PASSAGE; or NO_CELL. */
static inline Cell grid_next_used(const Grid *grid, Cell slot) {
    for (; grid->uses && slot < grid->end; slot += sizeof(uint64_t)) {
        uint64_t ahead = load_word(grid->uses + slot);
        if (ahead) {
            return slot + lowest_bit(ahead) / 8;
        }
    }
    return NO_CELL;
}

/* Takes a byte a slot for `uses`, unless it has them. */
void grid_take_uses(Grid *grid, Arena *arena);

/* A passage runs under it, whose two cells link directly. Its own passages are the way on top. */
static inline bool grid_is_crossing(const Grid *grid, Cell slot) {
    return grid->links[slot] & IS_CROSSING;
}

/* The way that the passage on top of a crossing runs: EAST or SOUTH. */
static inline unsigned grid_crossing_top(const Grid *grid, Cell crossing) {
    return grid->links[crossing] >> EAST & 1 ? EAST : SOUTH;
}

/* The sides that lead to another cell. */
static inline unsigned grid_passages(const Grid *grid, Cell cell) {
    return grid->open[cell] & grid->links[cell];
}

/* Among squares or triangles, the place on this side. No cell need be there. */
static inline Position position_beside(Position at, unsigned side) {
    static const Position steps[] = {
        [NORTH] = {0, -1}, [EAST] = {1, 0}, [SOUTH] = {0, 1}, [WEST] = {-1, 0}};
    return (Position){at.x + steps[side].x, at.y + steps[side].y};
}

/* Among squares, the slot on this side of a cell, whatever links them. It heeds the wrap. */
static inline Cell grid_beside(const Grid *grid, Cell cell, unsigned side) {
    Cell step = (Cell)grid->step[side];
    Cell slot = cell + step;
    if (side == EAST || side == WEST) {
        bool is_across = grid->wrap & MAZE_WRAP_X && slot % grid->stride == 0;
        return is_across ? slot - step * (Cell)grid->width : slot;
    }
    bool is_across = grid->wrap & MAZE_WRAP_Y && (slot < grid->first || slot >= grid->end);
    return is_across ? slot - step * (Cell)grid->rows : slot;
}

/* A torus has no outside, and so no cell on a border. */
static inline bool grid_has_border(const Grid *grid) {
    return grid->wrap != MAZE_WRAP_BOTH;
}

Row grid_row(const Grid *grid, int32_t y);
Position grid_position(const Grid *grid, Cell cell);

/* NO_CELL if the position is off the grid or masked. */
Cell grid_cell_at(const Grid *grid, Position position);

/* Each cell is equally likely. Part of the seed format. */
Cell grid_draw_cell(const Grid *grid, RandomKey key);

/* The sides of a cell that are outer wall: they face no cell, hole or seam. */
unsigned grid_outer_sides(const Grid *grid, Cell cell);

/* The cell closest to a position, among all cells or those on the border; ties go to the first. */
Cell grid_nearest(const Grid *grid, Position target, bool on_border);
