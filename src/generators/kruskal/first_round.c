#include "generators/kruskal/first_round.h"

#include "generators/choices.h"
#include "generators/kruskal/marked.h"

#define NO_WALL UINT32_MAX /* heavier than any weight */

/* On a lattice, sides 1 to this lead to later cells, and so name the cell's own walls. */
static ALWAYS_INLINE unsigned own_walls(Mesh mesh) {
    return mesh_sides(mesh) / 2;
}

/* For each own side, a plane with the weights of `count` slots from `first` on. */
typedef struct {
    const uint32_t *planes;
    ptrdiff_t first, count;
} Weights;

static ALWAYS_INLINE Weights weigh_walls(Mesh mesh, const Carving *carving, ptrdiff_t first,
                                         ptrdiff_t count) {
    RandomKey key = carving->key;
    uint32_t *planes = ARENA_ARRAY(carving->arena, uint32_t, own_walls(mesh) * (size_t)count);
    UNROLL
    for (unsigned side = 1; side <= own_walls(mesh); side++) {
        uint32_t *restrict plane = planes + (side - 1) * count;
        uint32_t number = wall_number((Cell)first, side);
        for (ptrdiff_t i = 0; i < count; i++, number += wall_number(1, 0)) {
            uint32_t missing = (mesh.links[first + i] >> side & 1U) - 1;
            plane[i] = random_rank(key, number) | missing;
        }
    }
    return (Weights){planes, first, count};
}

static ALWAYS_INLINE uint32_t weight_of(Mesh mesh, Weights weights, ptrdiff_t cell, unsigned side) {
    if (side == 0 || side > own_walls(mesh)) {
        cell += mesh_step(mesh, side);
        side = mesh_facing(mesh, 0, side);
    }
    return weights.planes[(side - 1) * weights.count + cell - weights.first];
}

/* The heaviest wall on the way round one end of a wall, setting off through side `out`. */
static ALWAYS_INLINE uint32_t detour_weight(Mesh mesh, Weights weights, ptrdiff_t cell,
                                            unsigned side, unsigned out, unsigned back) {
    uint32_t leaving = weight_of(mesh, weights, cell, out);
    uint32_t passing = 0;
    cell += mesh_step(mesh, out);
    if (mesh.topology == LATTICE_4) {
        passing = weight_of(mesh, weights, cell, side);
        cell += mesh_step(mesh, side);
    }
    uint32_t returning = weight_of(mesh, weights, cell, back);
    return MAX_OF(MAX_OF(leaving, passing), returning);
}

/*
 * A cell's verdict holds the side of its lightest wall in the low three bits. Bit 2 + s is set
 * if own wall s might open: a wall never does if there is a detour through lighter ones.
 * Each cell goes under the neighbour behind its lightest wall, and an empty slot under a root.
 */
static ALWAYS_INLINE void judge_cells(Mesh mesh, ptrdiff_t first, ptrdiff_t end, Weights weights,
                                      uint8_t *restrict verdicts, uint32_t *restrict parent,
                                      uint32_t roots) {
    uint32_t node = roots + (Cell)first;
    for (ptrdiff_t cell = first; cell < end; cell++, node++) {
        uint32_t lightest = NO_WALL;
        uint32_t step = -node;
        uint32_t verdict = NO_SIDE;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            uint32_t weight = weight_of(mesh, weights, cell, side);
            verdict = weight < lightest ? side : verdict;
            step = weight < lightest ? (uint32_t)mesh_step(mesh, side) : step;
            lightest = MIN_OF(weight, lightest);
        }
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            uint32_t left = detour_weight(mesh, weights, cell, side, side - 1, side + 1);
            uint32_t right = detour_weight(mesh, weights, cell, side, side + 1, side - 1);
            verdict |= weight_of(mesh, weights, cell, side) < MIN_OF(left, right) ? 4U << side : 0;
        }
        verdicts[cell] = (uint8_t)verdict;
        parent[cell] = node + step;
    }
}

/* A band of rows at a time, so that their weights stay in the CPU's cache. */
static ALWAYS_INLINE void judge_grid(Mesh mesh, const Carving *carving, uint8_t *verdicts,
                                     Forest forest) {
    const ptrdiff_t band = MAX_OF(mesh.stride / 2, 16) * 32; /* some 16 rows, in whole vectors */
    const ptrdiff_t reach = mesh.stride + 1;
    size_t mark = carving->arena->used;
    for (ptrdiff_t first = carving->grid->first; first < forest.size; first += band) {
        ptrdiff_t end = MIN_OF(first + band, forest.size);
        Weights weights = weigh_walls(mesh, carving, first - reach, end - first + 2 * reach);
        judge_cells(mesh, first, end, weights, verdicts, forest.parent, forest.roots);
        arena_rewind(carving->arena, mark);
    }
}

