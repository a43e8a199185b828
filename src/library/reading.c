/* The public calls that read a maze. */
#include "analysis/measures.h"
#include "analysis/statistics.h"
#include "grid/grid.h"
#include "grid/mesh.h"
#include "maze/finished.h"

int32_t maze_rows(const maze *self) {
    return self->grid.rows;
}

int32_t maze_row_length(const maze *self, int32_t y) {
    return y >= 0 && y < self->grid.rows ? grid_row(&self->grid, y).length : 0;
}

int maze_walls(const maze *self, int32_t x, int32_t y) {
    Cell cell = grid_cell_at(&self->grid, (Position){x, y});
    if (cell == NO_CELL) {
        return -1;
    }
    uint8_t walls;
    self->grid.shape->read_walls(&self->grid, (Row){cell, 1}, &walls);
    return walls;
}

maze_crossing maze_crossing_at(const maze *self, int32_t x, int32_t y) {
    Cell cell = grid_cell_at(&self->grid, (Position){x, y});
    if (cell == NO_CELL || !grid_is_crossing(&self->grid, cell)) {
        return MAZE_NO_CROSSING;
    }
    return grid_crossing_top(&self->grid, cell) == EAST ? MAZE_CROSSING_EAST_WEST
                                                        : MAZE_CROSSING_NORTH_SOUTH;
}

maze_wrap maze_get_wrap(const maze *self) {
    return self->grid.wrap;
}

uint32_t maze_room_count(const maze *self) {
    return self->rooms.count - self->rooms.has_hub;
}

maze_room maze_room_at(const maze *self, uint32_t index) {
    return index < maze_room_count(self) ? self->rooms.items[self->rooms.has_hub + index].area
                                         : (maze_room){0};
}

bool maze_in_hub(const maze *self, int32_t x, int32_t y) {
    Cell cell = grid_cell_at(&self->grid, (Position){x, y});
    return cell != NO_CELL && grid_use(&self->grid, cell) == USE_HUB;
}

bool maze_get_ends(const maze *self, maze_position *start, maze_position *end) {
    if (self->has_ends) {
        *start = grid_position(&self->grid, self->ends.start.cell);
        *end = grid_position(&self->grid, self->ends.end.cell);
    }
    return self->has_ends;
}

uint32_t maze_solution_length(const maze *self) {
    return self->solution.length;
}

maze_position maze_solution_step(const maze *self, uint32_t step) {
    if (step >= self->solution.length) {
        return (maze_position){-1, -1};
    }
    return grid_position(&self->grid, self->solution.cells[step]);
}

int32_t maze_distance(const maze *self, int32_t x, int32_t y) {
    Cell cell = grid_cell_at(&self->grid, (Position){x, y});
    return cell != NO_CELL && self->distances ? (int32_t)self->distances[cell] : -1;
}

bool maze_carving_step(const maze *self, uint32_t index, maze_step *step) {
    if (index >= self->history.length) {
        return false;
    }
    const Grid *grid = &self->grid;
    Door door = self->history.steps[index];
    Cell other = mesh_neighbor(mesh_of(grid), door.cell, door.side);
    *step = (maze_step){grid_position(grid, door.cell), grid_position(grid, other),
                        self->history.builds};
    return true;
}

maze_stats maze_measure(maze *self) {
    maze_stats stats = count_cells(&self->grid);
    if (self->solution.length > 0) {
        stats.solution_length = self->solution.length;
        stats.difficulty = difficulty_score(&self->grid, self->solution, &self->arena);
    }
    return stats;
}

bool maze_measure_puzzle(maze *self, maze_puzzle_stats *stats) {
    if (self->solution.length == 0 || has_loops(&self->grid)) {
        return false;
    }
    Measures measures = measure_puzzle(&self->grid, self->solution, &self->arena);
    *stats = (maze_puzzle_stats){
        .decisions = measures.decisions,
        .wasted = (double)measures.wasted_cells / self->grid.cell_count,
        .spread = (double)measures.visited_zones / measures.zones,
    };
    return true;
}
