/* The order of carving where the twins do not reach. test_twins.c holds it to theirs. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

static uint32_t count_steps(const maze *made) {
    uint32_t count = 0;
    for (maze_step step; maze_carving_step(made, count, &step);) {
        count++;
    }
    return count;
}

static maze_step step_at(const maze *made, uint32_t index) {
    maze_step step;
    EXPECT(maze_carving_step(made, index, &step));
    return step;
}

static bool same_place(maze_position one, maze_position other) {
    return one.x == other.x && one.y == other.y;
}

/* From a full grid, or an empty one, by the first `count` steps. Each must change a wall. */
static Graph replay(const maze *made, uint32_t count) {
    Graph graph = graph_read(made);
    bool builds = step_at(made, 0).builds;
    for (int node = 0; node < graph.count; node++) {
        memset(graph.nodes[node].open, builds, SIDES);
    }
    for (uint32_t i = 0; i < count; i++) {
        maze_step step = step_at(made, i);
        int from = graph_node(graph, step.from);
        int to = graph_node(graph, step.to);
        EXPECT(from != NONE && to != NONE && step.builds == builds);
        int side = graph_side_towards(graph, from, to);
        EXPECT(side != NONE && graph.nodes[from].open[side] == builds);
        graph.nodes[from].open[side] = !builds;
        graph.nodes[to].open[graph_side_towards(graph, to, from)] = !builds;
    }
    return graph;
}

static void expect_steps_to_make_it(const char *variant, const char *option) {
    Graph plain = graph_take(make("w=13 h=11 %s %s", variant, option));
    maze *made = make("w=13 h=11 %s %s include=carving", variant, option);
    Graph replayed = replay(made, count_steps(made));
    EXPECT(graph_same_passages(plain, replayed));
    graph_free(replayed);
    graph_free(plain);
    maze_free(made);
}

static void the_steps_make_the_same_maze(void **state) {
    (void)state;
    static const char *const for_all[] = {"",           "braid=60", "difficulty=hard",
                                          "split=test", "prune=50", NULL};
    static const char *const for_graphs[] = {"weave=100",
                                             "wrap=both",
                                             "wrap=x weave=100 braid=50 difficulty=easy",
                                             "shape=hex braid=100",
                                             "shape=circle braid=100",
                                             "shape=triangle mask=ring",
                                             "rooms=3 room_size=2-3 weave=50 braid=30",
                                             "shape=hex hub=3",
                                             NULL};
    FOR_EACH(variant, every_variant) {
        FOR_EACH(option, for_all) {
            expect_steps_to_make_it(variant, option);
        }
    }
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(option, for_graphs) {
            expect_steps_to_make_it(variant, option);
        }
    }
}

static void loops_open_last(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        maze *made = make("%s size=12 weave=50 braid=100 include=carving", variant);
        Graph tree = replay(made, 12 * 12 - 1);
        EXPECT(count_steps(made) > 12 * 12 && graph_is_perfect(tree));
        graph_free(tree);
        maze_free(made);
    }
}

/* Whether a step before `index` touched the cell. */
static bool was_reached(const maze *made, uint32_t index, maze_position at) {
    while (index-- > 0) {
        if (same_place(step_at(made, index).from, at) || same_place(step_at(made, index).to, at)) {
            return true;
        }
    }
    return false;
}

/* After the steps that stood ready, each must lead out of all that is joined to the first. */
static void expect_one_growing_tree(const maze *made, uint32_t ready) {
    for (uint32_t count = ready + 1; count < count_steps(made); count++) {
        Graph graph = replay(made, count);
        int *distances = graph_distances(graph, graph_node(graph, step_at(made, ready).from));
        EXPECT(distances[graph_node(graph, step_at(made, count).from)] != NONE);
        EXPECT(distances[graph_node(graph, step_at(made, count).to)] == NONE);
        free(distances);
        graph_free(graph);
    }
}

static void crossings_are_laid_first(void **state) {
    (void)state;
    for (int seed = 0; seed < 5; seed++) {
        maze *made =
            make("algo=backtracker size=12 wrap=y weave=100 include=carving seed=%d", seed);
        uint32_t crossings = 0;
        for (int32_t i = 0; i < 12 * 12; i++) {
            crossings += maze_crossing_at(made, i % 12, i / 12) != MAZE_NO_CROSSING;
        }
        for (int32_t i = 0; i < 12 * 12; i++) {
            EXPECT(maze_crossing_at(made, i % 12, i / 12) == MAZE_NO_CROSSING ||
                   was_reached(made, 3 * crossings, (maze_position){i % 12, i / 12}));
        }
        EXPECT(crossings > 10);
        expect_one_growing_tree(made, 3 * crossings);
        maze_free(made);
    }
}

static void rooms_are_laid_first(void **state) {
    (void)state;
    for (int seed = 0; seed < 5; seed++) {
        maze *made =
            make("algo=backtracker size=14 rooms=3 room_size=3 include=carving seed=%d", seed);
        const uint32_t passages_in_a_room = 12;
        EXPECT(count_steps(made) == 14 * 14 - 1 + 3 * 4);
        expect_one_growing_tree(made, 3 * passages_in_a_room);
        maze_free(made);
    }
}

static void a_puzzle_begins_with_its_solution(void **state) {
    (void)state;
    FOR_EACH(shape, shapes) {
        maze *made = make("algo=puzzle shape=%s size=14 solve=1 include=carving", shape);
        for (uint32_t i = 0; i + 1 < maze_solution_length(made); i++) {
            EXPECT(same_place(step_at(made, i).from, maze_solution_step(made, i)));
            EXPECT(same_place(step_at(made, i).to, maze_solution_step(made, i + 1)));
        }
        expect_one_growing_tree(made, 0);
        maze_free(made);
    }
}

static void a_window_lists_what_lies_within_it(void **state) {
    (void)state;
    expect_steps_to_make_it("algo=sidewinder", "from_row=1000");
    expect_steps_to_make_it("algo=binary-tree", "from_row=1000");
}

static void there_is_no_order_unless_asked_or_in_a_world(void **state) {
    (void)state;
    maze *made = make("algo=prim");
    EXPECT(count_steps(made) == 0);
    maze_free(made);
    maze_error error = refusal("algo=world include=carving");
    EXPECT(strcmp(error.parameter, "include") == 0 && strstr(error.message, "another algorithm"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_make_the_same_maze),
        cmocka_unit_test(loops_open_last),
        cmocka_unit_test(crossings_are_laid_first),
        cmocka_unit_test(rooms_are_laid_first),
        cmocka_unit_test(a_puzzle_begins_with_its_solution),
        cmocka_unit_test(a_window_lists_what_lies_within_it),
        cmocka_unit_test(there_is_no_order_unless_asked_or_in_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
