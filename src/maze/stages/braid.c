/* Opening loops: removes a percent of the dead ends that have an inner wall to open. */
#include "grid/mesh.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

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

static ALWAYS_INLINE void remove_dead_ends(Mesh mesh, const Grid *grid, int32_t percent,
                                           RandomKey key, Cell *dead_ends) {
    uint32_t count = 0;
    for (Cell cell = grid->first, end = grid->end; cell < end; cell++) {
        dead_ends[count] = cell;
        count += is_removable(mesh, cell);
    }
    uint32_t to_remove = (uint32_t)(((uint64_t)count * (uint32_t)percent + 50) / 100);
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
    WITH_MESH(grid, remove_dead_ends, grid, percent, key, list);
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.braid > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    return need_whole_maze(blueprint, (Wish){"braid", "braid"}, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    return (StageCost){.scratch_bytes = sizeof(Cell) * (plan->cell_count + 1),
                       .nanos = NANOS_PER_SCANNED_SIDE * all_sides(plan)};
}

static bool run(Build *build) {
    const Grid *grid = &build->maze->grid;
    Arena *arena = &build->maze->arena;
    size_t mark = arena->used;
    braid_grid(grid, build->blueprint->spec.braid, random_word(build->key, STREAM_BRAID),
               ARENA_ARRAY(arena, Cell, grid->cell_count + 1));
    arena_rewind(arena, mark);
    return true;
}

const Stage braid_stage = {PHASE_CANDIDATE, is_used, fits, NULL, cost, run};
