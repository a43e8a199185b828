#include "analysis/solver.h"

#include "grid/mesh.h"

static ALWAYS_INLINE void flood(Mesh mesh, Cell start, uint32_t *distances, Cell *queue) {
    distances[start] = 0;
    queue[0] = start;
    for (size_t next = 0, count = 1; next < count; next++) {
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

CPU_DISPATCH static void flood_grid(const Grid *grid, Cell start, uint32_t *distances,
                                    Cell *queue) {
    WITH_MESH(grid, flood, start, distances, queue);
}

const uint32_t *find_distances(const Grid *grid, Cell start, Arena *arena) {
    uint32_t *distances = arena_take_filled(arena, grid->slots * sizeof *distances, 0xff);
    size_t mark = arena->used;
    flood_grid(grid, start, distances, ARENA_ARRAY(arena, Cell, grid->cell_count + 1));
    arena_rewind(arena, mark);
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
