/* Passages that cross, judged on a graph that is read through the public calls alone. */
#include "graph.h"
#include "maze/finished.h"

#include <stdlib.h>
#include <string.h>

static const char *const grids[] = {
    "size=1",
    "w=2 h=9",
    "size=3",
    "w=3 h=40",
    "w=17 h=12",
    "size=40",
    "mask=heart size=21",
    "mask=ring size=19",
    "mask=star size=24",
    "mask=010,111,010 size=3",
    "mask=110,111,010 size=3",
    "mask=11111,10101,11111,10101,11111 size=15",
    NULL,
};

static bool is_crossing(const maze *made, maze_position at) {
    return maze_crossing_at(made, at.x, at.y) != MAZE_NO_CROSSING;
}

static int count_crossings(maze *made) {
    int count = 0;
    for (int32_t y = 0; y < maze_rows(made); y++) {
        for (int32_t x = 0; x < maze_row_length(made, y); x++) {
            count += is_crossing(made, (maze_position){x, y});
        }
    }
    maze_free(made);
    return count;
}

static void every_graph_algorithm_stays_perfect(void **state) {
    (void)state;
    int seed = 0;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(grid, grids) {
            for (int weave = 10; weave <= 100; weave += 45) {
                Graph graph =
                    graph_take(make("%s %s weave=%d seed=%d", variant, grid, weave, seed++));
                EXPECT(graph_is_perfect(graph));
                graph_free(graph);
            }
        }
    }
}

static void the_count_rises_evenly(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        int most = count_crossings(make("%s size=30 weave=100", variant));
        EXPECT(most > 30 * 30 / 7);
        for (int weave = 0; weave < 100; weave += 7) {
            int count = count_crossings(make("%s size=30 weave=%d", variant, weave));
            EXPECT(count == (most * weave + 99) / 100);
        }
    }
}

/* By the manual: it has four neighbours and a corner, and no crossing lies within two steps. */
static bool has_room(const maze *made, maze_position at) {
    int neighbors = 0;
    int corners = 0;
    for (int32_t down = -2; down <= 2; down++) {
        for (int32_t across = abs(down) - 2; across <= 2 - abs(down); across++) {
            maze_position other = {at.x + across, at.y + down};
            bool exists = maze_walls(made, other.x, other.y) >= 0;
            neighbors += exists && abs(across) + abs(down) == 1;
            corners += exists && abs(across) == 1 && abs(down) == 1;
            if ((across != 0 || down != 0) && is_crossing(made, other)) {
                return false;
            }
        }
    }
    return neighbors == 4 && corners > 0;
}

static void at_100_no_other_crossing_fits(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        for (int seed = 0; seed < 10; seed++) {
            maze *made = make("%s weave=100 seed=%d", grid, seed);
            Graph graph = graph_read(made);
            for (const Node *node = graph.nodes; node < graph.nodes + graph.count; node++) {
                EXPECT(is_crossing(made, node->at) == has_room(made, node->at));
            }
            graph_free(graph);
            maze_free(made);
        }
    }
}

static void expect_solved_through_crossings(maze *made) {
    Graph graph = graph_read(made);
    maze_position start;
    maze_position end;
    EXPECT(maze_get_ends(made, &start, &end));
    EXPECT(!is_crossing(made, start) && !is_crossing(made, end));
    int *distances = graph_distances(graph, graph_node(graph, start));
    uint32_t dead_ends = 0;
    uint32_t junctions = 0;
    for (int node = 0; node < graph.count; node++) {
        maze_position at = graph.nodes[node].at;
        EXPECT(maze_distance(made, at.x, at.y) == distances[node]);
        dead_ends += graph_degree(graph, node) == 1;
        junctions += graph_degree(graph, node) > 2;
    }
    maze_stats stats = maze_measure(made);
    EXPECT(stats.cells == (uint32_t)graph.count);
    EXPECT(stats.dead_ends == dead_ends && stats.junctions == junctions);
    EXPECT((int)stats.solution_length == distances[graph_node(graph, end)] + 1);
    for (uint32_t step = 1; step < stats.solution_length; step++) {
        int from = graph_node(graph, maze_solution_step(made, step - 1));
        int side =
            graph_side_towards(graph, from, graph_node(graph, maze_solution_step(made, step)));
        EXPECT(side != NONE && graph_has_passage(graph, from, side));
    }
    free(distances);
    graph_free(graph);
    maze_free(made);
}

/* Reading the graph also checks that each crossing keeps both walls of its upper passage. */
static void ends_loops_and_solutions_heed_crossings(void **state) {
    (void)state;
    static const char *const options[] = {
        "ends=corners",
        "ends=center",
        "ends=longest",
        "ends=random",
        "braid=40",
        "braid=100",
        "difficulty=hard",
        "start=4,5 end=7,7",
        "mask=heart ends=tips",
        "ends=longest end=6,5",
        "algo=prim origin=5,5",
        NULL,
    };
    FOR_EACH(option, options) {
        for (int seed = 0; seed < 25; seed++) {
            expect_solved_through_crossings(
                make("size=13 weave=100 solve=1 seed=%d %s", seed, option));
        }
    }
}

static void ends_on_the_border_move_no_wall(void **state) {
    (void)state;
    static const char *const options[] = {"ends=sides", "ends=longest", "start=0,4", NULL};
    Graph plain = graph_take(make("weave=100"));
    FOR_EACH(option, options) {
        Graph with_ends = graph_take(make("weave=100 %s", option));
        EXPECT(graph_same_passages(plain, with_ends));
        graph_free(with_ends);
    }
    graph_free(plain);
}

static void the_backtracker_keeps_its_long_passages(void **state) {
    (void)state;
    maze *made = make("algo=backtracker size=60 weave=100");
    EXPECT(maze_measure(made).dead_ends < 60 * 60 / 5);
    maze_free(made);
}

static void the_memory_estimate_is_a_bound(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        for (int weave = 1; weave <= 100; weave += 99) {
            maze *made = make("%s size=120 weave=%d braid=50", variant, weave);
            EXPECT(made->arena.peak + 2048 <= made->arena.capacity); /* half of its slack */
            maze_free(made);
        }
    }
}

static void refusals_say_what_would_do(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"shape=hex", "weave", "square"},
        {"algo=eller", "weave", "backtracker"},
        {"format=txt", "weave", "svg"},
        {"format=tmj", "weave", "json"},
        {"format=json include=tiles", "include", "include=graph"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("weave=1 %s", cases[i][0]);
        EXPECT(strcmp(error.parameter, cases[i][1]) == 0 && strstr(error.message, cases[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_graph_algorithm_stays_perfect),
        cmocka_unit_test(the_count_rises_evenly),
        cmocka_unit_test(at_100_no_other_crossing_fits),
        cmocka_unit_test(ends_loops_and_solutions_heed_crossings),
        cmocka_unit_test(ends_on_the_border_move_no_wall),
        cmocka_unit_test(the_backtracker_keeps_its_long_passages),
        cmocka_unit_test(the_memory_estimate_is_a_bound),
        cmocka_unit_test(refusals_say_what_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
