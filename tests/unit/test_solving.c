/* Solutions, distances, braiding, statistics and difficulty. */
#include "graph.h"
#include "maze/finished.h"

#include <stdlib.h>
#include <string.h>

static const char *const grids[] = {
    "size=1",
    "w=1 h=7",
    "size=2",
    "w=23 h=17",
    "shape=hex w=15 h=12",
    "shape=triangle w=25 h=12",
    "shape=circle size=17",
    "mask=star size=25",
    "mask=ring shape=hex size=16",
    NULL,
};

static void expect_shortest_solution(maze *made) {
    Graph graph = graph_read(made);
    maze_position start;
    maze_position end;
    EXPECT(maze_get_ends(made, &start, &end));
    int node = graph_node(graph, start);
    int *distances = graph_distances(graph, node);
    for (int i = 0; i < graph.count; i++) {
        EXPECT(maze_distance(made, graph.nodes[i].at.x, graph.nodes[i].at.y) == distances[i]);
    }
    EXPECT((int)maze_solution_length(made) == distances[graph_node(graph, end)] + 1);
    EXPECT(graph_node(graph, maze_solution_step(made, 0)) == node);
    for (uint32_t step = 1; step < maze_solution_length(made); step++) {
        int next = graph_node(graph, maze_solution_step(made, step));
        int side = graph_side_towards(graph, node, next);
        EXPECT(side != NONE && graph_has_passage(graph, node, side));
        node = next;
    }
    EXPECT(node == graph_node(graph, end));
    free(distances);
    graph_free(graph);
    maze_free(made);
}

static void solutions_are_shortest_with_and_without_loops(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        FOR_EACH(variant, graph_variants) {
            for (int braid = 0; braid <= 100; braid += 25) {
                expect_shortest_solution(make("%s %s braid=%d seed=%d ends=random solve=1", grid,
                                              variant, braid, braid));
            }
        }
    }
}

static void expect_same_path_alone(maze *made) {
    Arena arena = {0};
    EXPECT(arena_reserve(&arena, made->arena.capacity));
    Path alone = find_path_alone(&made->grid, made->ends.start.cell, made->ends.end.cell, &arena);
    Path whole = made->solution;
    EXPECT(alone.length == whole.length);
    EXPECT(memcmp(alone.cells, whole.cells, whole.length * sizeof *whole.cells) == 0);
    EXPECT(memcmp(alone.sides, whole.sides, whole.length - 1) == 0);
    arena_release(&arena);
    maze_free(made);
}

static void the_path_alone_is_the_one_that_all_distances_give(void **state) {
    (void)state;
    static const char *const ends[] = {"corners", "sides", "center", "random", NULL};
    static const char *const extras[] = {"rooms=4",  "hub=5",     "prune=60",
                                         "weave=80", "wrap=both", NULL};
    FOR_EACH(extra, extras) {
        for (int braid = 0; braid <= 100; braid += 5) {
            expect_same_path_alone(make("%s braid=%d seed=%d solve=1", extra, braid, braid));
        }
    }
    FOR_EACH(grid, grids) {
        FOR_EACH(kind, ends) {
            for (int braid = 0; braid <= 100; braid += 5) {
                expect_same_path_alone(
                    make("%s ends=%s braid=%d seed=%d solve=1", grid, kind, braid, braid));
            }
        }
    }
}

static void a_huge_backtracker_is_solved(void **state) {
    (void)state;
    maze *made = make("algo=backtracker size=2048 solve=1");
    uint32_t length = maze_solution_length(made);
    assert_true(length > 50000);
    assert_int_equal(maze_distance(made, 2047, 2047), length - 1);
    assert_int_equal(maze_solution_step(made, length - 1).x, 2047);
    maze_free(made);
}

/* A cell with a single neighbour stays a dead end whatever is opened. */
static int removable_dead_ends(Graph graph) {
    int count = 0;
    for (int node = 0; node < graph.count; node++) {
        int neighbors = 0;
        for (int side = 0; side < SIDES; side++) {
            neighbors += graph.nodes[node].next[side] != NONE;
        }
        count += graph_degree(graph, node) == 1 && neighbors > 1;
    }
    return count;
}

static void expect_braided(Graph perfect, Graph braided, int percent) {
    for (int node = 0; node < perfect.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            EXPECT(braided.nodes[node].open[side] || !perfect.nodes[node].open[side]);
        }
    }
    int before = removable_dead_ends(perfect);
    int removed = before - removable_dead_ends(braided);
    int wanted = (before * percent + 50) / 100;
    /* The last wall to open may have a dead end on both sides. */
    EXPECT(removed == wanted || (removed == wanted + 1 && wanted > 0));
    EXPECT(graph_passages(braided) - graph_passages(perfect) <= wanted);
    EXPECT(graph_gaps(braided) == 0);
}

