#include "analysis/solver.h"

#include "grid/mesh.h"

static ALWAYS_INLINE void flood(Mesh mesh, Cell start, Cell goal, uint32_t *distances,
                                Cell *queue) {
    distances[start] = 0;
    queue[0] = start;
    for (size_t next = 0, count = 1; next < count && queue[next] != goal; next++) {
        Cell cell = queue[next];
        uint32_t onward = distances[cell] + 1;
        unsigned passages = mesh.open[cell] & mesh.links[cell];
        /* Every side is treated alike, because a branch on a wall would be a coin toss. */
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            Cell neighbor = mesh_neighbor(mesh, cell, side);
            uint32_t offered = onward | ((passages >> side & 1) - 1);
            uint32_t known = distances[neighbor];
            distances[neighbor] = MIN_OF(known, offered);
            queue[count] = neighbor;
            count += offered < known;
        }
    }
}

/* Stops at `goal`, unless that is NO_CELL. */
CPU_DISPATCH static void search(const Grid *grid, Cell start, Cell goal, uint32_t *distances,
                                Arena *arena) {
    size_t mark = arena->used;
    Cell *queue = ARENA_ARRAY(arena, Cell, grid->cell_count + 1);
    WITH_MESH(grid, flood, start, goal, distances, queue);
    arena_rewind(arena, mark);
}

static uint32_t *take_distances(const Grid *grid, Arena *arena) {
    return arena_take_filled(arena, grid->slots * sizeof(uint32_t), 0xff);
}

const uint32_t *find_distances(const Grid *grid, Cell start, Arena *arena) {
    uint32_t *distances = take_distances(grid, arena);
    search(grid, start, NO_CELL, distances, arena);
    return distances;
}

Cell find_furthest(const Grid *grid, const uint32_t *distances) {
    uint32_t longest = 0;
    for (size_t slot = grid->first, end = grid->end; slot < end; slot++) {
        longest = MAX_OF(longest, distances[slot] + 1); /* UNREACHED wraps round to 0 */
    }
    Cell furthest = grid->first;
    while (distances[furthest] != longest - 1) {
        furthest++;
    }
    return furthest;
}

static ALWAYS_INLINE void walk_back(Mesh mesh, const uint32_t *distances, Cell cell, Cell *path,
                                    uint8_t *sides) {
    for (uint32_t distance = distances[cell]; distance > 0; distance--) {
        path[distance] = cell;
        unsigned nearer = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            nearer |= (unsigned)(distances[mesh_neighbor(mesh, cell, side)] < distance) << side;
        }
        unsigned back = lowest_bit(nearer & mesh.open[cell] & mesh.links[cell]);
        sides[distance - 1] = (uint8_t)mesh_facing(mesh, cell, back);
        cell = mesh_neighbor(mesh, cell, back);
    }
    path[0] = cell;
}

Path find_path(const Grid *grid, const uint32_t *distances, Cell end, Arena *arena) {
    uint32_t length = distances[end] + 1;
    Cell *cells = ARENA_ARRAY(arena, Cell, length);
    uint8_t *sides = arena_take(arena, length - 1);
    WITH_MESH(grid, walk_back, distances, end, cells, sides);
    return (Path){cells, sides, length};
}

/* ---- The path alone ---- */

enum {
    TRIMS = 12 /* each costs a hundredth of a search, and later ones save less than that */
};

/* Copies the passages of all cells but the dead ends. On a lattice this vectorises. */
static ALWAYS_INLINE void trim(Mesh mesh, const Grid *grid, uint8_t *restrict trimmed) {
    for (ptrdiff_t cell = grid->first, end = grid_round_end(grid); cell < end; cell++) {
        uint8_t sides = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            uint8_t theirs = mesh.open[cell + mesh_step(mesh, side)];
            uint8_t facing = (uint8_t)(1U << mesh_facing(mesh, 0, side));
            sides |= (uint8_t)(theirs & facing ? 1U << side : 0);
        }
        uint8_t beyond_one = sides & (uint8_t)(sides - 1);
        trimmed[cell] = beyond_one ? sides : 0;
    }
}

/* No shortest path enters a dead end, so the search may do without their last cells. */
CPU_DISPATCH static Grid trim_dead_ends(const Grid *whole, Cell start, Cell end, Arena *arena) {
    uint8_t *copies[] = {arena_take_filled(arena, whole->slots, 0),
                         arena_take_filled(arena, whole->slots, 0)};
    Grid grid = *whole;
    KEEP_ROLLED
    for (unsigned i = 0; i < TRIMS; i++) {
        uint8_t *trimmed = copies[i % 2];
        WITH_LATTICE(&grid, trim, &grid, trimmed);
        trimmed[start] = whole->open[start];
        trimmed[end] = whole->open[end];
        grid.open = trimmed;
    }
    return grid;
}

Path find_path_alone(const Grid *grid, Cell start, Cell end, Arena *arena) {
    uint32_t *distances = take_distances(grid, arena);
    size_t mark = arena->used;
    Grid searched =
        grid->topology == NEIGHBOR_TABLE ? *grid : trim_dead_ends(grid, start, end, arena);
    search(&searched, start, end, distances, arena);
    arena_rewind(arena, mark);
    return find_path(grid, distances, end, arena);
}
