/*
 * Filling in dead ends from their tips. Part of the seed format.
 *
 * Peeling takes every tip at once, and then every cell that has become one. The cells that it can
 * reach are those in dead ends, and the share that is filled are those of the earliest rounds.
 */
#include "base/error.h"
#include "grid/mesh.h"
#include "maze/stages/needs.h"
#include "maze/stages/stage.h"

/* Added to a cell's passages, so that it never seems to have just one. */
enum {
    KEPT = 0xc0
};

typedef struct {
    uint8_t *passages; /* a peeled cell keeps the one that it had last */
    Cell *cells;       /* in the order of peeling */
    uint8_t *begins_round;
} Peeling;

static ALWAYS_INLINE bool is_tip(unsigned passages) {
    return count_bits(passages) == 1;
}

/* Returns the number of cells. Where nothing is kept, the last of all stays. */
static ALWAYS_INLINE uint32_t peel(Mesh mesh, const Grid *grid, Peeling peeling) {
    uint32_t count = 0;
    for (Cell cell = grid->first, end = grid->end; cell < end; cell++) {
        peeling.cells[count] = cell;
        count += is_tip(peeling.passages[cell]);
    }
    uint32_t most = grid->cell_count - 1;
    uint32_t done = 0;
    while (done < MIN_OF(count, most)) {
        peeling.begins_round[done] = true;
        for (uint32_t round_end = MIN_OF(count, most); done < round_end; done++) {
            Cell cell = peeling.cells[done];
            unsigned side = lowest_bit(peeling.passages[cell]);
            Cell next = mesh_neighbor(mesh, cell, side);
            peeling.passages[next] &= (uint8_t) ~(1U << mesh_facing(mesh, cell, side));
            peeling.cells[count] = next;
            count += is_tip(peeling.passages[next]);
        }
    }
    peeling.begins_round[done] = true;
    return done;
}

/* Where the share runs out within a round, moves a random part of it to the front. */
static void draw_from_last_round(Peeling peeling, uint32_t wanted, RandomKey key) {
    uint32_t from = wanted;
    uint32_t to = wanted;
    while (!peeling.begins_round[from]) {
        from--;
    }
    while (!peeling.begins_round[to]) {
        to++;
    }
    for (uint32_t i = from, taken = from; i < to; i++) {
        peeling.cells[taken] = peeling.cells[i];
        taken += random_index(random_word(key, i), to - i) < wanted - taken;
    }
}

static ALWAYS_INLINE uint32_t fill(Mesh mesh, const Grid *grid, Peeling peeling, int32_t percent,
                                   RandomKey key) {
    uint32_t wanted =
        (uint32_t)(((uint64_t)peel(mesh, grid, peeling) * (uint32_t)percent + 50) / 100);
    draw_from_last_round(peeling, wanted, key);
    uint8_t *links = grid->links;
    uint8_t *uses = grid->uses;
    for (uint32_t i = 0; i < wanted; i++) {
        Cell cell = peeling.cells[i];
        unsigned side = lowest_bit(peeling.passages[cell]);
        unsigned facing = mesh_facing(mesh, cell, side);
        mesh.open[mesh_neighbor(mesh, cell, side)] &= (uint8_t) ~(1U << facing);
        mesh.open[cell] = 0;
        links[cell] = 0;
        uses[cell] = USE_FILLED;
    }
    return wanted;
}

CPU_DISPATCH static void prune(Maze *self, int32_t percent, RandomKey key) {
    Grid *grid = &self->grid;
    Peeling peeling = {arena_take(&self->arena, grid->slots),
                       ARENA_ARRAY(&self->arena, Cell, grid->cell_count + 1),
                       arena_take_filled(&self->arena, grid->cell_count, false)};
    const uint8_t *open = grid->open;
    const uint8_t *uses = grid->uses;
    for (size_t slot = 0, slots = grid->slots; slot < slots; slot++) {
        peeling.passages[slot] = open[slot] | (uses[slot] == USE_PASSAGE ? 0 : KEPT);
    }
    if (self->has_ends) {
        peeling.passages[self->ends.start.cell] = KEPT;
        peeling.passages[self->ends.end.cell] = KEPT;
    }
    self->filled_cells = WITH_MESH(grid, fill, grid, peeling, percent, key);
    grid->cell_count -= self->filled_cells;
}

static bool is_used(const Blueprint *blueprint) {
    return blueprint->spec.prune > 0;
}

static bool fits(const Blueprint *blueprint, maze_error *error) {
    if (blueprint->spec.weave > 0) {
        return refuse(error, "prune",
                      "prune would leave the crossings of a weave with nothing to cross. Give just "
                      "one of them.");
    }
    if (blueprint->spec.split != SPLIT_ANY) {
        return refuse(error, "prune",
                      "prune can make mazes of two splits look alike. Give just one of them.");
    }
    return need_whole_maze(blueprint, (Wish){"prune", "prune"}, error);
}

static StageCost cost(const Blueprint *blueprint) {
    const Grid *plan = &blueprint->plan;
    return (StageCost){.kept_bytes = spec_has_rooms(&blueprint->spec) ? 0 : plan->slots,
                       .scratch_bytes = (2 + sizeof(Cell)) * (plan->slots + 1),
                       .nanos = NANOS_PER_SEARCHED_SIDE * all_sides(plan)};
}

static bool run(Build *build) {
    Maze *self = build->maze;
    grid_take_uses(&self->grid, &self->arena);
    size_t mark = self->arena.used;
    prune(self, build->blueprint->spec.prune, random_word(build->key, STREAM_PRUNE));
    arena_rewind(&self->arena, mark);
    return true;
}

const Stage prune_stage = {PHASE_FINISH, is_used, fits, NULL, cost, run};