static void braiding_removes_the_stated_share_of_dead_ends(void **state) {
    (void)state;
    static const int percents[] = {0, 1, 10, 33, 50, 75, 90, 99, 100};
    FOR_EACH(grid, grids) {
        FOR_EACH(variant, graph_variants) {
            Graph perfect = graph_take(make("%s %s", grid, variant));
            for (size_t i = 0; i < COUNT_OF(percents); i++) {
                Graph braided = graph_take(make("%s %s braid=%d", grid, variant, percents[i]));
                expect_braided(perfect, braided, percents[i]);
                graph_free(braided);
            }
            graph_free(perfect);
        }
    }
}

static void braiding_is_spread_over_the_whole_maze(void **state) {
    (void)state;
    Graph graph = graph_take(make("size=200 braid=50"));
    int dead_ends[4] = {0};
    for (int node = 0; node < graph.count; node++) {
        dead_ends[node * 4 / graph.count] += graph_degree(graph, node) == 1;
    }
    graph_free(graph);
    for (int quarter = 0; quarter < 4; quarter++) {
        /* Half of Kruskal's 30.6% of 10,000 cells, give or take a tenth. */
        assert_in_range(dead_ends[quarter], 1380, 1680);
    }
}

static void statistics_count_passages_and_not_gaps(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        maze *made = make("%s braid=30 solve=1", grid);
        maze_stats stats = maze_measure(made);
        EXPECT(stats.solution_length == maze_solution_length(made));
        Graph graph = graph_take(made);
        for (int node = 0; node < graph.count; node++) {
            stats.dead_ends -= graph_degree(graph, node) == 1;
            stats.junctions -= graph_degree(graph, node) >= 3;
        }
        EXPECT(stats.dead_ends == 0 && stats.junctions == 0);
        graph_free(graph);
    }
}

static int score_of(maze *made) {
    int score = (int)maze_measure(made).difficulty;
    maze_free(made);
    return score;
}

/* A corridor whose start lies `behind` cells from one end has a single wrong turn that deep. */
static int corridor_score(int behind, int solution) {
    return score_of(make("w=60 h=1 start=%d,0 end=%d,0 solve=1", behind, behind + solution - 1));
}

static void the_score_is_the_solution_plus_deep_wrong_turns(void **state) {
    (void)state;
    assert_int_equal(corridor_score(0, 10), 10);
    assert_int_equal(corridor_score(4, 10), 10);
    assert_int_equal(corridor_score(5, 10), 10 + 2 * 5);
    assert_int_equal(corridor_score(24, 7), 7 + 2 * 24);
    assert_int_equal(corridor_score(40, 7), 7 + 2 * 24);
}

static int ascending(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

enum {
    SEEDS = 100
};

static void expect_levels_to_differ(const char *algorithm, const char *shape) {
    int easy[SEEDS];
    int hard[SEEDS];
    int ordered = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        int scores[3];
        for (int level = 0; level < 3; level++) {
            scores[level] = score_of(make("algo=%s shape=%s size=20 solve=1 seed=%d difficulty=%d",
                                          algorithm, shape, seed, MAZE_DIFFICULTY_EASY + level));
        }
        ordered += scores[0] < scores[1] && scores[1] < scores[2];
        easy[seed] = scores[0];
        hard[seed] = scores[2];
    }
    qsort(easy, SEEDS, sizeof *easy, ascending);
    qsort(hard, SEEDS, sizeof *hard, ascending);
    EXPECT(ordered >= SEEDS - 2);
    EXPECT(2 * hard[SEEDS / 2] >= 3 * easy[SEEDS / 2]);
}

static void hard_scores_half_as_much_again_as_easy(void **state) {
    (void)state;
    for (unsigned i = 0; maze_algorithm_name(i); i++) {
        const char *name = maze_algorithm_name(i);
        if (strcmp(name, "puzzle") != 0 && strcmp(name, "world") != 0) { /* which rank nothing */
            expect_levels_to_differ(name, "square");
        }
    }
    FOR_EACH(shape, shapes + 1) {
        expect_levels_to_differ("kruskal", shape);
    }
}

static void a_chosen_candidate_is_perfect_and_solving_leaves_it_alone(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        Graph unsolved = graph_take(make("%s difficulty=hard open=0", grid));
        maze *solved = make("%s difficulty=hard solve=1", grid);
        Graph graph = graph_read(solved);
        EXPECT(graph_is_perfect(graph) && graph_same_passages(graph, unsolved));
        expect_shortest_solution(solved);
        graph_free(graph);
        graph_free(unsolved);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_are_shortest_with_and_without_loops),
        cmocka_unit_test(the_path_alone_is_the_one_that_all_distances_give),
        cmocka_unit_test(a_huge_backtracker_is_solved),
        cmocka_unit_test(braiding_removes_the_stated_share_of_dead_ends),
        cmocka_unit_test(braiding_is_spread_over_the_whole_maze),
        cmocka_unit_test(statistics_count_passages_and_not_gaps),
        cmocka_unit_test(the_score_is_the_solution_plus_deep_wrong_turns),
        cmocka_unit_test(hard_scores_half_as_much_again_as_easy),
        cmocka_unit_test(a_chosen_candidate_is_perfect_and_solving_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
