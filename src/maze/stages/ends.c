/* Choosing the start and the end. */
#include "maze/stages/ends.h"

#include "base/bits.h"
#include "base/error.h"
#include "grid/place.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

#include <stdlib.h>

typedef struct {
    Cell *cells;
    uint32_t count;
} Border;

/* Where there is none, every cell that may be an end. */
static Border list_border(const Grid *grid, Arena *arena) {
    Border border = {ARENA_ARRAY(arena, Cell, grid->cell_count), 0};
    unsigned surrounded = IS_CELL | (unsigned)low_bits(grid->side_count);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        unsigned links = grid->links[cell];
        bool will_do = grid_has_border(grid) ? links != surrounded && grid_outer_sides(grid, cell)
                                             : !grid_is_crossing(grid, cell);
        if (links != 0 && will_do) {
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

/* In a tree, the furthest from any cell is one end of a longest path. */
static Ends longest_ends(const Grid *grid, Arena *arena) {
    Border border = list_border(grid, arena);
    Cell one = furthest_on_border(grid, border, border.cells[0], arena);
    Cell other = furthest_on_border(grid, border, one, arena);
    return one < other ? ends_between(one, other) : ends_between(other, one);
}

/* Along the axis of a cylinder. */
static int32_t rise_between(const Grid *grid, Cell one, Cell other) {
    Position from = grid_position(grid, one);
    Position to = grid_position(grid, other);
    return abs(grid->wrap == MAZE_WRAP_X ? to.y - from.y : to.x - from.x);
}

/* The cells of a cylinder's border that lie over half as far along its axis as the furthest. */
static Border other_rim(const Grid *grid, Border border, Cell from, Arena *arena) {
    int32_t furthest = 0;
    for (uint32_t i = 0; i < border.count; i++) {
        furthest = MAX_OF(furthest, rise_between(grid, from, border.cells[i]));
    }
    Border rim = {ARENA_ARRAY(arena, Cell, border.count), 0};
    for (uint32_t i = 0; i < border.count; i++) {
        if (2 * rise_between(grid, from, border.cells[i]) > furthest) {
            rim.cells[rim.count++] = border.cells[i];
        }
    }
    return rim;
}

static Ends random_ends(const Grid *grid, RandomKey key, Arena *arena) {
    Border border = list_border(grid, arena);
    uint32_t start = random_index(random_word(key, 0), border.count);
    bool is_cylinder = grid->wrap && grid_has_border(grid);
    Border rim = is_cylinder ? other_rim(grid, border, border.cells[start], arena) : (Border){0};
    if (rim.count > 0) {
        return ends_between(border.cells[start],
                            rim.cells[random_index(random_word(key, 1), rim.count)]);
    }
    /* At least a third of the list away either way round: ends side by side make no puzzle. */
    uint32_t least = MAX_OF(border.count / 3, 1);
    uint32_t end = start + least + random_index(random_word(key, 1), border.count + 1 - 2 * least);
    return ends_between(border.cells[start],
                        border.cells[end < border.count ? end : end - border.count]);
}

/* Any two cells that are not in one room. All are equally likely, also beside a named end. */
static Ends ends_anywhere(const Grid *grid, Rooms rooms, const Spec *spec, RandomKey key) {
    Cell start = grid_cell_at(grid, spec->start);
    Cell end = grid_cell_at(grid, spec->end);
    for (uint64_t turn = 0;; turn += 2) {
        Ends ends =
            ends_between(start != NO_CELL ? start : grid_draw_cell(grid, random_word(key, turn)),
                         end != NO_CELL ? end : grid_draw_cell(grid, random_word(key, turn + 1)));
        bool are_apart = rooms_stand_in(grid, rooms, ends.start.cell) !=
                         rooms_stand_in(grid, rooms, ends.end.cell);
        if (are_apart || (start != NO_CELL && end != NO_CELL)) {
            return ends;
        }
    }
}

static bool need_room_for_ends(const Grid *grid, const Spec *spec, maze_error *error) {
    return spec->ends != MAZE_ENDS_ANYWHERE || grid->cell_count > 1 ||
           refuse(error, "ends",
                  "One cell is too small for two different ends. Use a larger grid.");
}

static Cell nearest(const Grid *grid, const Mask *mask, Landmark landmark) {
    Position target = mask_landmark(mask, grid, landmark);
    if (landmark == LANDMARK_BOTTOM_RIGHT) {
        /* Across a seam that corner lies beside the top left. Half way round is the furthest. */
        target.x = grid->wrap & MAZE_WRAP_X ? grid->width / 2 : target.x;
        target.y = grid->wrap & MAZE_WRAP_Y ? grid->rows / 2 : target.y;
    }
    return grid_nearest(grid, target, landmark != LANDMARK_MIDDLE && grid_has_border(grid));
}

Ends corner_ends(const Grid *grid, const Mask *mask) {
    return ends_between(nearest(grid, mask, LANDMARK_TOP_LEFT),
                        nearest(grid, mask, LANDMARK_BOTTOM_RIGHT));
}

static Ends center_ends(const Grid *grid, const Mask *mask) {
    Cell middle = nearest(grid, mask, LANDMARK_MIDDLE);
    Cell top = nearest(grid, mask, LANDMARK_TOP);
    return ends_between(top != middle ? top : nearest(grid, mask, LANDMARK_TOP_LEFT), middle);
}

/* The border cell that lies furthest `down`, which is 1 or -1. Among equals, the most central. */
static Cell tip(const Grid *grid, Border border, int32_t down) {
    int32_t middle = grid->shape->place(grid, grid->shape->landmark(grid, LANDMARK_MIDDLE)).x;
    Cell best = border.cells[0];
    Place best_place = place_of(grid, best);
    for (uint32_t i = 1; i < border.count; i++) {
        Place place = place_of(grid, border.cells[i]);
        int32_t lead = (place.y - best_place.y) * down;
        if (lead > 0 || (lead == 0 && abs(place.x - middle) < abs(best_place.x - middle))) {
            best = border.cells[i];
            best_place = place;
        }
    }
    return best;
}

static Ends tip_ends(const Grid *grid, Arena *arena) {
    Border border = list_border(grid, arena);
    return ends_between(tip(grid, border, -1), tip(grid, border, 1));
}

static Ends named_ends(Maze *self, const Blueprint *blueprint, RandomKey key) {
    const Grid *grid = &self->grid;
    const Mask *mask = &blueprint->mask;
    Arena *arena = &self->arena;
    switch (blueprint->spec.ends) {
    case MAZE_ENDS_SIDES:
        return ends_between(nearest(grid, mask, LANDMARK_WEST), nearest(grid, mask, LANDMARK_EAST));
    case MAZE_ENDS_CENTER:
        return center_ends(grid, mask);
    case MAZE_ENDS_LONGEST:
        return longest_ends(grid, arena);
    case MAZE_ENDS_RANDOM:
        return random_ends(grid, key, arena);
    case MAZE_ENDS_TIPS:
        return tip_ends(grid, arena);
    case MAZE_ENDS_ANYWHERE:
        return ends_anywhere(grid, self->rooms, &blueprint->spec, key);
    default:
        return corner_ends(grid, mask);
    }
}

/* Moves the end that was not named, or else the one that `ends` cares less about. */
static void part_ends(Ends *ends, const Grid *grid, const Spec *spec, Arena *arena) {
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

static bool run(Build *build) {
    const Spec *spec = &build->blueprint->spec;
    const Grid *grid = &build->maze->grid;
    if (!need_unmasked(grid, "start", spec->start, build->error) ||
        !need_unmasked(grid, "end", spec->end, build->error) ||
        !need_room_for_ends(grid, spec, build->error)) {
        return false;
    }
    Arena *arena = &build->maze->arena;
    size_t mark = arena->used;
    Ends ends = named_ends(build->maze, build->blueprint, random_word(build->key, STREAM_ENDS));
    arena_rewind(arena, mark);
    if (position_is_set(spec->start)) {
        ends.start.cell = grid_cell_at(grid, spec->start);
    }
    if (position_is_set(spec->end)) {
        ends.end.cell = grid_cell_at(grid, spec->end);
    }
    /* The seed format ranks a candidate by its longest ends even where they coincide. */
    if (ends.start.cell == ends.end.cell && !build->is_ranking) {
        part_ends(&ends, grid, spec, arena);
        arena_rewind(arena, mark);
    }
    build->maze->has_ends = true;
    build->maze->ends = ends;
    return true;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    const Spec *spec = &blueprint->spec;
    Wish wish = spec->ends > MAZE_ENDS_NONE ? (Wish){"ends", "ends"} : spec_needs_ends(spec);
    return need_whole_maze(blueprint, wish, error) &&
           (spec->ends != MAZE_ENDS_NONE ||
            refuse(error, "ends", "%s needs the maze to have ends, so leave out ends=none.",
                   wish.phrase));
}

static bool check(Blueprint *blueprint, maze_error *error) {
    /* So thin a grid may miss all of a bitmap, and keep just one cell. */
    bool is_thin = MIN_OF(blueprint->plan.width, blueprint->plan.rows) < OUTLINE_MIN_SIDE;
    blueprint->may_lack_room |=
        is_thin && blueprint->spec.mask && blueprint->spec.ends == MAZE_ENDS_ANYWHERE;
    return need_on_grid(&blueprint->plan, "start", blueprint->spec.start, error) &&
           need_on_grid(&blueprint->plan, "end", blueprint->spec.end, error) &&
           need_room_for_ends(&blueprint->plan, &blueprint->spec, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Spec *spec = &blueprint->spec;
    uint64_t searches = spec->ends == MAZE_ENDS_LONGEST ? 2 : 0;
    searches += position_is_set(spec->start) != position_is_set(spec->end);
    uint64_t scans = spec->ends == MAZE_ENDS_RANDOM || spec->ends == MAZE_ENDS_TIPS;
    uint64_t per_side = searches * NANOS_PER_SEARCHED_SIDE + scans * NANOS_PER_SCANNED_SIDE;
    /* The border, and a search's distances and queue. */
    return (StageCost){.scratch_bytes = 3 * sizeof(Cell) * blueprint->plan.slots,
                       .nanos = per_side * all_sides(&blueprint->plan)};
}

static bool follows_walls(const Blueprint *blueprint) {
    return blueprint->spec.ends == MAZE_ENDS_LONGEST;
}

static bool precedes_walls(const Blueprint *blueprint) {
    return spec_has_ends(&blueprint->spec) && !follows_walls(blueprint) &&
           !length_stage.is_used(blueprint);
}

const Stage ends_stage = {PHASE_LAY, precedes_walls, fits, check, cost, run};

/* The same work, once there is a perfect maze to measure. */
const Stage longest_stage = {PHASE_CANDIDATE, follows_walls, fits, check, cost, run};
