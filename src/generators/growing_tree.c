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

static ALWAYS_INLINE uint32_t redirect(uint32_t link, uint32_t from, uint32_t to) {
    return link == from ? to : link;
}

/*
 * The last of the bag fills the gap. Returns the place of the newest cell. Nothing is read back
 * from the bag, since a load that might meet a store must wait for it.
 */
static ALWAYS_INLINE uint32_t retire(Active *bag, uint32_t place, uint32_t last, uint32_t newest) {
    Active retired = bag[place];
    Active moved = bag[last];
    bag[retired.older].newer = retired.newer;
    bag[retired.newer].older = retired.older;
    moved.older = redirect(moved.older, place, retired.older);
    moved.newer = redirect(moved.newer, place, retired.newer);
    newest = redirect(redirect(newest, place, retired.older), last, place);
    if (place != last) {
        put_in_order(bag, place, moved);
    }
    return newest;
}

/* Newest or random. */
static ALWAYS_INLINE void grow_mixed(Mesh mesh, const Carving *carving, uint8_t *choices) {
    uint32_t cell_count = carving->grid->cell_count;
    Active *bag = ARENA_ARRAY(carving->arena, Active, cell_count + 1);
    uint32_t active = 1;
    uint32_t newest = 1;
    Cell newest_cell = carving->origin;
    put_in_order(bag, newest, (Active){newest_cell, 0, 0});
    RandomWords words = random_words(carving->key);
    uint32_t percent_newest = (uint32_t)carving->pick;
    for (uint32_t unvisited = cell_count - 1; unvisited > 0;) {
        uint64_t word = random_draw(&words);
        uint32_t takes_drawn = -(uint32_t)(random_below(word, 100) >= percent_newest);
        uint32_t drawn = 1 + random_index(word, active);
        if (!LIKELY(active < LARGE_BAG)) {
            drawn = 1 + large_bag_draw(word, active);
            if (drawn > active) {
                continue;
            }
            __builtin_prefetch(&choices[bag[1 + large_bag_foresee(words, 1, active)].cell]);
            __builtin_prefetch(&bag[1 + large_bag_foresee(words, 6, active)]);
        }
        Cell cell = choose(takes_drawn, bag[drawn].cell, newest_cell);
        if (choices[cell] & ALL_SIDES) {
            /* Multiplying leaves the part of the word that the percentage did not use. */
            newest_cell = extend(mesh, cell, choices, word * 100);
            put_in_order(bag, ++active, (Active){newest_cell, newest, 0});
            newest = active;
            unvisited--;
        } else {
            newest = retire(bag, choose(takes_drawn, drawn, newest), active--, newest);
            newest_cell = bag[newest].cell;
        }
    }
}

/*
 * Oldest or middle. The active cells, in order, are [0, older) and then [picked, end) of one
 * array. The gap between stays just before the cell to pick, so that retiring it moves nothing.
 */
static ALWAYS_INLINE void grow_in_order(Mesh mesh, const Carving *carving, uint8_t *choices) {
    uint32_t cell_count = carving->grid->cell_count;
    Cell *cells = ARENA_ARRAY(carving->arena, Cell, cell_count);
    cells[0] = carving->origin;
    uint32_t older = 0;
    uint32_t picked = 0;
    bool picks_middle = carving->pick == MAZE_PICK_MIDDLE;
    RandomKey key = carving->key;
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

static ALWAYS_INLINE void grow(Mesh mesh, const Carving *carving) {
    uint8_t *choices = arena_take(carving->arena, carving->grid->slots);
    memcpy(choices, mesh.links, carving->grid->slots);
    visit(mesh, carving->origin, choices);
    if (carving->pick <= MAZE_PICK_NEWEST) {
        grow_mixed(mesh, carving, choices);
    } else {
        grow_in_order(mesh, carving, choices);
    }
}

CPU_DISPATCH static bool carve_growing_tree(const Carving *carving) {
    WITH_MESH(carving->grid, grow, carving);
    return true;
}

static bool carve_timed(const Carving *carving) {
    grow(mesh_timed(carving->grid), carving);
    return true;
}

const Generator growing_tree_generator = {
    .name = "growing-tree",
    .description = "Tunable with pick, from winding rivers to straight spokes.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN | TRAIT_PICK,
    .scratch_bytes_per_slot = 13,
    .nanos_per_slot = 42,
    .carve = carve_growing_tree,
    .carve_timed = carve_timed,
};
