#include "analysis/measures.h"

#include "grid/mesh.h"
#include "grid/place.h"

enum {
    DECISION_DEPTH = 10,
    SIGHT = 5, /* the solver sees this many steps into a branch, so through any shallower one */
    ZONES_ACROSS = 4
};

/* ---- Wrong turns ---- */

typedef struct {
    const Grid *grid;
    Mesh mesh;
    uint32_t *queue; /* table_entry() of a cell and its side that faces the fork */
    uint8_t *depths;
} Explorer;

/* The cells of a branch, nearest first, of which the last level begins at `furthest`. */
typedef struct {
    uint32_t count, furthest, depth;
} Listing;

static unsigned onward_sides(const Explorer *explorer, uint32_t entry) {
    return grid_passages(explorer->grid, entry >> 3) & ~(1U << (entry & 7));
}

static uint32_t entry_behind(const Explorer *explorer, Cell cell, unsigned side) {
    Mesh mesh = explorer->mesh;
    return table_entry(mesh_neighbor(mesh, cell, side), mesh_facing(mesh, cell, side));
}

static Listing list_branch(const Explorer *explorer, uint32_t entrance, uint32_t most_depth) {
    uint32_t *queue = explorer->queue;
    queue[0] = entrance;
    Listing listing = {1, 0, 1};
    for (; listing.depth < most_depth; listing.depth++) {
        uint32_t level_end = listing.count;
        for (uint32_t i = listing.furthest; i < level_end; i++) {
            for (unsigned sides = onward_sides(explorer, queue[i]); sides; sides &= sides - 1) {
                queue[listing.count++] = entry_behind(explorer, queue[i] >> 3, lowest_bit(sides));
            }
        }
        if (listing.count == level_end) {
            break;
        }
        listing.furthest = level_end;
    }
    return listing;
}

/* The cells that the solver enters in the branch just listed, once it has taken it. */
static uint32_t count_entered(const Explorer *explorer, Listing branch) {
    const uint32_t *queue = explorer->queue;
    uint8_t *depths = explorer->depths; /* up to SIGHT; then 0 for a cell that is skipped */
    for (uint32_t i = branch.count - 1; i > 0; i--) {
        Cell cell = queue[i] >> 3;
        Cell before = mesh_neighbor(explorer->mesh, cell, queue[i] & 7);
        depths[before] = (uint8_t)MAX_OF(depths[before], MIN_OF(depths[cell] + 1, SIGHT));
    }
    uint32_t entered = 1;
    for (uint32_t i = 1; i < branch.count; i++) {
        Cell cell = queue[i] >> 3;
        Cell before = mesh_neighbor(explorer->mesh, cell, queue[i] & 7);
        bool is_fork = count_bits(grid_passages(explorer->grid, before)) > 2;
        bool is_entered = depths[before] > 0 && (!is_fork || depths[cell] == SIGHT);
        depths[cell] = is_entered ? depths[cell] : 0;
        entered += is_entered;
    }
    return entered;
}

/* The squared distance to the goal from the nearest cell that lies SIGHT steps into a branch. */
static int64_t prospect(const Explorer *explorer, uint32_t entrance, Place goal) {
    Listing seen = list_branch(explorer, entrance, SIGHT);
    int64_t nearest = INT64_MAX;
    for (uint32_t i = seen.furthest; i < seen.count; i++) {
        int64_t distance =
            squared_distance(place_of(explorer->grid, explorer->queue[i] >> 3), goal);
        nearest = MIN_OF(nearest, distance);
    }
    return nearest;
}

/* One way along the solution, as seen from a cell of it. */
typedef struct {
    Cell goal;
    uint32_t steps_to_go;
    uint32_t entrance; /* of the branch that leads there */
} Way;

/* Of two branches that look alike, the solver takes the first in reading order. */
static bool is_tempted(const Explorer *explorer, Way way, uint32_t wrong_turn) {
    if (way.steps_to_go <= SIGHT) {
        return false;
    }
    Place goal = place_of(explorer->grid, way.goal);
    int64_t wrong = prospect(explorer, wrong_turn, goal);
    int64_t right = prospect(explorer, way.entrance, goal);
    return wrong < right || (wrong == right && wrong_turn < way.entrance);
}

