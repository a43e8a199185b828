#include "analysis/statistics.h"

#include "grid/mesh.h"

/* Part of the seed format, because `difficulty` chooses by the score. */
enum {
    GLANCE_DEPTH = 4,   /* a wrong turn this shallow is seen through without entering */
    PATIENCE_DEPTH = 24 /* nobody follows one further than this */
};

maze_stats count_cells(const Grid *grid) {
    const uint8_t *open = grid->open;
    const uint8_t *links = grid->links;
    uint32_t dead_ends = 0;
    uint32_t junctions = 0;
    for (size_t cell = grid->first, end = grid->end; cell < end; cell++) {
        /* Clearing the lowest bit, unlike counting bits, vectorises on every CPU. */
        uint8_t passages = open[cell] & links[cell];
        uint8_t beyond_one = passages & (uint8_t)(passages - 1);
        uint8_t beyond_two = beyond_one & (uint8_t)(beyond_one - 1);
        dead_ends += (uint32_t)((passages != 0) & (beyond_one == 0));
        junctions += beyond_two != 0;
    }
    return (maze_stats){.cells = grid->cell_count, .dead_ends = dead_ends, .junctions = junctions};
}

bool has_loops(const Grid *grid) {
    uint32_t passage_ends = 0;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        passage_ends += count_bits(grid_passages(grid, cell));
    }
    return passage_ends / 2 >= grid->cell_count;
}

/* How many cells deep a wrong turn runs, through cells that no earlier one has explored. */
static ALWAYS_INLINE uint32_t explore(Mesh mesh, Cell entrance, uint8_t *unexplored, Cell *queue) {
    unexplored[entrance] = 0;
    queue[0] = entrance;
    uint32_t depth = 0;
    for (size_t next = 0, count = 1; next < count && depth < PATIENCE_DEPTH; depth++) {
        for (size_t level_end = count; next < level_end; next++) {
            Cell cell = queue[next];
            unsigned onward = mesh_flagged_sides(mesh, cell, unexplored) & mesh.open[cell];
            for (; onward; onward &= onward - 1) {
                Cell neighbor = mesh_neighbor(mesh, cell, lowest_bit(onward));
                unexplored[neighbor] = 0;
                queue[count++] = neighbor;
            }
        }
    }
    return depth;
}

static ALWAYS_INLINE uint32_t steps_astray(Mesh mesh, Path solution, uint8_t *unexplored,
                                           Cell *queue) {
    uint32_t steps = 0;
    for (uint32_t i = 0; i + 1 < solution.length; i++) {
        Cell cell = solution.cells[i];
        unsigned turns = mesh_flagged_sides(mesh, cell, unexplored) & mesh.open[cell];
        for (; turns; turns &= turns - 1) {
            Cell entrance = mesh_neighbor(mesh, cell, lowest_bit(turns));
            uint32_t depth = unexplored[entrance] ? explore(mesh, entrance, unexplored, queue) : 0;
            steps += depth > GLANCE_DEPTH ? 2 * depth : 0;
        }
    }
    return steps;
}

uint32_t difficulty_score(const Grid *grid, Path solution, Arena *arena) {
    size_t mark = arena->used;
    uint8_t *unexplored = arena_take_filled(arena, grid->slots, FLAGGED);
    for (uint32_t i = 0; i < solution.length; i++) {
        unexplored[solution.cells[i]] = 0;
    }
    Cell *queue = ARENA_ARRAY(arena, Cell, grid->cell_count);
    uint32_t astray = WITH_MESH(grid, steps_astray, solution, unexplored, queue);
    arena_rewind(arena, mark);
    return solution.length + astray;
}
