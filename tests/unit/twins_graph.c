#include "twins.h"

#include <stdlib.h>
#include <string.h>

static int neighbor(const Twin *twin, int node, int side) {
    return twin->graph.nodes[node].next[side];
}

static void note(const Twin *twin, int node, int side, bool builds) {
    const Node *nodes = twin->graph.nodes;
    Diary *diary = builds ? twin->built : twin->opened;
    diary->steps[diary->count++] =
        (maze_step){nodes[node].at, nodes[neighbor(twin, node, side)].at, builds};
}

void twin_build(const Twin *twin, int node, int side) {
    note(twin, node, side, true);
}

int twin_carve(const Twin *twin, int node, int side) {
    int other = neighbor(twin, node, side);
    note(twin, node, side, false);
    twin->graph.nodes[node].open[side] = true;
    twin->graph.nodes[other].open[graph_side_towards(twin->graph, other, node)] = true;
    return other;
}

static int *new_list(const Twin *twin) {
    return calloc((size_t)twin->graph.count, sizeof(int));
}

static bool in_maze(const Twin *twin, int node) {
    return node == twin->origin || graph_degree(twin->graph, node) > 0;
}

/* A random side among those whose neighbour is, or is not, in the maze. NONE if there is none. */
static int pick_side(const Twin *twin, int node, bool inside, uint64_t word) {
    int sides[SIDES];
    uint32_t count = 0;
    for (int side = 0; side < SIDES; side++) {
        int other = neighbor(twin, node, side);
        if (other != NONE && in_maze(twin, other) == inside) {
            sides[count++] = side;
        }
    }
    return count > 0 ? sides[random_below(word, count)] : NONE;
}

typedef struct {
    uint32_t weight;
    int node, side;
} Wall;

static int by_weight(const void *left, const void *right) {
    return ((const Wall *)left)->weight < ((const Wall *)right)->weight ? -1 : 1;
}

/* Lists each wall once, from the earlier of its two cells. */
static size_t list_walls(const Twin *twin, Wall **walls) {
    *walls = calloc((size_t)twin->graph.count * SIDES, sizeof **walls);
    size_t count = 0;
    for (int node = 0; node < twin->graph.count; node++) {
        uint32_t slot = grid_cell_at(twin->grid, twin->graph.nodes[node].at);
        for (int side = 0; side < SIDES; side++) {
            if (neighbor(twin, node, side) > node) {
                uint32_t weight = random_rank(twin->key, 8 * slot + (uint32_t)side);
                (*walls)[count++] = (Wall){weight, node, side};
            }
        }
    }
    return count;
}

static int find_root(int *parent, int node) {
    for (; parent[node] != node; node = parent[node]) {
        parent[node] = parent[parent[node]];
    }
    return node;
}

void twin_kruskal(const Twin *twin) {
    Wall *walls;
    size_t count = list_walls(twin, &walls);
    qsort(walls, count, sizeof *walls, by_weight);
    int *parent = new_list(twin);
    for (int node = 0; node < twin->graph.count; node++) {
        parent[node] = node;
    }
    for (const Wall *wall = walls; wall < walls + count; wall++) {
        int near = find_root(parent, wall->node);
        int far = find_root(parent, neighbor(twin, wall->node, wall->side));
        if (near != far) {
            parent[near] = far;
            twin_carve(twin, wall->node, wall->side);
        }
    }
    free(parent);
    free(walls);
}

/* Always opens the lightest wall between the maze and the rest. */
void twin_weighted_prim(const Twin *twin) {
    Wall *walls;
    size_t count = list_walls(twin, &walls);
    for (int joined = 1; joined < twin->graph.count; joined++) {
        Wall best = {.weight = UINT32_MAX};
        for (const Wall *wall = walls; wall < walls + count; wall++) {
            int other = neighbor(twin, wall->node, wall->side);
            if (wall->weight < best.weight && in_maze(twin, wall->node) != in_maze(twin, other)) {
                best = *wall;
            }
        }
        twin_carve(twin, best.node, best.side);
    }
    free(walls);
}

void twin_backtracker(const Twin *twin) {
    int *stack = new_list(twin);
    stack[0] = twin->origin;
    uint64_t carved = 0;
    for (int top = 0; top >= 0;) {
        int side = pick_side(twin, stack[top], false, random_word(twin->key, carved));
        if (side == NONE) {
            top--;
        } else {
            stack[top + 1] = twin_carve(twin, stack[top], side);
            top++;
            carved++;
        }
    }
    free(stack);
}

/* A place in a bag, or NONE for a turn that is skipped. */
static int draw_from_bag(uint64_t word, int count) {
    int range = count < 2048 ? count : count / 64 * 64 + 63;
    int place = (int)random_index(word, (uint32_t)range);
    return place < count ? place : NONE;
}