/* Fills in the ways to the end and to the start, and returns the sides that lead elsewhere. */
static unsigned find_ways(const Explorer *explorer, Path solution, uint32_t step, Way ways[2]) {
    Cell cell = solution.cells[step];
    uint32_t last = solution.length - 1;
    ways[0] = (Way){solution.cells[last], last - step, 0};
    ways[1] = (Way){solution.cells[0], step, 0};
    unsigned wrong_turns = 0;
    for (unsigned sides = grid_passages(explorer->grid, cell); sides; sides &= sides - 1) {
        uint32_t entry = entry_behind(explorer, cell, lowest_bit(sides));
        if (step < last && entry >> 3 == solution.cells[step + 1]) {
            ways[0].entrance = entry;
        } else if (step > 0 && entry >> 3 == solution.cells[step - 1]) {
            ways[1].entrance = entry;
        } else {
            wrong_turns |= 1U << lowest_bit(sides);
        }
    }
    return wrong_turns;
}

/* A solver explores the whole of each wrong turn that it prefers, in whatever order. */
static void measure_wrong_turns(const Explorer *explorer, Path solution, Measures *measures) {
    uint32_t wasted[2] = {0, 0};
    for (uint32_t step = 0; step < solution.length; step++) {
        Way ways[2];
        for (unsigned sides = find_ways(explorer, solution, step, ways); sides;
             sides &= sides - 1) {
            uint32_t entrance = entry_behind(explorer, solution.cells[step], lowest_bit(sides));
            Listing branch = list_branch(explorer, entrance, UINT32_MAX);
            measures->decisions += branch.depth >= DECISION_DEPTH && ways[0].steps_to_go > 0;
            if (branch.depth < SIGHT) {
                continue;
            }
            uint32_t entered = count_entered(explorer, branch);
            wasted[0] += is_tempted(explorer, ways[0], entrance) ? entered : 0;
            wasted[1] += is_tempted(explorer, ways[1], entrance) ? entered : 0;
        }
    }
    measures->wasted_cells = MIN_OF(wasted[0], wasted[1]);
}

/* ---- Zones ---- */

/* Where the second, third and fourth zones begin, across and down. */
typedef struct {
    Place from[ZONES_ACROSS - 1];
} Zones;

/* Over the places of the whole grid, masked or not, and one unit more. */
static Zones lay_zones(const Grid *grid) {
    Place least = {INT32_MAX, INT32_MAX};
    Place most = {INT32_MIN, INT32_MIN};
    for (int32_t y = 0; y < grid->rows; y++) {
        for (int32_t x = 0, length = grid_row(grid, y).length; x < length; x++) {
            Place place = grid->shape->place(grid, (Position){x, y});
            least = (Place){MIN_OF(least.x, place.x), MIN_OF(least.y, place.y)};
            most = (Place){MAX_OF(most.x, place.x), MAX_OF(most.y, place.y)};
        }
    }
    Place span = {most.x - least.x + PLACE_UNIT, most.y - least.y + PLACE_UNIT};
    Zones zones;
    for (int32_t i = 1; i < ZONES_ACROSS; i++) {
        zones.from[i - 1] = (Place){least.x + (i * span.x + ZONES_ACROSS - 1) / ZONES_ACROSS,
                                    least.y + (i * span.y + ZONES_ACROSS - 1) / ZONES_ACROSS};
    }
    return zones;
}

static unsigned zone_bit(const Zones *zones, Place place) {
    unsigned zone = 0;
    for (size_t i = 0; i < COUNT_OF(zones->from); i++) {
        zone += place.x >= zones->from[i].x ? 1 : 0;
        zone += place.y >= zones->from[i].y ? ZONES_ACROSS : 0;
    }
    return 1U << zone;
}

static void measure_spread(const Grid *grid, Path solution, Measures *measures) {
    Zones zones = lay_zones(grid);
    unsigned filled = 0;
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        for (int32_t x = 0; x < row.length; x++) {
            if (grid_has(grid, row.first + (Cell)x)) {
                filled |= zone_bit(&zones, grid->shape->place(grid, (Position){x, y}));
            }
        }
    }
    unsigned visited = 0;
    for (uint32_t step = 0; step < solution.length; step++) {
        visited |= zone_bit(&zones, place_of(grid, solution.cells[step]));
    }
    measures->zones = count_bits(filled);
    measures->visited_zones = count_bits(visited);
}

Measures measure_puzzle(const Grid *grid, Path solution, Arena *arena) {
    size_t mark = arena->used;
    Explorer explorer = {.grid = grid, .mesh = mesh_of(grid)};
    explorer.queue = ARENA_ARRAY(arena, uint32_t, grid->cell_count);
    explorer.depths = arena_take_filled(arena, grid->slots, 1);
    Measures measures = {0};
    measure_wrong_turns(&explorer, solution, &measures);
    measure_spread(grid, solution, &measures);
    arena_rewind(arena, mark);
    return measures;
}
