/*
 * Hunt-and-kill: long winding passages, and the fewest dead ends.
 *
 * Carve to a random unvisited neighbour; when there is none, hunt from the top for the first
 * unvisited cell beside the maze, join it to the maze, and go on from there.
 */
#include "generators/generator.h"
#include "grid/mesh.h"

static ALWAYS_INLINE void hunt_and_kill(Mesh mesh, const Carving *carving) {
    uint32_t slots = carving->grid->slots;
    uint32_t passages = carving->grid->cell_count - 1;
    uint8_t *unvisited = arena_take_filled(carving->arena, slots, FLAGGED);
    /* Prey is marked in passing, and none lies before `first_prey`, so a hunt is one memchr. */
    uint8_t *is_prey = arena_take_filled(carving->arena, slots, false);
    Cell first_prey = NO_CELL;
    RandomKey key = carving->key;
    Cell cell = carving->origin;
    for (uint32_t carved = 0; carved < passages; carved++) {
        uint64_t word = random_word(key, carved);
        mesh_prefetch_around(mesh, carving->grid, cell);
        unvisited[cell] = 0;
        is_prey[cell] = false;
        unsigned choices = mesh_flagged_sides(mesh, cell, unvisited);
        if (choices == 0) {
            const uint8_t *prey = memchr(is_prey + first_prey, true, slots - first_prey);
            cell = first_prey = (Cell)(prey - is_prey);
            unsigned links = mesh.links[cell] & ALL_SIDES;
            unsigned visited = links & ~mesh_flagged_sides(mesh, cell, unvisited);
            mesh_carve(mesh, cell, random_side(mesh, visited, word));
            continue;
        }
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            Cell neighbor = mesh_neighbor(mesh, cell, side);
            unsigned is_choice = choices >> side & 1;
            is_prey[neighbor] |= (uint8_t)is_choice;
            first_prey = MIN_OF(first_prey, neighbor | (is_choice - 1));
        }
        cell = mesh_carve(mesh, cell, random_side(mesh, choices, word));
    }
}

CPU_DISPATCH static bool carve_hunt_and_kill(const Carving *carving) {
    WITH_MESH(carving->grid, hunt_and_kill, carving);
    return true;
}

static bool carve_timed(const Carving *carving) {
    hunt_and_kill(mesh_timed(carving->grid), carving);
    return true;
}

const Generator hunt_and_kill_generator = {
    .name = "hunt-and-kill",
    .description = "Long winding passages and the fewest dead ends.",
    .traits = TRAIT_ANY_GRID | TRAIT_ORIGIN,
    .scratch_bytes_per_slot = 2,
    .nanos_per_slot = 15,
    .carve = carve_hunt_and_kill,
    .carve_timed = carve_timed,
};
