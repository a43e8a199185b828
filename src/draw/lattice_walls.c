#include "draw/lattice_walls.h"

#include "grid/mesh.h"

static ALWAYS_INLINE void find_walls(Mesh mesh, const Grid *grid, uint8_t *restrict walls) {
    for (ptrdiff_t slot = grid->first, end = grid->slots; slot < end; slot++) {
        uint8_t standing = 0;
        UNROLL
        for (unsigned own = 1; own <= mesh_sides(mesh) / 2; own++) {
            ptrdiff_t earlier = slot - mesh_step(mesh, own);
            uint8_t side = (uint8_t)(1U << mesh_facing(mesh, 0, own));
            uint8_t has_cell = (mesh.links[slot] | mesh.links[earlier]) & IS_CELL;
            uint8_t is_open =
                (mesh.open[slot] & side) | (mesh.open[earlier] & (uint8_t)(1U << own));
            standing |= (uint8_t)((has_cell ? side : 0) & (is_open ? 0 : side));
        }
        walls[slot] = standing;
    }
}

/* Where filled cells end, a wall gives them the same outline as the others. */
static void outline_fills(const Grid *grid, uint8_t *walls) {
    Mesh mesh = mesh_of(grid);
    for (Cell slot = grid->first; (slot = grid_next_used(grid, slot)) != NO_CELL; slot++) {
        for (unsigned side = 0; grid->uses[slot] == USE_FILLED && side < mesh_sides(mesh); side++) {
            Cell neighbor = mesh_neighbor(mesh, slot, side);
            if (!grid_had(grid, neighbor)) {
                unsigned seen_as = neighbor < slot ? side : mesh_facing(mesh, slot, side);
                walls[MAX_OF(slot, neighbor)] |= (uint8_t)(1U << seen_as);
            }
        }
    }
}

CPU_DISPATCH static void find_lattice_walls(const Grid *grid, uint8_t *walls) {
    WITH_LATTICE(grid, find_walls, grid, walls);
}

const uint8_t *earlier_walls_of(const Grid *grid, Arena *arena) {
    uint8_t *walls = arena_take(arena, grid->slots);
    find_lattice_walls(grid, walls);
    outline_fills(grid, walls);
    return walls;
}
