/* Cylinders and tori, judged on a graph that is read through the public calls alone. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

static const char *const wraps[] = {"x", "y", "both", NULL};

static const char *const grids[] = {
    "size=7",
    "size=8",
    "w=7 h=40",
    "w=17 h=12",
    "mask=heart size=21",
    "mask=ring size=19",
    "mask=010,111,010 size=9",
    "mask=110,111,010 size=7",
    "mask=11111,10101,11111,10101,11111 size=15",
    NULL,
};

static void every_graph_algorithm_stays_perfect(void **state) {
    (void)state;
    int seed = 0;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(grid, grids) {
            FOR_EACH(wrap, wraps) {
                for (int weave = 0; weave <= 100; weave += 100) {
                    Graph graph = graph_take(
                        make("%s %s wrap=%s weave=%d seed=%d", variant, grid, wrap, weave, seed++));
                    EXPECT(graph_is_perfect(graph));
                    graph_free(graph);
                }
            }
        }
    }
}

/* A seam that had fewer doors or crossings than other lines would show in a wallpaper. */
static void the_seam_is_like_any_other_line(void **state) {
    (void)state;
    int doors[2] = {0};
    int crossings[2] = {0};
    for (int seed = 0; seed < 200; seed++) {
        maze *made = make("wrap=both size=20 weave=%d seed=%d", seed % 2 * 100, seed);
        for (int32_t i = 0; i < 20; i++) {
            for (int32_t line = 0; line < 2; line++) {
                doors[line] += !(maze_walls(made, 10 * line, i) & MAZE_WEST);
                doors[line] += !(maze_walls(made, i, 10 * line) & MAZE_NORTH);
                crossings[line] += maze_crossing_at(made, 10 * line, i) != MAZE_NO_CROSSING;
            }
        }
        maze_free(made);
    }
    assert_in_range(doors[0], doors[1] * 9 / 10, doors[1] * 11 / 10);
    assert_in_range(crossings[0], crossings[1] / 2, crossings[1] * 2);
}

static void expect_solved(maze *made) {
    Graph graph = graph_read(made);
    maze_position start;
    maze_position end;
    EXPECT(maze_get_ends(made, &start, &end));
    int first = graph_node(graph, start);
    int last = graph_node(graph, end);
    EXPECT(first != last);
    EXPECT(graph_gaps(graph) == graph_on_border(graph, first) + graph_on_border(graph, last));
    int *distances = graph_distances(graph, first);
    uint32_t dead_ends = 0;
    for (int node = 0; node < graph.count; node++) {
        maze_position at = graph.nodes[node].at;
        EXPECT(maze_distance(made, at.x, at.y) == distances[node]);
        dead_ends += graph_degree(graph, node) == 1;
    }
    EXPECT(maze_measure(made).dead_ends == dead_ends);
    EXPECT((int)maze_solution_length(made) == distances[last] + 1);
    for (uint32_t step = 1; step < maze_solution_length(made); step++) {
        int from = graph_node(graph, maze_solution_step(made, step - 1));
        int to = graph_node(graph, maze_solution_step(made, step));
        int side = graph_side_towards(graph, from, to);
        EXPECT(side != NONE && graph_has_passage(graph, from, side));
    }
    free(distances);
    graph_free(graph);
    maze_free(made);
}

static void ends_loops_and_solutions_cross_the_seam(void **state) {
    (void)state;
    static const char *const options[] = {
        "ends=corners", "ends=center",     "ends=longest",         "ends=random",
        "braid=100",    "difficulty=hard", "algo=puzzle braid=30", NULL,
    };
    int seed = 0;
    FOR_EACH(option, options) {
        FOR_EACH(grid, grids) {
            FOR_EACH(wrap, wraps) {
                for (int weave = 0; weave <= 100; weave += 100) {
                    expect_solved(make("%s %s wrap=%s weave=%d solve=1 seed=%d", option, grid, wrap,
                                       weave, seed++));
                }
            }
        }
    }
}

