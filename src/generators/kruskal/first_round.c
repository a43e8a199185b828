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
 */
static ALWAYS_INLINE void judge_cells(Mesh mesh, const Grid *grid, Weights weights,
                                      uint8_t *restrict verdicts) {
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++) {
        uint32_t lightest = NO_WALL;
        uint32_t verdict = NO_SIDE;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            uint32_t weight = weight_of(mesh, weights, cell, side);
            verdict = weight < lightest ? side : verdict;
            lightest = MIN_OF(weight, lightest);
        }
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            uint32_t left = detour_weight(mesh, weights, cell, side, side - 1, side + 1);
            uint32_t right = detour_weight(mesh, weights, cell, side, side + 1, side - 1);
            verdict |= weight_of(mesh, weights, cell, side) < MIN_OF(left, right) ? 4U << side : 0;
        }
        verdicts[cell] = (uint8_t)verdict;
    }
}

/* Each region has one pair of cells that chose each other. The first of them leads it. */
static ALWAYS_INLINE uint32_t mark_leaders(Mesh mesh, const Grid *grid,
                                           const uint8_t *restrict verdicts,
                                           uint8_t *restrict marks) {
    uint32_t count = 0;
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++) {
        uint8_t leads = 0;
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            bool ours = chosen_side(verdicts, cell) == side;
            bool theirs = neighbor_chose(mesh, verdicts, cell, side);
            leads |= ours && theirs;
        }
        marks[cell] = leads;
        count += leads;
    }
    return count;
}

/* Lists the cells whose mark has this bit, four at a time and with no branch on a mark. */
static ALWAYS_INLINE size_t list_marked(const Grid *grid, const uint8_t *marks, unsigned bit,
                                        Cell *list) {
    typedef Cell Four __attribute__((vector_size(4 * sizeof(Cell))));
    static const Four members[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                     {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                     {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    size_t count = 0;
    Four first = grid->first + (Four){0};
    for (size_t cell = grid->first, end = grid->end; cell < end; cell += 8, first += 8) {
        unsigned set = bytes_to_bits(load_word(marks + cell) >> bit);
        Four low = first + members[set & 15];
        Four high = first + 4 + members[set >> 4];
        memcpy(list + count, &low, sizeof low);
        memcpy(list + count + count_bits(set & 15), &high, sizeof high);
        count += count_bits(set);
    }
    return count;
}

/* Puts each cell under the neighbour that it chose, and each empty slot under the first root. */
static ALWAYS_INLINE void follow_choices(Mesh mesh, const Grid *grid,
                                         const uint8_t *restrict verdicts,
                                         uint32_t *restrict parent) {
    Cell first_root = grid->slots;
    for (ptrdiff_t cell = 0; cell < first_root; cell++) {
        uint32_t chosen = chosen_side(verdicts, cell);
        uint32_t step = (first_root - (Cell)cell) & -(uint32_t)(chosen == NO_SIDE);
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            step |= (uint32_t)mesh_step(mesh, side) & -(uint32_t)(chosen == side);
        }
        parent[cell] = (Cell)cell + step;
    }
}

static ALWAYS_INLINE Forest find_regions(Mesh mesh, const Carving *carving,
                                         const uint8_t *verdicts) {
    const Grid *grid = carving->grid;
    /* To save memory, `open` holds the marks for now, and the roots' places hold the leaders. */
    uint32_t regions = mark_leaders(mesh, grid, verdicts, mesh.open);
    Forest forest = forest_take(carving->arena, grid->slots, regions);
    Cell *leaders = forest.parent + forest.size;
    forest.regions = (uint32_t)list_marked(grid, mesh.open, 0, leaders);
    follow_choices(mesh, grid, verdicts, forest.parent);
    for (uint32_t region = 0; region < regions; region++) {
        forest.parent[leaders[region]] = forest.size + region;
    }
    forest_flatten(forest, grid->first);
    return forest;
}

/* Withdraws the walls that lie inside a region from the verdicts, and counts the rest. */
static ALWAYS_INLINE uint32_t keep_parting_walls(Mesh mesh, const Grid *grid,
                                                 const uint32_t *restrict roots,
                                                 uint8_t *restrict verdicts) {
    uint32_t count = 0;
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++) {
        uint32_t kept = 0;
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            uint32_t parts = -(uint32_t)(roots[cell] != roots[cell + mesh_step(mesh, side)]);
            kept |= verdicts[cell] & (4U << side) & parts;
        }
        verdicts[cell] = (uint8_t)kept;
        count += (kept >> 3 & 1) + (kept >> 4 & 1) + (kept >> 5);
    }
    return count;
}

static ALWAYS_INLINE void list_walls(Mesh mesh, const Carving *carving, const uint8_t *verdicts,
                                     Forest forest, Walls walls) {
    RandomKey key = carving->key;
    size_t end = 0;
    UNROLL
    for (unsigned side = 1; side <= own_walls(mesh); side++) {
        size_t first = end;
        Cell *cells = walls.weight;
        end += list_marked(carving->grid, verdicts, 2 + side, cells + first);
        for (size_t i = first; i < end; i++) {
            Cell cell = cells[i];
            walls.near[i] = forest_region(forest, cell);
            walls.far[i] = forest_region(forest, mesh_neighbor(mesh, cell, side));
        }
        for (size_t i = first; i < end; i++) {
            walls.weight[i] = random_rank(key, wall_number(cells[i], side));
        }
    }
}

static ALWAYS_INLINE uint32_t play_round(Mesh mesh, const Carving *carving, Walls *walls) {
    const Grid *grid = carving->grid;
    Arena *arena = carving->arena;
    size_t bottom = arena->used;
    uint8_t *verdicts = arena_take_filled(arena, grid->slots, NO_SIDE);
    size_t mark = arena->used;
    judge_cells(mesh, grid, weigh_all_walls(mesh, carving), verdicts);
    arena_rewind(arena, mark);

    Forest forest = find_regions(mesh, carving, verdicts);
    open_chosen_walls(mesh, grid, verdicts, mesh.open);
    Walls parting = walls_take(arena, keep_parting_walls(mesh, grid, forest.parent, verdicts));
    list_walls(mesh, carving, verdicts, forest, parting);
    *walls = walls_keep(arena, bottom, parting);
    return forest.regions;
}

CPU_DISPATCH static uint32_t play_on_lattice(const Carving *carving, Walls *walls) {
    return WITH_LATTICE(carving->grid, play_round, carving, walls);
}

uint32_t first_round(const Carving *carving, Walls *walls) {
    return play_on_lattice(carving, walls);
}