/* Each region has one pair of cells that chose each other. The first of them leads it. */
static ALWAYS_INLINE void mark_leaders(Mesh mesh, const Grid *grid,
                                       const uint8_t *restrict verdicts, uint8_t *restrict marks) {
    for (ptrdiff_t cell = grid->first, end = grid_round_end(grid); cell < end; cell++) {
        uint8_t leads = 0;
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            bool ours = chosen_side(verdicts, cell) == side;
            bool theirs = neighbor_chose(mesh, verdicts, cell, side);
            leads |= ours && theirs;
        }
        marks[cell] = leads;
    }
}

/* Makes a root for each leader, and points every cell at one. Returns how many there are. */
static ALWAYS_INLINE uint32_t number_regions(Mesh mesh, const Grid *grid, const uint8_t *verdicts,
                                             Forest forest) {
    /* To save memory, `open` holds the marks for now, and the roots' places hold the leaders. */
    mark_leaders(mesh, grid, verdicts, mesh.open);
    Cell *leaders = forest.nodes;
    uint32_t regions = (uint32_t)list_marked(mesh.open, 0, grid->first, grid->end, leaders);
    for (uint32_t region = 0; region < regions; region++) {
        forest.parent[leaders[region]] = region;
    }
    forest_flatten(forest, grid->first, regions);
    return regions;
}

/* Leaves in the verdicts only the own walls that are shut and might open, and counts them. */
static ALWAYS_INLINE uint32_t keep_undecided(const Grid *grid, const uint8_t *restrict open,
                                             uint8_t *restrict verdicts) {
    const uint64_t own_sides = UINT64_C(0x0e0e0e0e0e0e0e0e);
    uint32_t count = 0;
    for (size_t cell = grid->first, end = grid->end; cell < end; cell += 8) {
        uint64_t kept = load_word(verdicts + cell) >> 2 & ~load_word(open + cell) & own_sides;
        store_word(verdicts + cell, kept);
        count += (uint32_t)__builtin_popcountll(kept);
    }
    return count;
}

/* Returns the end of the list. */
static ALWAYS_INLINE Wall *list_walls(Mesh mesh, const Carving *carving, const uint8_t *verdicts,
                                      const uint32_t *region, Wall *next) {
    RandomKey key = carving->key;
    Cell cells[BATCH_WALLS + SPARE_PLACES];
    uint32_t weights[BATCH_WALLS];
    for (Cell from = carving->grid->first, end = carving->grid->end; from < end;
         from += BATCH_WALLS) {
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            size_t count =
                list_marked(verdicts, side, from, MIN_OF(from + BATCH_WALLS, end), cells);
            for (size_t i = 0; i < count; i++) {
                weights[i] = random_rank(key, wall_number(cells[i], side));
            }
            for (size_t i = 0; i < count; i++) {
                const uint32_t *here = region + cells[i];
                next = put_if_parting(next, (Wall){*here, weights[i], here[mesh_step(mesh, side)]});
            }
        }
    }
    return next;
}

static ALWAYS_INLINE uint32_t play_round(Mesh mesh, const Carving *carving, Walls *walls) {
    const Grid *grid = carving->grid;
    Arena *arena = carving->arena;
    size_t bottom = arena->used;
    uint8_t *verdicts = arena_take_filled(arena, grid->slots, NO_SIDE);
    size_t mark = arena->used;
    Forest forest = forest_take(arena, (uint32_t)grid_round_end(grid), grid->cell_count / 2);
    judge_grid(mesh, carving, verdicts, forest);
    uint32_t regions = number_regions(mesh, grid, verdicts, forest);
    const uint32_t *region =
        arena_rewind_keeping(arena, mark, forest.parent, forest.size * sizeof *region);
    open_chosen_walls(mesh, grid, verdicts, mesh.open);
    Wall *list = ARENA_ARRAY(arena, Wall, keep_undecided(grid, mesh.open, verdicts));
    size_t count = (size_t)(list_walls(mesh, carving, verdicts, region, list) - list);
    walls->first = arena_rewind_keeping(arena, bottom, list, count * sizeof *list);
    walls->end = walls->first + count;
    return regions;
}

CPU_DISPATCH static uint32_t play_on_lattice(const Carving *carving, Walls *walls) {
    return WITH_LATTICE(carving->grid, play_round, carving, walls);
}

uint32_t first_round(const Carving *carving, Walls *walls) {
    return play_on_lattice(carving, walls);
}
