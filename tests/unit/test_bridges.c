/* Bridges, held against a plain search of every pair of pieces. */
#include "base/random.h"
#include "graph.h"
#include "grid/bitmaps/packed.h"
#include "maze/finished.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_SIDE = 24,
    MOST_CELLS = MOST_SIDE * MOST_SIDE
};

/* A pixel for each cell of an unmasked lattice. */
typedef struct {
    Graph lattice;
    bool ink[MOST_CELLS];
    int steps[MOST_CELLS][MOST_CELLS];
} Sample;

static void measure_steps(Sample *sample) {
    Graph lattice = sample->lattice;
    for (Node *node = lattice.nodes; node < lattice.nodes + lattice.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            node->open[side] = node->next[side] != NONE;
        }
    }
    for (int from = 0; from < lattice.count; from++) {
        int *steps = graph_distances(lattice, from);
        memcpy(sample->steps[from], steps, (size_t)lattice.count * sizeof *steps);
        free(steps);
    }
}

typedef struct {
    int bridges, cells, longest;
} Tree;

/* Prim's algorithm over the inked cells, where a link costs the cells that lie between. */
static Tree least_tree(const Sample *sample) {
    int count = sample->lattice.count;
    int cost[MOST_CELLS];
    bool is_done[MOST_CELLS] = {false};
    int next = NONE;
    for (int i = 0; i < count; i++) {
        cost[i] = INT_MAX;
        next = sample->ink[i] ? i : next;
    }
    Tree tree = {0};
    for (int joined = next; joined != NONE; joined = next) {
        is_done[joined] = true;
        next = NONE;
        for (int i = 0; i < count; i++) {
            cost[i] = MIN_OF(cost[i], sample->steps[joined][i] - 1);
            if (sample->ink[i] && !is_done[i] && (next == NONE || cost[i] < cost[next])) {
                next = i;
            }
        }
        if (next != NONE && cost[next] > 0) {
            tree =
                (Tree){tree.bridges + 1, tree.cells + cost[next], MAX_OF(tree.longest, cost[next])};
        }
    }
    return tree;
}

/* From a few lone cells to most of the grid. */
static int scatter(Sample *sample, RandomKey key) {
    int count = sample->lattice.count;
    memset(sample->ink, 0, sizeof sample->ink);
    uint32_t drops = 2 + (random_index(random_word(key, 0), 2 * (uint32_t)count) >> key % 10);
    int inked = 0;
    for (uint32_t i = 1; i <= drops; i++) {
        bool *pixel = &sample->ink[random_index(random_word(key, i), (uint32_t)count)];
        inked += !*pixel;
        *pixel = true;
    }
    return inked;
}

static void expect_shortest_bridges(Sample *sample, const char *shape, RandomKey key) {
    Graph lattice = sample->lattice;
    int inked = scatter(sample, key);
    Buffer mask = {0};
    packed_write(sample->ink, lattice.width, lattice.rows, &mask);
    maze *made = make("shape=%s w=%d h=%d ends=random seed=%u mask=%s", shape, lattice.width,
                      lattice.rows, (unsigned)key, buffer_string(&mask));
    buffer_release(&mask);
    Tree tree = least_tree(sample);
    EXPECT((int)made->bridges == tree.bridges);
    Graph graph = graph_take(made);
    for (int i = 0; i < lattice.count; i++) {
        EXPECT(!sample->ink[i] || graph_node(graph, lattice.nodes[i].at) != NONE);
    }
    /* Bridges may share cells. A single one meets both bounds. */
    EXPECT(graph.count - inked <= tree.cells && graph.count - inked >= tree.longest);
    EXPECT(graph_is_perfect(graph) && graph_gaps(graph) == 2 && graph_opens_outwards(graph));
    graph_free(graph);
}

static void bridges_are_a_least_tree_and_leave_a_sound_maze(void **state) {
    (void)state;
    static const int sizes[][2] = {{2, 17}, {19, 1}, {7, 6}, {13, 16}, {MOST_SIDE, MOST_SIDE}};
    static Sample sample;
    FOR_EACH(shape, lattices) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            sample.lattice =
                graph_take(make("shape=%s w=%d h=%d", shape, sizes[i][0], sizes[i][1]));
            measure_steps(&sample);
            for (unsigned trial = 0; trial < 150; trial++) {
                expect_shortest_bridges(&sample, shape, random_word(i, trial));
            }
            graph_free(sample.lattice);
        }
    }
}

static void of_equal_bridges_the_lowest_is_laid(void **state) {
    (void)state;
    maze *made = make("mask=1001,1001,1001 w=4 h=3");
    EXPECT(maze_measure(made).cells == 8 && maze_walls(made, 1, 2) >= 0);
    maze_free(made);
}

/* Any work for each pair of pieces would take hours here. */
static void half_a_million_pieces_are_joined(void **state) {
    (void)state;
    const size_t side = 1000;
    bool *ink = malloc(side * side);
    for (size_t i = 0; i < side * side; i++) {
        ink[i] = (i / side + i % side) % 2;
    }
    Buffer url = {0};
    buffer_text(&url, "mask=");
    packed_write(ink, (int32_t)side, (int32_t)side, &url);
    free(ink);
    maze *made = maze_new();
    maze_error error;
    assert_true(maze_generate_url(made, buffer_string(&url), 0, &error));
    assert_int_equal(made->bridges, side * side / 2 - 1);
    buffer_release(&url);
    maze_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bridges_are_a_least_tree_and_leave_a_sound_maze),
        cmocka_unit_test(of_equal_bridges_the_lowest_is_laid),
        cmocka_unit_test(half_a_million_pieces_are_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
