/* Opening loops: removes a percent of the dead ends that have an inner wall to open. */
#include "grid/mesh.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

#include <stdlib.h>

static ALWAYS_INLINE unsigned inner_walls(Mesh mesh, Cell cell) {
    return mesh.links[cell] & ALL_SIDES & ~(unsigned)mesh.open[cell];
}

static ALWAYS_INLINE bool is_removable(Mesh mesh, Cell cell) {
    bool is_dead_end = count_bits(mesh.open[cell]) == 1;
    bool has_inner_wall = inner_walls(mesh, cell) != 0;
    return is_dead_end & has_inner_wall;
}

/* The inner walls that have another dead end behind them. */
static ALWAYS_INLINE unsigned walls_to_dead_ends(Mesh mesh, Cell cell) {
    unsigned sides = 0;
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        sides |= (unsigned)(count_bits(mesh.open[mesh_neighbor(mesh, cell, side)]) == 1) << side;
    }
    return sides & inner_walls(mesh, cell);
}

/*
 * Meets the quota in one pass. Dead ends beyond the horizon are left their share, and the rest of
 * the quota is spread over those before it. Spread over all that lie ahead, it would be used up
 * early, because one loop often removes two.
 */
static ALWAYS_INLINE bool is_taken(uint64_t word, int32_t percent, uint32_t to_remove,
                                   uint32_t ahead) {
    uint32_t horizon = MIN_OF(ahead, 16);
    uint64_t share_beyond = (uint64_t)(ahead - horizon) * (uint32_t)percent / 100;
    return share_beyond + random_index(word, horizon) < to_remove;
}

static ALWAYS_INLINE uint32_t list_dead_ends(Mesh mesh, const Grid *grid, Cell *dead_ends) {
    uint32_t count = 0;
    for (Cell cell = grid->first, end = grid->end; cell < end; cell++) {
        dead_ends[count] = cell;
        count += is_removable(mesh, cell);
    }
    return count;
}

static uint32_t share_of(uint32_t count, int32_t percent) {
    return (uint32_t)(((uint64_t)count * (uint32_t)percent + 50) / 100);
}

/* `to_remove` is about `percent` of `count`. */
static ALWAYS_INLINE void remove_dead_ends(Mesh mesh, const Cell *dead_ends, uint32_t count,
                                           uint32_t to_remove, int32_t percent, RandomKey key) {
    uint32_t ahead = count;
    for (uint32_t i = 0; i < count && to_remove > 0; i++) {
        Cell cell = dead_ends[i];
        uint64_t word = random_word(key, cell);
        if (!is_removable(mesh, cell) || !is_taken(word, percent, to_remove, ahead--)) {
            continue;
        }
        /* Joining two dead ends removes both with one loop, unless only one more should go. */
        unsigned pairing = walls_to_dead_ends(mesh, cell);
        unsigned preferred = to_remove > 1 ? pairing : inner_walls(mesh, cell) & ~pairing;
        unsigned side = random_side(mesh, preferred ? preferred : inner_walls(mesh, cell), word);
        Cell neighbor = mesh_carve(mesh, cell, side);
        unsigned paired = pairing >> side & 1;
        to_remove -= MIN_OF(to_remove, 1 + paired);
        ahead -= paired & (neighbor > cell);
    }
}

CPU_DISPATCH static void braid_grid(const Grid *grid, int32_t percent, RandomKey key, Cell *list) {
    uint32_t count = WITH_MESH(grid, list_dead_ends, grid, list);
    WITH_MESH(grid, remove_dead_ends, list, count, share_of(count, percent), percent, key);
}

/*
 * The links that can make no shortcut: those between cells that hang from the same cell of the
 * solution, or from two that follow each other. Each step along the solution adds 2 to a cell's
 * distance from the start less its distance from the end, and a step off it adds nothing.
 */
static uint8_t *find_harmless_links(const Grid *grid, Ends ends, Arena *arena) {
    uint8_t *links = memcpy(arena_take(arena, grid->slots), grid->links, grid->slots);
    size_t mark = arena->used;
    const uint32_t *from_start = find_distances(grid, ends.start.cell, arena);
    const uint32_t *from_end = find_distances(grid, ends.end.cell, arena);
    Mesh mesh = mesh_of(grid);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        int64_t progress = (int64_t)from_start[cell] - from_end[cell];
        for (unsigned sides = inner_walls(mesh, cell); sides; sides &= sides - 1) {
            Cell other = mesh_neighbor(mesh, cell, lowest_bit(sides));
            bool is_shortcut = llabs((int64_t)from_start[other] - from_end[other] - progress) > 2;
            links[cell] &= (uint8_t) ~(is_shortcut << lowest_bit(sides));
        }
    }
    arena_rewind(arena, mark);
    return links;
}

/* A puzzle keeps its solution for as long as harmless loops can meet the quota. */
static void braid_puzzle(Maze *self, const Grid *grid, int32_t percent, RandomKey key, Cell *list) {
    Mesh meshes[] = {mesh_of(grid), mesh_of(grid)};
    meshes[0].links = find_harmless_links(grid, self->ends, &self->arena);
    uint32_t all = list_dead_ends(mesh_of(grid), grid, list);
    uint32_t to_keep = all - share_of(all, percent);
    for (size_t pass = 0; pass < COUNT_OF(meshes); pass++) {
        uint32_t left = list_dead_ends(mesh_of(grid), grid, list);
        uint32_t count = list_dead_ends(meshes[pass], grid, list);
        uint32_t to_remove = MIN_OF(left - MIN_OF(left, to_keep), count);
        int32_t share = (int32_t)((uint64_t)to_remove * 100 / MAX_OF(count, 1));
        remove_dead_ends(meshes[pass], list, count, to_remove, share, random_word(key, pass));
    }
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.braid > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return need_whole_maze(blueprint, (Wish){"braid", "braid"}, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    StageCost cost = {.scratch_bytes = sizeof(Cell) * (plan->cell_count + 1),
                      .nanos = NANOS_PER_SCANNED_SIDE * all_sides(plan)};
    cost.scratch_bytes += blueprint->spec.hub > 0 ? plan->slots : 0;
    if (spec_is_designed(&blueprint->spec)) {
        /* The links, two sets of distances and a queue. */
        cost.scratch_bytes += (1 + 3 * sizeof(Cell)) * plan->slots;
        cost.nanos += all_sides(plan) * 4 * NANOS_PER_SEARCHED_SIDE;
    }
    return cost;
}

static bool run(Build *build) {
    Grid grid = build->maze->grid;
    Arena *arena = &build->maze->arena;
    size_t mark = arena->used;
    if (build->maze->rooms.has_hub) {
        grid.links = links_without_hub_walls(&grid, arena);
    }
    const Spec *spec = &build->blueprint->spec;
    RandomKey key = random_word(build->key, STREAM_BRAID);
    Cell *list = ARENA_ARRAY(arena, Cell, grid.cell_count + 1);
    if (spec_is_designed(spec)) {
        braid_puzzle(build->maze, &grid, spec->braid, key, list);
    } else {
        braid_grid(&grid, spec->braid, key, list);
    }
    arena_rewind(arena, mark);
    return true;
}

const Stage braid_stage = {PHASE_CANDIDATE, is_used, fits, NULL, cost, run};
