#include "draw/unroll.h"

#include "grid/grid.h"

#include <string.h>

enum {
    FRINGE = 2 /* a step under a crossing is that long */
};

Position unroll_fringe(const Grid *plan) {
    return (Position){plan->wrap & MAZE_WRAP_X ? FRINGE : 0, plan->wrap & MAZE_WRAP_Y ? FRINGE : 0};
}

Grid unroll_plan(const Grid *plan) {
    Position fringe = unroll_fringe(plan);
    return plan->wrap
               ? grid_plan(plan->shape, plan->width + 2 * fringe.x, plan->rows + 2 * fringe.y)
               : *plan;
}

size_t unroll_bytes(const Grid *plan) {
    /* Links, walls and uses, a distance, a step of the solution, and at worst a crossing. */
    const size_t per_slot = 3 + sizeof(uint32_t) + sizeof(Cell) + 1 + sizeof(Crossing);
    return plan->wrap ? sizeof(Maze) + per_slot * unroll_plan(plan).slots : 0;
}

static Cell flat_cell(const Grid *grid, const Grid *flat, Cell cell) {
    Position at = grid_position(grid, cell);
    Position fringe = unroll_fringe(grid);
    return grid_row(flat, at.y + fringe.y).first + (Cell)(at.x + fringe.x);
}

/* For an array that has `size` bytes a slot. Slots that hold no cell are filled with `blank`. */
static void *copy_slots(const Grid *grid, const Grid *flat, const void *slots, size_t size,
                        uint8_t blank, Arena *arena) {
    uint8_t *copy = arena_take_filled(arena, size * flat->slots, blank);
    Position fringe = unroll_fringe(grid);
    size_t row_bytes = size * (size_t)grid->width;
    size_t fringe_bytes = size * (size_t)fringe.x;
    for (int32_t y = 0; y < flat->rows; y++) {
        Cell first = grid_row(grid, (y - fringe.y + grid->rows) % grid->rows).first;
        const uint8_t *from = (const uint8_t *)slots + size * first;
        uint8_t *to = copy + size * grid_row(flat, y).first;
        to = mempcpy(to, from + row_bytes - fringe_bytes, fringe_bytes);
        to = mempcpy(to, from, row_bytes);
        memcpy(to, from, fringe_bytes);
    }
    return copy;
}

static Crossings list_crossings(const Grid *flat, Arena *arena) {
    Crossings list = {ARENA_ARRAY(arena, Crossing, flat->cell_count), 0};
    for (Cell cell = flat->first; cell < flat->end; cell++) {
        if (grid_is_crossing(flat, cell)) {
            list.items[list.count++] = (Crossing){cell, grid_crossing_top(flat, cell)};
        }
    }
    return list;
}

/* There are fewer doors in the seams than half the cells in the fringe, so the pieces fit. */
static Path cut_solution(const Maze *model, const Grid *flat, Arena *arena) {
    const Grid *grid = &model->grid;
    Path path = model->solution;
    Cell *cells = ARENA_ARRAY(arena, Cell, flat->cell_count);
    uint8_t *sides = arena_take(arena, flat->cell_count);
    uint32_t last = 0;
    cells[0] = flat_cell(grid, flat, path.cells[0]);
    for (uint32_t i = 0; i + 1 < path.length; i++) {
        uint8_t side = path.sides[i];
        bool goes_under = grid_beside(grid, path.cells[i], side) != path.cells[i + 1];
        Cell step = (Cell)flat->step[side] * (goes_under ? 2 : 1);
        Cell next = flat_cell(grid, flat, path.cells[i + 1]);
        if (cells[last] + step != next) {
            sides[last] = side;
            cells[last + 1] = cells[last] + step;
            sides[last + 1] = NO_SIDE;
            last += 2;
            cells[last] = next - step;
        }
        sides[last] = side;
        cells[++last] = next;
    }
    return (Path){cells, sides, last + 1};
}

const Maze *unroll(const Maze *model, Arena *arena) {
    const Grid *grid = &model->grid;
    Maze *copy = ARENA_ARRAY(arena, Maze, 1);
    *copy = (Maze){.cancel = model->cancel, .grid = unroll_plan(grid), .has_ends = model->has_ends};
    Grid *flat = &copy->grid;
    flat->links = copy_slots(grid, flat, grid->links, 1, 0, arena);
    flat->open = copy_slots(grid, flat, grid->open, 1, 0, arena);
    flat->uses = grid->uses ? copy_slots(grid, flat, grid->uses, 1, USE_PASSAGE, arena) : NULL;
    copy->filled_cells = model->filled_cells;
    if (model->crossings.count > 0) {
        copy->crossings = list_crossings(flat, arena);
    }
    if (model->has_ends) {
        copy->ends = model->ends;
        copy->ends.start.cell = flat_cell(grid, flat, model->ends.start.cell);
        copy->ends.end.cell = flat_cell(grid, flat, model->ends.end.cell);
    }
    if (model->distances) {
        copy->distances = copy_slots(grid, flat, model->distances, sizeof(uint32_t), 0xff, arena);
    }
    if (model->solution.length > 0) {
        copy->solution = cut_solution(model, flat, arena);
    }
    return copy;
}