/* Each mask has cells on the seam that face no cell across it. */
static void no_gap_faces_the_seam(void **state) {
    (void)state;
    for (int seed = 0; seed < 50; seed++) {
        maze *across = make("wrap=x mask=110,111,110 size=6 ends=random open=1 seed=%d", seed);
        maze *down = make("wrap=y mask=111,111,010 size=6 ends=random open=1 seed=%d", seed);
        for (int32_t i = 0; i < 2; i++) {
            EXPECT(maze_walls(across, 0, i) & maze_walls(across, 0, 5 - i) & MAZE_WEST);
            EXPECT(maze_walls(down, i, 0) & maze_walls(down, 5 - i, 0) & MAZE_NORTH);
        }
        maze_free(across);
        maze_free(down);
    }
}

static void the_far_corner_is_half_way_round(void **state) {
    (void)state;
    static const maze_position ends[] = {{5, 7}, {9, 4}, {5, 4}};
    for (size_t i = 0; wraps[i]; i++) {
        maze *made = make("w=10 h=8 ends=corners wrap=%s", wraps[i]);
        maze_position start;
        maze_position end;
        EXPECT(maze_get_ends(made, &start, &end) && start.x == 0 && start.y == 0);
        EXPECT(end.x == ends[i].x && end.y == ends[i].y);
        maze_free(made);
    }
}

static void only_a_wrapped_side_must_be_long_enough(void **state) {
    (void)state;
    static const char *const rings[] = {"wrap=x w=3 h=1",
                                        "wrap=y w=1 h=9",
                                        "wrap=x w=9 h=2",
                                        "wrap=both size=3",
                                        "wrap=both w=4 h=3",
                                        "wrap=x w=7 h=3 weave=100",
                                        NULL};
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(ring, rings) {
            expect_solved(make("%s %s solve=1 open=1", variant, ring));
            Graph graph = graph_take(make("%s %s", variant, ring));
            EXPECT(graph_is_perfect(graph));
            graph_free(graph);
        }
    }
}

/* There, two folded passages come nearest to meeting twice, which would lead Prim astray. */
static void the_tightest_weaves_stay_perfect(void **state) {
    (void)state;
    for (int seed = 0; seed < 2000; seed++) {
        Graph graph = graph_take(make("algo=prim wrap=both weave=100 w=%d h=%d seed=%d",
                                      7 + seed % 3, 7 + seed % 2, seed));
        EXPECT(graph_is_perfect(graph));
        graph_free(graph);
    }
}

static void refusals_say_what_would_do(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"wrap=x shape=hex", "wrap", "square"},       {"wrap=x algo=eller", "wrap", "backtracker"},
        {"wrap=x w=2 h=9", "w", "at least 3"},        {"wrap=both w=9 h=1", "h", "at least 3"},
        {"wrap=y size=6 weave=1", "h", "at least 7"}, {"wrap=x ends=sides", "ends", "corners"},
        {"wrap=both ends=tips", "ends", "corners"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, cases[i][1]) == 0 && strstr(error.message, cases[i][2]));
    }
}

static void random_ends_lie_one_on_each_rim(void **state) {
    (void)state;
    for (int seed = 0; seed < 200; seed++) {
        maze *made = make("w=12 h=9 wrap=%s ends=random seed=%d", wraps[seed % 2], seed);
        maze_position start;
        maze_position end;
        EXPECT(maze_get_ends(made, &start, &end));
        EXPECT(seed % 2 == 0 ? abs(start.y - end.y) == 8 : abs(start.x - end.x) == 11);
        maze_free(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_graph_algorithm_stays_perfect),
        cmocka_unit_test(the_seam_is_like_any_other_line),
        cmocka_unit_test(ends_loops_and_solutions_cross_the_seam),
        cmocka_unit_test(no_gap_faces_the_seam),
        cmocka_unit_test(the_far_corner_is_half_way_round),
        cmocka_unit_test(only_a_wrapped_side_must_be_long_enough),
        cmocka_unit_test(the_tightest_weaves_stay_perfect),
        cmocka_unit_test(refusals_say_what_would_do),
        cmocka_unit_test(random_ends_lie_one_on_each_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
