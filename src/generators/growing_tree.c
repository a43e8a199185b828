/*
 * Growing tree: anything from the backtracker's rivers to straight spokes, as `pick` says.
 *
 * Each turn picks an active cell. It carves to a random unvisited neighbour, which becomes
 * active, or retires if it has none.
 */
#include "generators/bag.h"
#include "generators/generator.h"
#include "grid/mesh.h"

/*
 * The algorithm mostly asks which sides of a cell lead to unvisited ones, so each cell keeps that
 * answer, and a visit updates it in the neighbours.
 */
static ALWAYS_INLINE void visit(Mesh mesh, Cell cell, uint8_t *choices) {
    UNROLL
    for (unsigned side = 0; side < mesh_sides(mesh); side++) {
        choices[mesh_neighbor(mesh, cell, side)] &=
            (uint8_t) ~(1U << mesh_facing(mesh, cell, side));
    }
}

static ALWAYS_INLINE Cell extend(Mesh mesh, Cell cell, uint8_t *choices, uint64_t word) {
    Cell added = mesh_carve(mesh, cell, random_side(mesh, choices[cell] & ALL_SIDES, word));
    visit(mesh, added, choices);
    return added;
}

/* Active cells lie in a bag, which is cheap to draw from, and are linked in their true order. */
typedef struct {
    Cell cell;
    uint32_t older, newer;
} Active;

/* Place 0 of the bag holds no cell. It joins the two ends of the order into a ring. */
static ALWAYS_INLINE void put_in_order(Active *bag, uint32_t place, Active entry) {
    bag[place] = entry;
    bag[entry.older].newer = place;
    bag[entry.newer].older = place;
}

static ALWAYS_INLINE void retire(Active *bag, uint32_t place, uint32_t last) {
    Active retired = bag[place];
    bag[retired.older].newer = retired.newer;
    bag[retired.newer].older = retired.older;
    /* If it is the last itself, it then moves as a ring of one, and disturbs nothing. */
    bag[place].older = bag[place].newer = place;
    put_in_order(bag, place, bag[last]);
}

/* Newest or random. */
static ALWAYS_INLINE void grow_mixed(Mesh mesh, const Carving *job, uint8_t *choices) {
    uint32_t cell_count = job->grid->cell_count;
    Active *bag = ARENA_ARRAY(job->arena, Active, cell_count + 1);
    uint32_t active = 1;
    put_in_order(bag, active, (Active){job->origin, 0, 0});
    RandomKey key = job->key;
    uint32_t percent_newest = (uint32_t)job->pick;
    for (uint32_t turn = 0, visited = 1; visited < cell_count; turn++) {
        uint64_t word = random_word(key, turn);
        uint32_t newest = bag[0].older;
        uint32_t takes_drawn = -(uint32_t)(random_below(word, 100) >= percent_newest);
        uint32_t drawn = 1 + random_index(word, active);
        if (active >= LARGE_BAG) {
            drawn = 1 + large_bag_draw(word, active);
            if (drawn > active) {
                continue;
            }
            __builtin_prefetch(&bag[1 + large_bag_foresee(key, turn + 8, active)]);
            __builtin_prefetch(&choices[bag[1 + large_bag_foresee(key, turn + 3, active)].cell]);
        }
        uint32_t place = choose(takes_drawn, drawn, newest);
        Cell cell = bag[place].cell;
        if (choices[cell] & ALL_SIDES) {
            /* Multiplying leaves the part of the word that the percentage did not use. */
            Cell added = extend(mesh, cell, choices, word * 100);
            put_in_order(bag, ++active, (Active){added, newest, 0});
            visited++;
        } else {
            retire(bag, place, active--);
        }
    }
}

/*
 * Oldest or middle. The active cells, in order, are [0, older) and then [picked, end) of one
 * array. The gap between stays just before the cell to pick, so that retiring it moves nothing.
 */
static ALWAYS_INLINE void grow_in_order(Mesh mesh, const Carving *job, uint8_t *choices) {
    uint32_t cell_count = job->grid->cell_count;
    Cell *cells = ARENA_ARRAY(job->arena, Cell, cell_count);
    cells[0] = job->origin;
    uint32_t older = 0;
    uint32_t picked = 0;
    bool picks_middle = job->pick == MAZE_PICK_MIDDLE;
    RandomKey key = job->key;
    for (uint32_t end = 1; end < cell_count;) {
        uint32_t wanted = picks_middle ? (older + end - picked) / 2 : 0;
        if (older < wanted) {
            cells[older++] = cells[picked++];
        } else if (older > wanted) {
            cells[--picked] = cells[--older];
        }
        if (choices[cells[picked]] & ALL_SIDES) {
            cells[end] = extend(mesh, cells[picked], choices, random_word(key, end));
            end++;
        } else {
            picked++;
        }
    }
}

static ALWAYS_INLINE void grow(Mesh mesh, const Carving *job) {
    uint8_t *choices = arena_take(job->arena, job->grid->slots);
    memcpy(choices, mesh.links, job->grid->slots);
    visit(mesh, job->origin, choices);
    if (job->pick <= MAZE_PICK_NEWEST) {
        grow_mixed(mesh, job, choices);
    } else {
        grow_in_order(mesh, job, choices);
    }
}

CPU_DISPATCH static bool carve_growing_tree(const Carving *job) {
    WITH_MESH(job->grid, grow, job);
    return true;
}

const Generator growing_tree_generator = {
    .name = "growing-tree",
    .description = "Tunable with pick, from winding rivers to straight spokes.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN | TRAIT_PICK,
    .scratch_bytes_per_slot = 13,
    .nanos_per_slot = 42,
    .carve = carve_growing_tree,
};
