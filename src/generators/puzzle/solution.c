/* The solution is a backtracker's walk, like the false paths, so that it looks no different. */
#include "generators/puzzle/districts.h"

/* A hairpin takes three or five steps to come back beside itself. Those belong to the texture. */
enum {
    SHORTEST_DETOUR = 6
};

static void unvisit_all(const Design *design) {
    memset(design->unvisited, FLAGGED, design->carving->grid->slots);
}

/*
 * Walks from start to end, through the districts in the route's order. It cannot fail: a district
 * is connected, and the walk backs out of no cell that has a way into the next.
 */
static void follow_route(Design *design, Districts districts, const uint32_t *next, RandomKey key) {
    Cell cell = design->carving->start;
    unvisit_all(design);
    design->unvisited[cell] = 0;
    uint32_t lingered = 0;
    for (uint64_t turn = 0; cell != design->carving->end && !design_stops(design); turn++) {
        uint32_t district = districts.of_cell[cell];
        unsigned within = 0;
        unsigned onward = 0;
        for (unsigned sides = unvisited_sides(design, cell); sides; sides &= sides - 1) {
            unsigned side = lowest_bit(sides);
            uint32_t other = districts.of_cell[mesh_neighbor(design->mesh, cell, side)];
            within |= (unsigned)(other == district) << side;
            onward |= (unsigned)(other == next[district]) << side;
        }
        if (onward && (!within || lingered >= design->level->linger)) {
            cell = step_on(design, cell, onward, random_word(key, turn));
            lingered = 0;
        } else if (within) {
            cell = step_on(design, cell, within, random_word(key, turn));
            lingered++;
        } else {
            cell = step_back(design, cell);
        }
    }
}

/* Where the walk comes back beside itself, it goes straight there. That leaves room to go wrong. */
static void cut_detours(const Design *design) {
    const Carving *carving = design->carving;
    uint32_t *to_go = arena_take_filled(carving->arena, carving->grid->slots * sizeof *to_go, 0);
    for (Cell cell = carving->end; cell != carving->start; cell = step_back(design, cell)) {
        to_go[step_back(design, cell)] = to_go[cell] + 1;
    }
    for (Cell cell = carving->end; cell != carving->start; cell = step_back(design, cell)) {
        uint32_t furthest = to_go[cell] + SHORTEST_DETOUR - 1;
        for (unsigned sides = design->mesh.links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            uint32_t there = to_go[mesh_neighbor(design->mesh, cell, lowest_bit(sides))];
            if (there > furthest && there <= to_go[cell] + design->district_cells) {
                furthest = there;
                design->back[cell] = (uint8_t)lowest_bit(sides);
            }
        }
    }
}

/* Leaves the way from the end to the start in `back`. */
static void find_way(Design *design, RandomKey key) {
    const Carving *carving = design->carving;
    size_t mark = carving->arena->used;
    Districts districts = draw_districts(design, random_word(key, 0));
    const uint32_t *route = plan_route(design, districts, random_word(key, 1));
    follow_route(design, districts, route, random_word(key, 2));
    arena_rewind(carving->arena, mark);
    if (design->level->is_taut && !design->is_cancelled) {
        cut_detours(design);
        arena_rewind(carving->arena, mark);
    }
}

Path lay_solution(Design *design, RandomKey key) {
    const Carving *carving = design->carving;
    if (carving->start != carving->end) {
        find_way(design, key);
    }
    if (design->is_cancelled) {
        return (Path){0};
    }
    uint32_t length = 1;
    for (Cell cell = carving->end; cell != carving->start; cell = step_back(design, cell)) {
        length++;
    }
    Cell *cells = ARENA_ARRAY(carving->arena, Cell, length);
    cells[length - 1] = carving->end;
    for (uint32_t i = length - 1; i > 0; i--) {
        cells[i - 1] = step_back(design, cells[i]);
    }
    unvisit_all(design);
    design->unvisited[carving->start] = 0;
    for (uint32_t i = 1; i < length; i++) {
        design->unvisited[cells[i]] = 0;
        open_way_to(design, cells[i]);
    }
    return (Path){.cells = cells, .length = length};
}
