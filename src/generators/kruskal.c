/*
 * Kruskal: short, branching passages with no grain in any direction.
 *
 * The maze is the minimum spanning tree under a random weight for each wall. The textbook finds
 * it by sorting the walls and opening each that parts two regions of a union-find forest. That
 * always opens the lightest wall around a region, so this code opens those for all regions at
 * once, in rounds (as Boruvka did). It is the same tree, with no sort and few branches.
 */
#include "generators/generator.h"
#include "grid/mesh.h"

#define NO_WALL UINT32_MAX /* heavier than any weight */

/* A wall is numbered after the earlier of its two cells. */
static inline uint32_t wall_number(Cell cell, unsigned side) {
    return cell << 3 | side;
}

/* The walls that may still open, and the regions on their two sides. */
typedef struct {
    uint32_t *weight, *near, *far;
    size_t count;
} Walls;

/*
 * Union-find over `size` members. The nodes from `size` up are the roots, and there is one for
 * each region, so the root that a member leads to is also its region's number in the next round.
 */
typedef struct {
    uint32_t *parent;
    uint32_t size, regions;
} Forest;

static Walls take_walls(Arena *arena, size_t count) {
    /* Lists are filled by storing first and counting after, which needs one spare place. */
    return (Walls){ARENA_ARRAY(arena, uint32_t, count + 1), ARENA_ARRAY(arena, uint32_t, count + 1),
                   ARENA_ARRAY(arena, uint32_t, count + 1), 0};
}

static Forest take_forest(Arena *arena, uint32_t size, uint32_t most_regions) {
    return (Forest){ARENA_ARRAY(arena, uint32_t, (size_t)size + most_regions + 1), size, 0};
}

/* Puts a member under another or, if it is to lead, under a new root. */
static ALWAYS_INLINE void attach(Forest *forest, uint32_t member, uint32_t other, bool leads) {
    uint32_t new_root = forest->size + forest->regions;
    forest->parent[member] = other ^ ((other ^ new_root) & -(uint32_t)leads);
    forest->regions += leads;
}

/* Points members [first, end) straight at their roots. */
static ALWAYS_INLINE void flatten(Forest forest, uint32_t first, uint32_t end) {
    uint32_t *parent = forest.parent;
    for (uint32_t root = forest.size; root <= forest.size + forest.regions; root++) {
        parent[root] = root;
    }
    for (uint32_t member = first; member < end; member++) {
        uint32_t node = parent[member];
        do {
            /* Trees are shallow: several hops cost less than a mispredicted test after each. */
            node = parent[parent[parent[parent[node]]]];
        } while (node < forest.size);
        parent[member] = node;
    }
}

/* Renames the sides of each wall after their regions, and drops the walls inside a region. */
static ALWAYS_INLINE size_t keep_parting_walls(Walls walls, Forest forest) {
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        uint32_t near = forest.parent[walls.near[i]] - forest.size;
        uint32_t far = forest.parent[walls.far[i]] - forest.size;
        walls.weight[kept] = walls.weight[i];
        walls.near[kept] = near;
        walls.far[kept] = far;
        kept += near != far;
    }
    return kept;
}

/* Opens the lightest wall around each of the forest's members, and joins them through it. */
static ALWAYS_INLINE void open_lightest_walls(Mesh mesh, const Carving *job, Walls walls,
                                              Forest *forest) {
    /* The weight in the high half, and the region behind that wall in the low. */
    uint64_t *lightest = arena_take_filled(job->arena, forest->size * sizeof *lightest, 0xff);
    for (size_t i = 0; i < walls.count; i++) {
        uint64_t weight = (uint64_t)walls.weight[i] << 32;
        uint32_t near = walls.near[i];
        uint32_t far = walls.far[i];
        lightest[near] = MIN_OF(lightest[near], weight | far);
        lightest[far] = MIN_OF(lightest[far], weight | near);
    }
    RandomKey key = job->key;
    for (uint32_t region = 0; region < forest->size; region++) {
        uint32_t other = (uint32_t)lightest[region];
        uint32_t wall = random_unrank(key, (uint32_t)(lightest[region] >> 32));
        bool mutual = (uint32_t)lightest[other] == region;
        attach(forest, region, other, mutual & (region < other));
        mesh_carve(mesh, wall >> 3, wall & 7);
    }
}

/* Turns a list of wall numbers, held in `weight`, into weights and cells. */
static ALWAYS_INLINE void weigh_listed_walls(Mesh mesh, RandomKey key, Walls walls) {
    for (size_t i = 0; i < walls.count; i++) {
        uint32_t wall = walls.weight[i];
        walls.near[i] = wall >> 3;
        walls.far[i] = mesh_neighbor(mesh, wall >> 3, wall & 7);
    }
    for (size_t i = 0; i < walls.count; i++) {
        walls.weight[i] = random_rank(key, walls.weight[i]);
    }
}

/* ---- The first round on a lattice, where it vectorises and settles most walls ---- */

/* On a lattice, sides 1 to this lead to later cells, and so name the cell's own walls. */
static ALWAYS_INLINE unsigned own_walls(Mesh mesh) {
    return mesh_sides(mesh) / 2;
}

/* One plane of `slots` weights for each own side. */
typedef struct {
    const uint32_t *planes;
    ptrdiff_t slots;
} Weights;

static ALWAYS_INLINE Weights weigh_all_walls(Mesh mesh, const Carving *job) {
    uint32_t slots = job->grid->slots;
    RandomKey key = job->key;
    uint32_t *planes = ARENA_ARRAY(job->arena, uint32_t, own_walls(mesh) * (size_t)slots);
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
        cell += mesh.step[side];
        side = mesh_facing(mesh, 0, side);
    }
    return weights.planes[(side - 1) * weights.slots + cell];
}

