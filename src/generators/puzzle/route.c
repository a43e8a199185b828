/* A backtracker finds some route over the districts. Then it takes in those that it missed. */
#include "generators/puzzle/districts.h"

typedef struct {
    Design *design;
    Districts districts;
    uint32_t *next;    /* on the route */
    uint32_t *stack;   /* of districts */
    uint8_t *is_taken; /* it has been put on the stack */

    /* The neighbours of one district. */
    uint32_t *neighbors;
    uint32_t neighbor_count;
    uint8_t *is_neighbor;
} Planner;

/* The district counts as its own neighbour. */
static void list_neighbors(Planner *planner, uint32_t district) {
    uint32_t *neighbors = planner->neighbors;
    uint8_t *is_neighbor = planner->is_neighbor;
    for (uint32_t i = 0; i < planner->neighbor_count; i++) {
        is_neighbor[neighbors[i]] = false;
    }
    Mesh mesh = planner->design->mesh;
    Districts all = planner->districts;
    uint32_t count = 0;
    for (Cell cell = all.first_cell[district]; cell != NO_CELL; cell = all.next_cell[cell]) {
        for (unsigned sides = mesh.links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            uint32_t other = all.of_cell[mesh_neighbor(mesh, cell, lowest_bit(sides))];
            neighbors[count] = other;
            count += !is_neighbor[other];
            is_neighbor[other] = true;
        }
    }
    planner->neighbor_count = count;
}

/* One of the listed neighbours that pass a test, each as likely as another. Or NO_DISTRICT. */
static ALWAYS_INLINE uint32_t pick_neighbor(const Planner *planner, RandomKey key,
                                            bool (*will_do)(const Planner *, uint32_t)) {
    uint32_t picked = NO_DISTRICT;
    uint64_t highest = 0;
    for (uint32_t i = 0; i < planner->neighbor_count; i++) {
        uint32_t district = planner->neighbors[i];
        uint64_t lot = will_do(planner, district) ? random_word(key, district) | 1 : 0;
        if (lot > highest) {
            highest = lot;
            picked = district;
        }
    }
    return picked;
}

static bool is_unexplored(const Planner *planner, uint32_t district) {
    return !planner->is_taken[district] && district != END_DISTRICT;
}

/* Enters the end's district only when there is nowhere else to go. */
static void find_route(Planner *planner, RandomKey key) {
    uint32_t *stack = planner->stack;
    uint32_t depth = 0;
    stack[0] = START_DISTRICT;
    for (uint64_t turn = 0; stack[depth] != END_DISTRICT; turn++) {
        if (design_stops(planner->design)) {
            return;
        }
        planner->is_taken[stack[depth]] = true;
        list_neighbors(planner, stack[depth]);
        uint32_t onward = pick_neighbor(planner, random_word(key, turn), is_unexplored);
        if (onward != NO_DISTRICT) {
            stack[++depth] = onward;
        } else if (planner->is_neighbor[END_DISTRICT]) {
            stack[++depth] = END_DISTRICT;
        } else {
            depth--;
        }
    }
    for (uint32_t i = 0; i < depth; i++) {
        planner->next[stack[i]] = stack[i + 1];
    }
}

static bool leads_to_neighbor(const Planner *planner, uint32_t district) {
    uint32_t next = planner->next[district];
    return next != NO_DISTRICT && planner->is_neighbor[next];
}

static void wait_to_join(Planner *planner, uint32_t district, uint32_t *waiting) {
    if (planner->next[district] == NO_DISTRICT && is_unexplored(planner, district)) {
        planner->is_taken[district] = true;
        planner->stack[(*waiting)++] = district;
    }
}

/* A district joins between two of its neighbours that follow each other on the route. */
static void widen_route(Planner *planner, RandomKey key) {
    uint32_t waiting = 0;
    memset(planner->is_taken, false, planner->districts.count);
    for (uint32_t district = 0; district < planner->districts.count; district++) {
        wait_to_join(planner, district, &waiting);
    }
    while (waiting > 0 && !design_stops(planner->design)) {
        uint32_t district = planner->stack[--waiting];
        planner->is_taken[district] = false;
        list_neighbors(planner, district);
        uint32_t before = pick_neighbor(planner, random_word(key, district), leads_to_neighbor);
        if (before == NO_DISTRICT) {
            continue;
        }
        planner->next[district] = planner->next[before];
        planner->next[before] = district;
        for (uint32_t i = 0; i < planner->neighbor_count; i++) {
            wait_to_join(planner, planner->neighbors[i], &waiting);
        }
    }
}

const uint32_t *plan_route(Design *design, Districts districts, RandomKey key) {
    Arena *arena = design->carving->arena;
    Planner planner = {.design = design, .districts = districts};
    planner.next = arena_take_filled(arena, districts.count * sizeof(uint32_t), 0xff);
    size_t mark = arena->used;
    planner.stack = ARENA_ARRAY(arena, uint32_t, districts.count);
    planner.is_taken = arena_take_filled(arena, districts.count, false);
    planner.neighbors = ARENA_ARRAY(arena, uint32_t, districts.count + 1);
    planner.is_neighbor = arena_take_filled(arena, districts.count, false);
    find_route(&planner, random_word(key, 0));
    widen_route(&planner, random_word(key, 1));
    arena_rewind(arena, mark);
    return planner.next;
}
