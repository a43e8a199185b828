#include "generators/kruskal/first_round.h"

#include "generators/choices.h"

#define NO_WALL UINT32_MAX /* heavier than any weight */

/* On a lattice, sides 1 to this lead to later cells, and so name the cell's own walls. */
static ALWAYS_INLINE unsigned own_walls(Mesh mesh) {
    return mesh_sides(mesh) / 2;
}

/* One plane of `slots` weights for each own side. */
typedef struct {
    const uint32_t *planes;
    ptrdiff_t slots;
} Weights;

static ALWAYS_INLINE Weights weigh_all_walls(Mesh mesh, const Carving *carving) {
    uint32_t slots = carving->grid->slots;
    RandomKey key = carving->key;
    uint32_t *planes = ARENA_ARRAY(carving->arena, uint32_t, own_walls(mesh) * (size_t)slots);
    UNROLL
    for (unsigned side = 1; side <= own_walls(mesh); side++) {
        uint32_t *restrict plane = planes + (side - 1) * (size_t)slots;
        for (Cell cell = 0; cell < slots; cell++) {
            uint32_t missing = (mesh.links[cell] >> side & 1U) - 1;
            plane[cell] = random_rank(key, wall_number(cell, side)) | missing;
        }
    }
    return (Weights){planes, slots};
}

static ALWAYS_INLINE uint32_t weight_of(Mesh mesh, Weights weights, ptrdiff_t cell, unsigned side) {
    if (side == 0 || side > own_walls(mesh)) {
        cell += mesh_step(mesh, side);
        side = mesh_facing(mesh, 0, side);
    }
    return weights.planes[(side - 1) * weights.slots + cell];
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
static ALWAYS_INLINE void judge_cells(Mesh mesh, const Grid *grid, Weights weights,
                                      uint8_t *restrict verdicts, uint32_t *restrict parent,
                                      uint32_t roots) {
    uint32_t node = roots + grid->first;
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++, node++) {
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

/* Each region has one pair of cells that chose each other. The first of them leads it. */
static ALWAYS_INLINE void mark_leaders(Mesh mesh, const Grid *grid,
                                       const uint8_t *restrict verdicts, uint8_t *restrict marks) {
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++) {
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

/* The members of every set of the numbers below n, a byte each, and then those of `rest`. */
#define SETS_1(rest) (rest), (rest) << 8
#define SETS_2(rest) SETS_1(rest), SETS_1((rest) << 8 | 1)
#define SETS_3(rest) SETS_2(rest), SETS_2((rest) << 8 | 2)
#define SETS_4(rest) SETS_3(rest), SETS_3((rest) << 8 | 3)
#define SETS_5(rest) SETS_4(rest), SETS_4((rest) << 8 | 4)
#define SETS_6(rest) SETS_5(rest), SETS_5((rest) << 8 | 5)
#define SETS_7(rest) SETS_6(rest), SETS_6((rest) << 8 | 6)
#define SETS_8(rest) SETS_7(rest), SETS_7((rest) << 8 | 7)

/* Lists the cells whose mark has this bit, eight at a time and with no branch on a mark. */
static ALWAYS_INLINE size_t list_marked(const Grid *grid, const uint8_t *marks, unsigned bit,
                                        Cell *restrict list) {
    typedef Cell Eight __attribute__((vector_size(8 * sizeof(Cell))));
    static const uint64_t sets[256] = {SETS_8(UINT64_C(0))};
    size_t count = 0;
    Eight first = grid->first + (Eight){0};
    for (size_t cell = grid->first, end = grid->end; cell < end; cell += 8, first += 8) {
        unsigned set = bytes_to_bits(load_word(marks + cell) >> bit);
        const uint8_t *at = (const uint8_t *)&sets[set];
        Eight cells = first + (Eight){at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]};
        memcpy(list + count, &cells, sizeof cells);
        count += count_bits(set);
    }
    return count;
}

/* Makes a root for each leader, and points every cell at one. Returns how many there are. */
static ALWAYS_INLINE uint32_t number_regions(Mesh mesh, const Grid *grid, const uint8_t *verdicts,
                                             Forest forest) {
    /* To save memory, `open` holds the marks for now, and the roots' places hold the leaders. */
    mark_leaders(mesh, grid, verdicts, mesh.open);
    Cell *leaders = forest.nodes;
    uint32_t regions = (uint32_t)list_marked(grid, mesh.open, 0, leaders);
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

static ALWAYS_INLINE void list_walls(Mesh mesh, const Carving *carving, const uint8_t *verdicts,
                                     const uint32_t *region, Walls walls) {
    RandomKey key = carving->key;
    size_t end = 0;
    UNROLL
    for (unsigned side = 1; side <= own_walls(mesh); side++) {
        size_t first = end;
        Cell *cells = walls.weight;
        end += list_marked(carving->grid, verdicts, side, cells + first);
        for (size_t i = first; i < end; i++) {
            ptrdiff_t cell = cells[i];
            walls.near[i] = region[cell];
            walls.far[i] = region[cell + mesh_step(mesh, side)];
        }
        for (size_t i = first; i < end; i++) {
            /* The few inside a region become too heavy to choose, and are soon dropped. */
            uint32_t is_inside = -(uint32_t)(walls.near[i] == walls.far[i]);
            walls.weight[i] = random_rank(key, wall_number(cells[i], side)) | is_inside;
        }
    }
}

static ALWAYS_INLINE uint32_t play_round(Mesh mesh, const Carving *carving, Walls *walls) {
    const Grid *grid = carving->grid;
    Arena *arena = carving->arena;
    size_t bottom = arena->used;
    uint8_t *verdicts = arena_take_filled(arena, grid->slots, NO_SIDE);
    Forest forest = forest_take(arena, grid->end, grid->cell_count / 2);
    size_t mark = arena->used;
    judge_cells(mesh, grid, weigh_all_walls(mesh, carving), verdicts, forest.parent, forest.roots);
    arena_rewind(arena, mark);

    uint32_t regions = number_regions(mesh, grid, verdicts, forest);
    open_chosen_walls(mesh, grid, verdicts, mesh.open);
    Walls undecided = walls_take(arena, keep_undecided(grid, mesh.open, verdicts));
    list_walls(mesh, carving, verdicts, forest.parent, undecided);
    *walls = walls_keep(arena, bottom, undecided);
    return regions;
}

CPU_DISPATCH static uint32_t play_on_lattice(const Carving *carving, Walls *walls) {
    return WITH_LATTICE(carving->grid, play_round, carving, walls);
}

uint32_t first_round(const Carving *carving, Walls *walls) {
    return play_on_lattice(carving, walls);
}