void twin_prim(const Twin *twin) {
    int *frontier = new_list(twin);
    int *seen = new_list(twin);
    frontier[0] = twin->origin;
    seen[twin->origin] = true;
    uint64_t turn = 0;
    for (int count = 1; count > 0; turn++) {
        uint64_t word = random_word(twin->key, turn);
        int place = draw_from_bag(word, count);
        if (place == NONE) {
            continue;
        }
        int node = frontier[place];
        frontier[place] = frontier[--count];
        if (node != twin->origin) {
            twin_carve(twin, node, pick_side(twin, node, true, word));
        }
        for (int side = 0; side < SIDES; side++) {
            int other = neighbor(twin, node, side);
            if (other != NONE && !seen[other]) {
                seen[other] = true;
                frontier[count++] = other;
            }
        }
    }
    free(frontier);
    free(seen);
}

void twin_hunt_and_kill(const Twin *twin) {
    int node = twin->origin;
    for (int carved = 0; carved < twin->graph.count - 1; carved++) {
        uint64_t word = random_word(twin->key, (uint64_t)carved);
        int side = pick_side(twin, node, false, word);
        if (side != NONE) {
            node = twin_carve(twin, node, side);
            continue;
        }
        node = 0;
        while (in_maze(twin, node) || pick_side(twin, node, true, word) == NONE) {
            node++;
        }
        twin_carve(twin, node, pick_side(twin, node, true, word));
    }
}

static int place_of(const int *list, int count, int node) {
    int place = count - 1;
    while (list[place] != node) {
        place--;
    }
    return place;
}

/* `active` is in the true order. `bag` holds the same cells, for random draws. */
void twin_growing_tree(const Twin *twin) {
    int pick = twin->spec.pick == MAZE_UNSET ? 50 : twin->spec.pick;
    int *active = new_list(twin);
    int *bag = new_list(twin);
    active[0] = bag[0] = twin->origin;
    uint64_t visited = 1;
    uint64_t turn = 0;
    for (int count = 1; count > 0; turn++) {
        int node = active[pick == MAZE_PICK_MIDDLE ? count / 2 : 0];
        uint64_t side_word = random_word(twin->key, visited);
        if (pick <= MAZE_PICK_NEWEST) {
            uint64_t word = random_word(twin->key, turn);
            int drawn = draw_from_bag(word, count);
            if (drawn == NONE) {
                continue;
            }
            node = (int)random_below(word, 100) < pick ? active[count - 1] : bag[drawn];
            side_word = word * 100;
        }
        int side = pick_side(twin, node, false, side_word);
        if (side != NONE) {
            active[count] = bag[count] = twin_carve(twin, node, side);
            count++;
            visited++;
        } else {
            int place = place_of(active, count, node);
            bag[place_of(bag, count, node)] = bag[count - 1];
            count--;
            memmove(active + place, active + place + 1, (size_t)(count - place) * sizeof *active);
        }
    }
    free(active);
    free(bag);
}

typedef struct {
    uint64_t words_drawn, word;
    int rolls_left;
} Dice;

/* Rolls until a side with a neighbour comes up. */
static int roll_side(const Twin *twin, Dice *dice, int node) {
    uint32_t faces = twin->grid->side_count;
    for (;;) {
        if (dice->rolls_left == 0) {
            dice->word = random_word(twin->key, dice->words_drawn++);
            dice->rolls_left = faces == 4 ? 32 : 16;
        }
        dice->rolls_left--;
        int side = (int)random_roll(&dice->word, faces);
        if (neighbor(twin, node, side) != NONE) {
            return side;
        }
    }
}

void twin_aldous_broder(const Twin *twin) {
    Dice dice = {0};
    for (int node = twin->origin, visited = 1; visited < twin->graph.count;) {
        int side = roll_side(twin, &dice, node);
        if (!in_maze(twin, neighbor(twin, node, side))) {
            twin_carve(twin, node, side);
            visited++;
        }
        node = neighbor(twin, node, side);
    }
}

void twin_wilson(const Twin *twin) {
    Dice dice = {0};
    int *path = new_list(twin);
    for (int first = 0; first < twin->graph.count; first++) {
        dice.rolls_left = 0;
        path[0] = first;
        int last = 0;
        while (!in_maze(twin, path[last])) {
            int node = neighbor(twin, path[last], roll_side(twin, &dice, path[last]));
            /* Coming back to the path erases the loop. */
            int place = 0;
            while (place <= last && path[place] != node) {
                place++;
            }
            last = place;
            path[last] = node;
        }
        for (int i = 0; i < last; i++) {
            twin_carve(twin, path[i], graph_side_towards(twin->graph, path[i], path[i + 1]));
        }
    }
    free(path);
}
