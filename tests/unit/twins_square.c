#include "twins.h"

#include <stdlib.h>

/* Each 64 columns have `words` words of the row's sequence. This is the one at `offset`. */
static uint64_t row_word(const Twin *twin, int x, int y, int words, int offset) {
    int counter = x / 64 * words + offset;
    return random_word(random_word(twin->key, (uint64_t)y), (uint64_t)counter);
}

static bool coin(const Twin *twin, int x, int y, int words, int offset) {
    return row_word(twin, x, y, words, offset) >> (x % 64) & 1;
}

static void carve_at(const Twin *twin, int x, int y, int side) {
    twin_carve(twin, y * twin->graph.width + x, side);
}

void twin_sidewinder(const Twin *twin) {
    int width = twin->graph.width;
    for (int y = 0; y < twin->graph.rows; y++) {
        uint64_t dice = 0;
        for (int x = 0, run_start = 0; x < width; x++) {
            dice = x % 64 == 0 ? row_word(twin, x, y, 2, 1) : dice;
            if (x < width - 1 && (y == 0 || coin(twin, x, y, 2, 0))) {
                carve_at(twin, x, y, EAST);
            } else if (y > 0) {
                int door = run_start + (int)random_roll(&dice, (uint32_t)(x + 1 - run_start));
                carve_at(twin, door, y, NORTH);
                run_start = x + 1;
            }
        }
    }
}

void twin_binary_tree(const Twin *twin) {
    maze_bias bias = twin->spec.bias;
    int sideways = bias == MAZE_BIAS_NW || bias == MAZE_BIAS_SW ? WEST : EAST;
    int vertical = bias == MAZE_BIAS_SE || bias == MAZE_BIAS_SW ? SOUTH : NORTH;
    for (int i = 0; i < twin->graph.count; i++) {
        const Node *node = &twin->graph.nodes[i];
        int wall_x = node->at.x - (sideways == WEST);
        bool has_vertical = node->next[vertical] != NONE;
        if (node->next[sideways] != NONE &&
            (!has_vertical || coin(twin, wall_x, node->at.y, 1, 0))) {
            twin_carve(twin, i, sideways);
        } else if (has_vertical) {
            twin_carve(twin, i, vertical);
        }
    }
}

/* Moves every member of one set to another, and returns how many there were. */
static int rename_set(int *sets, int width, int from, int to) {
    int members = 0;
    for (int x = 0; x < width; x++) {
        if (sets[x] == from) {
            sets[x] = to;
            members++;
        }
    }
    return members;
}

void twin_eller(const Twin *twin) {
    int width = twin->graph.width;
    int *sets = calloc((size_t)width, sizeof *sets);
    int unused_name = 0;
    for (int x = 0; x < width; x++) {
        sets[x] = unused_name++;
    }
    for (int y = 0; y < twin->graph.rows; y++) {
        bool is_bottom = y == twin->graph.rows - 1;
        for (int x = 0; x < width - 1; x++) {
            if (sets[x] != sets[x + 1] && (is_bottom || coin(twin, x, y, 2, 0))) {
                rename_set(sets, width, sets[x + 1], sets[x]);
                carve_at(twin, x, y, EAST);
            }
        }
        for (int x = 0; x < width && !is_bottom; x++) {
            bool has_company = rename_set(sets, width, sets[x], sets[x]) > 1;
            if (has_company && coin(twin, x, y, 2, 1)) {
                sets[x] = unused_name++;
            } else {
                carve_at(twin, x, y, SOUTH);
            }
        }
    }
    free(sets);
}

/* Along one side of the cells from x, y on, but for the door. */
static void build_wall(const Twin *twin, int x, int y, int side, int length, int door) {
    int step = side == EAST ? twin->graph.width : 1;
    for (int i = 0; i < length; i++) {
        if (i != door) {
            twin_build(twin, y * twin->graph.width + x + i * step, side);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): the textbook's form, on small grids
static void divide(const Twin *twin, int x, int y, int width, int height) {
    if (width == 1 || height == 1) {
        for (int i = 1; i < width * height; i++) {
            carve_at(twin, x + i % width, y + i / width, width > 1 ? WEST : NORTH);
        }
        return;
    }
    uint64_t corner = grid_cell_at(twin->grid, (Position){x, y});
    uint64_t word = random_word(twin->key, (uint64_t)height << 48 | (uint64_t)width << 32 | corner);
    int wall = 1 + (int)random_below(word >> 32, (uint32_t)MAX_OF(width, height) - 1);
    int door = (int)random_below(word, (uint32_t)MIN_OF(width, height));
    if (width > height || (width == height && word % 2 == 1)) {
        build_wall(twin, x + wall - 1, y, EAST, height, door);
        carve_at(twin, x + wall, y + door, WEST);
        divide(twin, x, y, wall, height);
        divide(twin, x + wall, y, width - wall, height);
    } else {
        build_wall(twin, x, y + wall - 1, SOUTH, width, door);
        carve_at(twin, x + door, y + wall, NORTH);
        divide(twin, x, y, width, wall);
        divide(twin, x, y + wall, width, height - wall);
    }
}

void twin_division(const Twin *twin) {
    divide(twin, 0, 0, twin->graph.width, twin->graph.rows);
}
