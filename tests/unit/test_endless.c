/* Windows of an endless maze fit together, and agree with finite mazes. */
#include "graph.h"

#include <inttypes.h>

static const char *const endless_variants[] = {"algo=sidewinder", "algo=binary-tree",
                                               "algo=binary-tree bias=nw", NULL};
static const int widths[] = {1, 2, 9, 63, 64, 65, 130};

static maze *window(const char *variant, int width, int64_t from_row, int rows) {
    return make("%s w=%d h=%d from_row=%" PRId64 " seed=far", variant, width, rows, from_row);
}

/* Cuts the first 12 rows of `whole` into windows of several heights, and compares every cell. */
static void expect_windows_to_tile(const maze *whole, const char *variant, int64_t from_row) {
    int width = maze_row_length(whole, 0);
    for (int top = 0, rows = 1; top + rows <= 12; top += rows++) {
        maze *part = window(variant, width, from_row + top, rows);
        for (int i = 0; i < width * rows; i++) {
            EXPECT(maze_walls(part, i % width, i / width) ==
                   maze_walls(whole, i % width, top + i / width));
        }
        maze_free(part);
    }
}

static void windows_agree_with_a_taller_finite_maze(void **state) {
    (void)state;
    FOR_EACH(variant, endless_variants) {
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            maze *whole = make("%s w=%d h=13 seed=far", variant, widths[i]);
            expect_windows_to_tile(whole, variant, 0);
            maze_free(whole);
        }
    }
}

/*
 * Whatever lies above a window is one connected maze. So the stack is perfect if the window is a
 * forest in which each tree has exactly one way north.
 */
static void expect_to_extend_a_perfect_maze(Graph graph) {
    int ways_north = 0;
    int previous = NONE;
    for (int x = 0; x < graph.width; x++) {
        Node *node = &graph.nodes[x];
        if (!node->open[0]) {
            continue;
        }
        /* Two spare sides stand for the way round through the maze above. */
        if (ways_north++ > 0) {
            node->next[4] = previous;
            node->open[4] = true;
            graph.nodes[previous].next[5] = x;
            graph.nodes[previous].open[5] = true;
        }
        previous = x;
    }
    EXPECT(ways_north > 0 && graph_is_perfect(graph));
}

static void windows_stack_into_a_perfect_maze_at_any_depth(void **state) {
    (void)state;
    static const int64_t depths[] = {1, INT32_MAX - 5, UINT32_MAX - 5, MAZE_MAX_FROM_ROW - 12};
    FOR_EACH(variant, endless_variants) {
        for (size_t i = 0; i < COUNT_OF(widths) * COUNT_OF(depths); i++) {
            int64_t depth = depths[i % COUNT_OF(depths)];
            maze *stack = window(variant, widths[i / COUNT_OF(depths)], depth, 12);
            expect_windows_to_tile(stack, variant, depth);
            Graph graph = graph_take(stack);
            expect_to_extend_a_perfect_maze(graph);
            graph_free(graph);
        }
    }
}

static void rows_far_apart_differ(void **state) {
    (void)state;
    FOR_EACH(variant, endless_variants) {
        Graph near = graph_take(window(variant, 30, 7, 4));
        Graph far = graph_take(window(variant, 30, 7 + (INT64_C(1) << 32), 4));
        EXPECT(!graph_same_passages(near, far));
        graph_free(near);
        graph_free(far);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_agree_with_a_taller_finite_maze),
        cmocka_unit_test(windows_stack_into_a_perfect_maze_at_any_depth),
        cmocka_unit_test(rows_far_apart_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
