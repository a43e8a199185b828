/* Choosing ends that lie a given length apart. Part of the seed format. */
#include "base/compiler.h"
#include "base/error.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

enum {
    MOST_SEARCHES = 4
};

/* Any cell but a crossing whose distance makes a solution of such a length; or NO_CELL. */
static Cell draw_cell(const Grid *grid, const uint32_t *distances, Range length, uint64_t word,
                      Arena *arena) {
    size_t mark = arena->used;
    Cell *cells = ARENA_ARRAY(arena, Cell, grid->cell_count + 1);
    uint32_t nearest = (uint32_t)length.least - 1;
    uint32_t spread = (uint32_t)(length.most - length.least);
    uint32_t count = 0;
    for (Cell slot = grid->first; slot < grid->end; slot++) {
        cells[count] = slot;
        count += (distances[slot] - nearest <= spread) & !grid_is_crossing(grid, slot);
    }
    Cell drawn = count > 0 ? cells[random_index(word, count)] : NO_CELL;
    arena_rewind(arena, mark);
    return drawn;
}

static Cell draw_partner(const Grid *grid, Cell cell, Range length, uint64_t word, Arena *arena) {
    size_t mark = arena->used;
    Cell partner = draw_cell(grid, find_distances(grid, cell, arena), length, word, arena);
    arena_rewind(arena, mark);
    return partner;
}

/*
 * Any cell that has another far enough away. In a perfect maze, the furthest from every cell is
 * one end of a longest path. With loops this may overlook some, but never gives a wrong one.
 */
static Cell draw_remote_cell(const Grid *grid, const uint32_t *from_any, int32_t length,
                             uint64_t word, Arena *arena) {
    const uint32_t *from_one = find_distances(grid, find_furthest(grid, from_any), arena);
    const uint32_t *from_other = find_distances(grid, find_furthest(grid, from_one), arena);
    uint32_t *furthest = ARENA_ARRAY(arena, uint32_t, grid->slots);
    for (Cell slot = grid->first; slot < grid->end; slot++) {
        furthest[slot] = MAX_OF(from_one[slot], from_other[slot]);
    }
    return draw_cell(grid, furthest, (Range){length, INT32_MAX}, word, arena);
}

/* The end is NO_CELL if there is no such pair. Most lengths need only the first try. */
static Ends draw_ends(const Grid *grid, Range length, RandomKey key, Arena *arena) {
    Cell start = grid_draw_cell(grid, random_word(key, 0));
    const uint32_t *distances = find_distances(grid, start, arena);
    Cell end = draw_cell(grid, distances, length, random_word(key, 1), arena);
    if (end == NO_CELL || grid_is_crossing(grid, start)) {
        start = draw_remote_cell(grid, distances, length.least, random_word(key, 2), arena);
        end = start == NO_CELL ? NO_CELL
                               : draw_partner(grid, start, length, random_word(key, 3), arena);
    }
    return ends_between(start, end);
}

static bool run(Build *build) {
    const Spec *spec = &build->blueprint->spec;
    const Grid *grid = &build->maze->grid;
    if (!need_unmasked(grid, "start", spec->start, build->error) ||
        !need_unmasked(grid, "end", spec->end, build->error)) {
        return false;
    }
    Arena *arena = &build->maze->arena;
    size_t mark = arena->used;
    RandomKey key = random_word(build->key, STREAM_ENDS);
    Ends ends = ends_between(grid_cell_at(grid, spec->start), grid_cell_at(grid, spec->end));
    if (position_is_set(spec->start)) {
        ends.end.cell = draw_partner(grid, ends.start.cell, spec->length, key, arena);
    } else if (position_is_set(spec->end)) {
        ends.start.cell = draw_partner(grid, ends.end.cell, spec->length, key, arena);
    } else {
        ends = draw_ends(grid, spec->length, key, arena);
    }
    arena_rewind(arena, mark);
    build->maze->has_ends = true;
    build->maze->ends = ends;
    build->is_passed_over = ends.start.cell == NO_CELL || ends.end.cell == NO_CELL;
    return true;
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.length.least > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    if (!need_whole_maze(blueprint, (Wish){"length", "length"}, error)) {
        return false;
    }
    if (spec_is_designed(spec)) {
        return refuse(error, "length",
                      "%s is designed round its ends, but length chooses them to fit the walls. "
                      "Use difficulty, or another algorithm.",
                      spec->algorithm);
    }
    if (spec->ends != MAZE_ENDS_ANYWHERE) {
        return refuse(error, "ends", "length chooses the ends to fit, so leave out ends.");
    }
    return !position_is_set(spec->start) || !position_is_set(spec->end) ||
           refuse(error, "length", "length must choose one end, so leave out start or end.");
}

static bool check(Blueprint *blueprint, maze_error *error) {
    return ends_stage.check(blueprint, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    /* The distances of each search, the furthest, and a queue or a list. */
    return (StageCost){.scratch_bytes = (MOST_SEARCHES + 2) * sizeof(Cell) * plan->slots,
                       .nanos = all_sides(plan) * MOST_SEARCHES * NANOS_PER_SEARCHED_SIDE};
}

const Stage length_stage = {PHASE_CANDIDATE, is_used, fits, check, cost, run};
