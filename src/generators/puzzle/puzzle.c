/*
 * Puzzle: a maze designed round its ends.
 *
 * The solution is laid first, along a route that tours the grid (solution.c). False paths then
 * leave it where they look most promising, and share out the other cells (false_paths.c).
 */
#include "analysis/measures.h"
#include "generators/puzzle/design.h"

enum {
    LEAST_DISTRICT_CELLS = 8,
    MOST_DRAFTED_CELLS = 2500 /* larger mazes differ too little to be worth several drafts */
};

static const Level levels[] = {
    [MAZE_DIFFICULTY_EASY] = {.district_percent = 0,
                              .linger = 4,
                              .cells_per_stem = 4,
                              .stem_cells = 3,
                              .stem_tries = 1,
                              .drafts = 2},
    [MAZE_DIFFICULTY_MEDIUM] = {.district_percent = 90,
                                .is_taut = true,
                                .cells_per_stem = 15,
                                .stem_cells = LONGEST_STEM,
                                .stem_tries = 1,
                                .drafts = 2},
    [MAZE_DIFFICULTY_HARD] = {.district_percent = 75,
                              .is_taut = true,
                              .cells_per_stem = 11,
                              .stem_cells = LONGEST_STEM,
                              .stem_tries = 3,
                              .lures = true,
                              .drafts = 4},
};

/* Leaves the solution in the arena. */
static Path draft(Design *design, RandomKey key) {
    Path solution = lay_solution(design, random_word(key, 0));
    if (!design->is_cancelled) {
        grow_false_paths(design, solution, random_word(key, 1));
    }
    return solution;
}

static bool has_fork(const Grid *grid, Path solution) {
    for (uint32_t i = 1; i + 1 < solution.length; i++) {
        if (count_bits(grid->open[solution.cells[i]]) > 2) {
            return true;
        }
    }
    return false;
}

/* In cells. For a child, the solution's length. Otherwise the three measures together. */
static uint32_t merit(const Carving *carving, Path solution) {
    if (!has_fork(carving->grid, solution)) {
        return 0; /* a corridor is no puzzle */
    }
    if (carving->difficulty == MAZE_DIFFICULTY_EASY) {
        return solution.length;
    }
    Measures measures = measure_puzzle(carving->grid, solution, carving->arena);
    return measures.wasted_cells + 8 * measures.decisions +
           measures.visited_zones * carving->grid->cell_count / 32;
}

/* Leaves every wall standing, so that the best is then carved in its own order. */
static RandomKey choose_draft(Design *design) {
    const Carving *carving = design->carving;
    size_t mark = carving->arena->used;
    RandomKey best = carving->key;
    uint32_t best_merit = 0;
    for (uint32_t number = 0; number < design->level->drafts; number++) {
        RandomKey key = random_word(carving->key, number);
        Path solution = draft(design, key);
        if (design->is_cancelled) {
            break;
        }
        uint32_t found = merit(carving, solution);
        if (found > best_merit) {
            best_merit = found;
            best = key;
        }
        arena_rewind(carving->arena, mark);
        memset(carving->grid->open, 0, carving->grid->slots);
    }
    return best;
}

/* In a weave the average step covers more than one cell, so fewer make the same distance. */
static uint32_t in_steps(const Carving *carving, uint32_t cells) {
    uint64_t all = (uint64_t)carving->grid->cell_count + carving->folded_cells;
    return (uint32_t)(((uint64_t)cells * carving->grid->cell_count + all - 1) / all);
}

static bool carve_puzzle(const Carving *carving) {
    Level level = levels[carving->difficulty];
    level.district_percent = in_steps(carving, level.district_percent);
    level.cells_per_stem = in_steps(carving, level.cells_per_stem);
    Design design = {.carving = carving, .level = &level, .mesh = mesh_of(carving->grid)};
    uint32_t across = square_root(carving->grid->cell_count);
    design.district_cells = MAX_OF(across * level.district_percent / 100, LEAST_DISTRICT_CELLS);
    design.unvisited = arena_take(carving->arena, carving->grid->slots);
    design.back = arena_take(carving->arena, carving->grid->slots);
    RandomKey key =
        carving->grid->cell_count <= MOST_DRAFTED_CELLS ? choose_draft(&design) : carving->key;
    if (!design.is_cancelled) {
        design.mesh = mesh_timed(carving->grid);
        draft(&design, key);
    }
    return !design.is_cancelled;
}

static uint64_t design_nanos(const Grid *plan, maze_difficulty difficulty) {
    const Level *level = &levels[difficulty];
    uint64_t drafted_cells = (uint64_t)level->drafts * MIN_OF(plan->cell_count, MOST_DRAFTED_CELLS);
    uint64_t per_cell = level->lures ? 300 : 200;
    return per_cell * (plan->slots + drafted_cells) * (plan->side_count + 4) / 8;
}

const Generator puzzle_generator = {
    .name = "puzzle",
    .description = "Designed to be solved: a solution that tours the maze, and false trails.",
    .traits = TRAIT_ANY_GRID | TRAIT_DESIGNED,
    .scratch_bytes_per_slot = 13,
    .design_nanos = design_nanos,
    .carve = carve_puzzle,
};