/* The heaviest wall on the way round one end of a wall, setting off through side `out`. */
static ALWAYS_INLINE uint32_t detour_weight(Mesh mesh, Weights weights, ptrdiff_t cell,
                                            unsigned side, unsigned out, unsigned back) {
    uint32_t leaving = weight_of(mesh, weights, cell, out);
    uint32_t passing = 0;
    cell += mesh.step[out];
    if (mesh.topology == LATTICE_4) {
        passing = weight_of(mesh, weights, cell, side);
        cell += mesh.step[side];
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

/* Opens every cell's lightest wall, and returns how many walls are left undecided. */
static ALWAYS_INLINE size_t open_judged_walls(Mesh mesh, const Grid *grid,
                                              const uint8_t *restrict verdicts,
                                              uint8_t *restrict open) {
    uint32_t undecided_count = 0;
    for (ptrdiff_t cell = grid->first, end = grid->end; cell < end; cell++) {
        uint8_t sides = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            bool ours = (verdicts[cell] & 7) == side;
            bool theirs = (verdicts[cell + mesh.step[side]] & 7) == mesh_facing(mesh, 0, side);
            sides |= ours | theirs ? (uint8_t)(1U << side) : 0;
        }
        open[cell] = sides;
        uint8_t undecided = (uint8_t)(verdicts[cell] >> 2 & ~sides);
        undecided_count +=
            (uint8_t)((undecided >> 1 & 1) + (undecided >> 2 & 1) + (undecided >> 3 & 1));
    }
    return undecided_count;
}

static ALWAYS_INLINE void list_judged(Mesh mesh, const Grid *grid, const uint8_t *verdicts,
                                      Walls *walls, Forest *forest) {
    for (Cell cell = grid->first, end = grid->end; cell < end; cell++) {
        unsigned undecided = (unsigned)verdicts[cell] >> 2 & ~(unsigned)mesh.open[cell];
        UNROLL
        for (unsigned side = 1; side <= own_walls(mesh); side++) {
            walls->weight[walls->count] = wall_number(cell, side);
            walls->count += undecided >> side & 1;
        }
        unsigned side = verdicts[cell] & 7;
        if (side == NO_SIDE) {
            forest->parent[cell] = forest->size;
            continue;
        }
        Cell other = mesh_neighbor(mesh, cell, side);
        bool mutual = (verdicts[other] & 7) == mesh_facing(mesh, cell, side);
        attach(forest, cell, other, mutual & (cell < other));
    }
}

/* Both beginnings return the number of regions, and leave `walls` on top of the arena. */
static ALWAYS_INLINE uint32_t begin_on_lattice(Mesh mesh, const Carving *job, Walls *walls) {
    const Grid *grid = job->grid;
    Arena *arena = job->arena;
    uint8_t *verdicts = arena_take_filled(arena, grid->slots, NO_SIDE);
    size_t mark = arena->used;
    judge_cells(mesh, grid, weigh_all_walls(mesh, job), verdicts);
    arena_rewind(arena, mark);

    *walls = take_walls(arena, open_judged_walls(mesh, grid, verdicts, mesh.open));
    mark = arena->used;
    Forest forest = take_forest(arena, grid->end, grid->cell_count / 2);
    list_judged(mesh, grid, verdicts, walls, &forest);
    flatten(forest, grid->first, grid->end);
    weigh_listed_walls(mesh, job->key, *walls);
    walls->count = keep_parting_walls(*walls, forest);
    arena_rewind(arena, mark);
    return forest.regions;
}

static ALWAYS_INLINE uint32_t begin_on_table(Mesh mesh, const Carving *job, Walls *walls) {
    const Grid *grid = job->grid;
    size_t link_count = 0;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        link_count += count_bits(mesh.links[cell] & ALL_SIDES);
    }
    *walls = take_walls(job->arena, link_count / 2);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        UNROLL
        for (unsigned side = 0; side < MAX_SIDES; side++) {
            walls->weight[walls->count] = wall_number(cell, side);
            walls->count += mesh_neighbor(mesh, cell, side) > cell;
        }
    }
    weigh_listed_walls(mesh, job->key, *walls);

    /* Every cell is a region, but empty slots are not. */
    size_t mark = job->arena->used;
    Forest forest = take_forest(job->arena, grid->end, 0);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        attach(&forest, cell, cell, grid_has(grid, cell));
    }
    walls->count = keep_parting_walls(*walls, forest);
    arena_rewind(job->arena, mark);
    return forest.regions;
}

static ALWAYS_INLINE void span_grid(Mesh mesh, const Carving *job) {
    Walls walls;
    uint32_t regions = mesh.topology == NEIGHBOR_TABLE ? begin_on_table(mesh, job, &walls)
                                                       : begin_on_lattice(mesh, job, &walls);
    while (regions > 1) {
        size_t mark = job->arena->used;
        Forest forest = take_forest(job->arena, regions, regions / 2);
        open_lightest_walls(mesh, job, walls, &forest);
        flatten(forest, 0, forest.size);
        walls.count = keep_parting_walls(walls, forest);
        regions = forest.regions;
        arena_rewind(job->arena, mark);
    }
}

CPU_DISPATCH static bool carve_kruskal(const Carving *job) {
    WITH_MESH(job->grid, span_grid, job);
    return true;
}

const Generator kruskal_generator = {
    .name = "kruskal",
    .description = "Many short dead ends and no grain in any direction.",
    .traits = TRAIT_ANY_GRID,
    .scratch_bytes_per_slot = 40,
    .nanos_per_slot = 10,
    .carve = carve_kruskal,
};
