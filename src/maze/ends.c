#include "maze/ends.h"

#include "analysis/solver.h"
#include "base/bits.h"
#include "base/compiler.h"
#include "maze/blueprint.h"

typedef struct {
    Cell *cells;
    uint32_t count;
} Border;

static Border list_border(const Grid *grid, Arena *arena) {
    Border border = {ARENA_ARRAY(arena, Cell, grid->cell_count), 0};
    unsigned surrounded = IS_CELL | (unsigned)low_bits(grid->side_count);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        unsigned links = grid->links[cell];
        if (links != 0 && links != surrounded && grid_outer_sides(grid, cell)) {
            border.cells[border.count++] = cell;
        }
    }
    return border;
}

static Cell furthest_on_border(const Grid *grid, Border border, Cell from, Arena *arena) {
    size_t mark = arena->used;
    const uint32_t *distances = find_distances(grid, from, arena);
    Cell furthest = border.cells[0];
    for (uint32_t i = 1; i < border.count; i++) {
        if (distances[border.cells[i]] > distances[furthest]) {
            furthest = border.cells[i];
        }
    }
    arena_rewind(arena, mark);
    return furthest;
}

static Ends between(Cell start, Cell end) {
    return (Ends){{start, NO_SIDE}, {end, NO_SIDE}};
}

/* In a tree, the furthest from any cell is one end of a longest path. */
static Ends longest_ends(const Grid *grid, Arena *arena) {
    Border border = list_border(grid, arena);
    Cell one = furthest_on_border(grid, border, border.cells[0], arena);
    Cell other = furthest_on_border(grid, border, one, arena);
    return one < other ? between(one, other) : between(other, one);
}

static Ends random_ends(const Grid *grid, RandomKey key, Arena *arena) {
    Border border = list_border(grid, arena);
    uint32_t start = random_index(random_word(key, 0), border.count);
    /* At least a third of the list away either way round, since ends side by side make no puzzle.
     */
    uint32_t least = MAX_OF(border.count / 3, 1);
    uint32_t end = start + least + random_index(random_word(key, 1), border.count + 1 - 2 * least);
    return between(border.cells[start],
                   border.cells[end < border.count ? end : end - border.count]);
}

static Cell nearest(const Grid *grid, Landmark landmark) {
    return grid_nearest(grid, grid->shape->landmark(grid, landmark), landmark != LANDMARK_MIDDLE);
}

static Ends center_ends(const Grid *grid) {
    Cell middle = nearest(grid, LANDMARK_MIDDLE);
    Cell top = nearest(grid, LANDMARK_TOP);
    return between(top != middle ? top : nearest(grid, LANDMARK_TOP_LEFT), middle);
}

static Ends named_ends(const Grid *grid, maze_ends kind, RandomKey key, Arena *arena) {
    switch (kind) {
    case MAZE_ENDS_SIDES:
        return between(nearest(grid, LANDMARK_WEST), nearest(grid, LANDMARK_EAST));
    case MAZE_ENDS_CENTER:
        return center_ends(grid);
    case MAZE_ENDS_LONGEST:
        return longest_ends(grid, arena);
    case MAZE_ENDS_RANDOM:
        return random_ends(grid, key, arena);
    default:
        return between(nearest(grid, LANDMARK_TOP_LEFT), nearest(grid, LANDMARK_BOTTOM_RIGHT));
    }
}

/* Moves the end that was not named, or else the one that `ends` cares less about. */
static void part_ends(Ends *ends, const Grid *grid, const maze_spec *spec, Arena *arena) {
    bool names_start = position_is_set(spec->start);
    bool names_end = position_is_set(spec->end);
    if (names_start && names_end) {
        return;
    }
    Grid measured = *grid;
    if (spec->ends != MAZE_ENDS_LONGEST) {
        measured.open = grid->links; /* as if no wall stood */
    }
    bool moves_start = names_end || (!names_start && spec->ends == MAZE_ENDS_CENTER);
    End *moved = moves_start ? &ends->start : &ends->end;
    moved->cell = furthest_on_border(&measured, list_border(grid, arena), moved->cell, arena);
}

Ends ends_place(const Grid *grid, const maze_spec *spec, RandomKey key, Arena *arena) {
    size_t mark = arena->used;
    Ends ends = named_ends(grid, spec->ends, key, arena);
    arena_rewind(arena, mark);
    if (position_is_set(spec->start)) {
        ends.start.cell = grid_cell_at(grid, spec->start);
    }
    if (position_is_set(spec->end)) {
        ends.end.cell = grid_cell_at(grid, spec->end);
    }
    if (ends.start.cell == ends.end.cell) {
        part_ends(&ends, grid, spec, arena);
        arena_rewind(arena, mark);
    }
    return ends;
}

static void cut_gap(End *end, const Grid *grid, Gap gap) {
    unsigned outer = grid_outer_sides(grid, end->cell);
    if (outer == 0) {
        return;
    }
    const uint8_t *side = grid->shape->gap_order[gap];
    while (!(outer >> *side & 1)) {
        side++;
    }
    end->gap = *side;
    grid->open[end->cell] |= (uint8_t)(1U << *side);
}

void ends_cut_gaps(Ends *ends, const Grid *grid, const maze_spec *spec) {
    bool sideways = spec->ends == MAZE_ENDS_SIDES;
    cut_gap(&ends->start, grid, sideways ? GAP_WEST : GAP_START);
    cut_gap(&ends->end, grid, sideways ? GAP_EAST : GAP_END);
}
