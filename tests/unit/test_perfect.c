/* Every maze is connected, has no loop, is closed all round, and agrees with itself on each wall.
 */
#include "graph.h"

#include <string.h>

static void expect_perfect(maze *made) {
    maze_stats stats = maze_measure(made);
    Graph graph = graph_take(made);
    EXPECT(graph_is_perfect(graph));
    EXPECT(graph_gaps(graph) == 0);
    EXPECT((int)stats.cells == graph.count);
    graph_free(graph);
}

static void expect_perfect_at(const char *variant, const char *shape, int width, int height,
                              int seeds) {
    if (strcmp(shape, "triangle") == 0 && width == 1 && height > 2) {
        EXPECT(strstr(refusal("%s shape=triangle w=1 h=%d", variant, height).message, "w=2"));
        return;
    }
    for (int seed = 0; seed < seeds; seed++) {
        expect_perfect(make("%s shape=%s w=%d h=%d seed=%d", variant, shape, width, height, seed));
    }
}

static const char *const *variants_for(const char *shape) {
    return strcmp(shape, "square") == 0 ? every_variant : graph_variants;
}

static void at_every_small_size(void **state) {
    (void)state;
    FOR_EACH(shape, shapes) {
        FOR_EACH(variant, variants_for(shape)) {
            for (int size = 0; size < 6 * 6; size++) {
                expect_perfect_at(variant, shape, 1 + size % 6, 1 + size / 6, 12);
            }
        }
    }
}

static void at_thin_and_awkward_sizes(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 200}, {200, 1}, {2, 150}, {150, 2}, {7, 9},
                                   {8, 9},   {14, 13}, {15, 15}, {16, 11}, {63, 7},
                                   {64, 7},  {65, 7},  {128, 5}, {129, 5}, {49, 51}};
    FOR_EACH(shape, shapes) {
        FOR_EACH(variant, variants_for(shape)) {
            for (size_t i = 0; i < COUNT_OF(sizes); i++) {
                expect_perfect_at(variant, shape, sizes[i][0], sizes[i][1], 3);
            }
        }
    }
}

static void at_large_sizes(void **state) {
    (void)state;
    FOR_EACH(shape, shapes) {
        FOR_EACH(variant, variants_for(shape)) {
            expect_perfect_at(variant, shape, 151, 140, 1);
        }
    }
    FOR_EACH(variant, every_variant) {
        /* A random walk takes the square of a corridor's length. */
        int length = strstr(variant, "aldous") || strstr(variant, "wilson") ? 1000 : MAZE_MAX_SIDE;
        expect_perfect_at(variant, "square", length, 3, 1);
        expect_perfect_at(variant, "square", 1, length, 1);
    }
    expect_perfect(make("algo=kruskal size=1000"));
}

static void under_every_mask(void **state) {
    (void)state;
    static const char *const masks[] = {"heart",   "star",        "disc", "ring",
                                        "diamond", "111,101,111", NULL};
    static const int sizes[][2] = {{5, 5}, {6, 5}, {9, 12}, {20, 20}, {41, 23}};
    FOR_EACH(shape, lattices) {
        FOR_EACH(variant, graph_variants) {
            FOR_EACH(mask, masks) {
                for (size_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
                    expect_perfect(make("%s shape=%s mask=%s w=%d h=%d seed=%zu", variant, shape,
                                        mask, sizes[i / 3][0], sizes[i / 3][1], i));
                }
            }
        }
    }
    FOR_EACH(variant, graph_variants) {
        expect_perfect(make("%s size=3 mask=000,010,000", variant));
    }
}

static void from_every_origin(void **state) {
    (void)state;
    static const char *const algorithms[] = {"backtracker", "prim", "hunt-and-kill", "growing-tree",
                                             NULL};
    FOR_EACH(shape, shapes) {
        Graph grid = graph_take(make("shape=%s w=6 h=5", shape));
        FOR_EACH(algorithm, algorithms) {
            for (int node = 0; node < grid.count; node++) {
                maze_position at = grid.nodes[node].at;
                expect_perfect(
                    make("algo=%s shape=%s w=6 h=5 origin=%d,%d", algorithm, shape, at.x, at.y));
            }
        }
        graph_free(grid);
    }
}

static void the_variants_cover_every_algorithm(void **state) {
    (void)state;
    for (unsigned i = 0; maze_algorithm_name(i); i++) {
        bool covered = strcmp(maze_algorithm_name(i), "world") == 0; /* which has loops */
        FOR_EACH(variant, every_variant) {
            covered |= strcmp(recipe("%s", variant).algorithm, maze_algorithm_name(i)) == 0;
        }
        assert_true(covered);
    }
}

static void the_judge_rejects_loops_and_islands(void **state) {
    (void)state;
    Graph looped = graph_take(make("size=6 braid=100"));
    assert_false(graph_is_perfect(looped));
    graph_free(looped);

    /* As many passages as a perfect maze, but they ring four cells and leave two apart. */
    Graph parted = graph_take(make("w=3 h=2"));
    for (Node *node = parted.nodes; node < parted.nodes + parted.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            int other = node->next[side];
            node->open[side] =
                other != NONE && (node->at.x == 2) == (parted.nodes[other].at.x == 2);
        }
    }
    assert_int_equal(graph_passages(parted), parted.count - 1);
    assert_false(graph_is_perfect(parted));
    graph_free(parted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_every_small_size),
        cmocka_unit_test(at_thin_and_awkward_sizes),
        cmocka_unit_test(at_large_sizes),
        cmocka_unit_test(under_every_mask),
        cmocka_unit_test(from_every_origin),
        cmocka_unit_test(the_variants_cover_every_algorithm),
        cmocka_unit_test(the_judge_rejects_loops_and_islands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
