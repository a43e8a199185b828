/* Where mazes start and end, and the gaps that let one in and out. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

static const char *const kinds[] = {"corners", "sides", "center", "longest",
                                    "random",  "tips",  NULL};
static const char *const grids[] = {
    "w=9 h=7",
    "w=1 h=5",
    "w=6 h=1",
    "shape=hex w=8 h=7",
    "shape=hex w=1 h=4",
    "shape=triangle w=11 h=6",
    "shape=triangle w=4 h=1",
    "shape=circle size=9",
    "shape=circle size=3",
    "mask=heart size=13",
    "mask=ring size=12",
    "mask=ring shape=hex size=12",
    "mask=ring shape=triangle w=24 h=14",
    "mask=star shape=hex size=15",
    "mask=11111,10001,11111 w=5 h=3",
    NULL,
};

typedef struct {
    Graph graph;
    int start, end;
} Puzzle;

static Puzzle take_puzzle(maze *made) {
    maze_position start;
    maze_position end;
    EXPECT(maze_get_ends(made, &start, &end));
    Graph graph = graph_take(made);
    Puzzle puzzle = {graph, graph_node(graph, start), graph_node(graph, end)};
    EXPECT(puzzle.start != NONE && puzzle.end != NONE);
    return puzzle;
}

/* The open sides that face the outside, as wall bits. */
static int gap_sides(Graph graph, int node) {
    int sides = 0;
    for (int side = 0; side < SIDES; side++) {
        sides |= (graph.nodes[node].open[side] && graph.nodes[node].outer[side]) << side;
    }
    return sides;
}

static void a_maze_has_no_ends_by_default(void **state) {
    (void)state;
    maze *made = make("size=5");
    maze_position start;
    maze_position end;
    assert_false(maze_get_ends(made, &start, &end));
    maze_free(made);
}

static void ends_lie_where_they_are_named(void **state) {
    (void)state;
    static const struct {
        const char *recipe;
        maze_position start, end;
        int start_gap, end_gap;
    } cases[] = {
        {"ends=corners", {0, 0}, {8, 6}, MAZE_NORTH, MAZE_SOUTH},
        {"solve=1", {0, 0}, {8, 6}, MAZE_NORTH, MAZE_SOUTH},
        {"difficulty=easy", {0, 0}, {8, 6}, MAZE_NORTH, MAZE_SOUTH},
        {"ends=sides", {0, 3}, {8, 3}, MAZE_WEST, MAZE_EAST},
        {"ends=center", {4, 0}, {4, 3}, MAZE_NORTH, 0},
        {"ends=tips", {4, 0}, {4, 6}, MAZE_NORTH, MAZE_SOUTH},
        {"ends=tips w=5 h=3 mask=11001,11111,00011", {1, 0}, {3, 2}, MAZE_NORTH, MAZE_SOUTH},
        {"ends=tips shape=triangle", {3, 0}, {4, 6}, MAZE_NORTH, MAZE_SOUTH},
        {"ends=tips shape=circle", {0, 3}, {11, 3}, MAZE_CIRCLE_OUTWARD, MAZE_CIRCLE_OUTWARD},
        {"ends=corners open=0", {0, 0}, {8, 6}, 0, 0},
        {"start=0,6", {0, 6}, {8, 6}, MAZE_WEST, MAZE_SOUTH},
        {"start=8,6 end=8,0", {8, 6}, {8, 0}, MAZE_SOUTH, MAZE_EAST},
        {"start=8,3 end=0,0", {8, 3}, {0, 0}, MAZE_EAST, MAZE_NORTH},
        {"ends=sides start=2,2", {2, 2}, {8, 3}, 0, MAZE_EAST},
        {"start=8,6", {8, 6}, {0, 0}, MAZE_SOUTH, MAZE_NORTH},
        {"end=0,0", {8, 6}, {0, 0}, MAZE_SOUTH, MAZE_NORTH},
        {"ends=center start=4,3", {4, 3}, {0, 0}, 0, MAZE_NORTH},
        {"w=1 h=31 ends=sides", {0, 15}, {0, 0}, MAZE_WEST, MAZE_EAST},
        {"start=4,3 end=4,3", {4, 3}, {4, 3}, 0, 0},
        {"size=1 ends=corners", {0, 0}, {0, 0}, MAZE_NORTH | MAZE_SOUTH, MAZE_NORTH | MAZE_SOUTH},
        {"size=1 ends=sides", {0, 0}, {0, 0}, MAZE_WEST | MAZE_EAST, MAZE_WEST | MAZE_EAST},
        {"shape=hex ends=corners", {0, 0}, {8, 6}, MAZE_HEX_NORTHWEST, MAZE_HEX_SOUTHEAST},
        {"shape=triangle ends=corners", {0, 0}, {8, 6}, MAZE_WEST, MAZE_SOUTH},
        {"shape=circle ends=center", {0, 3}, {0, 0}, MAZE_CIRCLE_OUTWARD, 0},
        {"shape=circle ends=sides", {18, 3}, {6, 3}, MAZE_CIRCLE_OUTWARD, MAZE_CIRCLE_OUTWARD},
        {"size=3 mask=011,111,110 ends=corners", {1, 0}, {2, 1}, MAZE_NORTH, MAZE_SOUTH},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = take_puzzle(make("w=9 h=7 %s", cases[i].recipe));
        EXPECT(puzzle.start == graph_node(puzzle.graph, cases[i].start));
        EXPECT(puzzle.end == graph_node(puzzle.graph, cases[i].end));
        EXPECT(gap_sides(puzzle.graph, puzzle.start) == cases[i].start_gap);
        EXPECT(gap_sides(puzzle.graph, puzzle.end) == cases[i].end_gap);
        graph_free(puzzle.graph);
    }
}

static void expect_a_gap_at_each_border_end(Puzzle puzzle) {
    Graph graph = puzzle.graph;
    bool starts_on_border = graph_on_border(graph, puzzle.start);
    bool ends_on_border = graph_on_border(graph, puzzle.end);
    EXPECT((gap_sides(graph, puzzle.start) != 0) == starts_on_border);
    EXPECT((gap_sides(graph, puzzle.end) != 0) == ends_on_border);
    EXPECT(puzzle.start == puzzle.end || graph_gaps(graph) == starts_on_border + ends_on_border);
}

static void ends_cut_two_gaps_and_move_no_inner_wall(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        for (int seed = 0; seed < 20; seed++) {
            int braid = seed % 2 * 50;
            Graph closed = graph_take(make("%s seed=%d braid=%d", grid, seed, braid));
            FOR_EACH(kind, kinds) {
                Puzzle puzzle = take_puzzle(
                    make("%s seed=%d braid=%d ends=%s solve=1", grid, seed, braid, kind));
                EXPECT(graph_same_passages(closed, puzzle.graph));
                EXPECT(puzzle.start != puzzle.end);
                EXPECT(graph_on_border(closed, puzzle.start));
                EXPECT(graph_on_border(closed, puzzle.end) || strcmp(kind, "center") == 0);
                expect_a_gap_at_each_border_end(puzzle);
                graph_free(puzzle.graph);
            }
            graph_free(closed);
        }
    }
}

static void no_start_opens_into_a_hole(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        Graph closed = graph_take(make("%s", grid));
        for (int node = 0; node < closed.count; node++) {
            maze_position at = closed.nodes[node].at;
            Puzzle puzzle = take_puzzle(make("%s start=%d,%d", grid, at.x, at.y));
            EXPECT(puzzle.start == node);
            expect_a_gap_at_each_border_end(puzzle);
            graph_free(puzzle.graph);
        }
        graph_free(closed);
    }
}

static void expect_apart(const char *grid, const char *kind, maze_position at, int seed) {
    for (int names_end = 0; names_end <= 1; names_end++) {
        Puzzle puzzle = take_puzzle(make("%s ends=%s %s=%d,%d seed=%d", grid, kind,
                                         names_end ? "end" : "start", at.x, at.y, seed));
        EXPECT((names_end ? puzzle.end : puzzle.start) == graph_node(puzzle.graph, at));
        EXPECT(puzzle.start != puzzle.end);
        graph_free(puzzle.graph);
    }
}

static void an_end_that_was_not_named_makes_way(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        Graph closed = graph_take(make("%s", grid));
        FOR_EACH(kind, kinds) {
            for (int node = 0; node < closed.count; node++) {
                expect_apart(grid, kind, closed.nodes[node].at, node);
            }
        }
        graph_free(closed);
    }
}

/* Every bitmap of 3 by 3 that holds together, on every lattice. */
static void ends_differ_on_the_smallest_grids(void **state) {
    (void)state;
    maze *made = maze_new();
    int tried = 0;
    for (unsigned bits = 1; bits < 512; bits++) {
        char mask[] = "000,000,000";
        for (unsigned i = 0; i < 9; i++) {
            mask[i + i / 3] = bits >> i & 1 ? '1' : '0';
        }
        FOR_EACH(shape, lattices) {
            FOR_EACH(kind, kinds) {
                maze_spec spec = recipe("size=3 shape=%s mask=%s ends=%s", shape, mask, kind);
                maze_error error;
                maze_position start;
                maze_position end;
                if (maze_generate(made, &spec, &error) && maze_get_ends(made, &start, &end)) {
                    EXPECT(start.x != end.x || start.y != end.y || maze_measure(made).cells == 1);
                    tried++;
                }
            }
        }
    }
    assert_true(tried > 2500);
    maze_free(made);
}

static int longest_between_border_cells(Graph graph) {
    int longest = 0;
    for (int from = 0; from < graph.count; from++) {
        int *distances = graph_distances(graph, from);
        for (int to = 0; to < graph.count; to++) {
            if (graph_on_border(graph, from) && graph_on_border(graph, to)) {
                longest = MAX_OF(longest, distances[to]);
            }
        }
        free(distances);
    }
    return longest;
}

static void longest_agrees_with_brute_force_and_ignores_braiding(void **state) {
    (void)state;
    FOR_EACH(grid, grids) {
        FOR_EACH(variant, graph_variants) {
            if (is_designed(variant)) {
                continue;
            }
            Puzzle braided = take_puzzle(make("%s %s ends=longest braid=100", grid, variant));
            Puzzle puzzle = take_puzzle(make("%s %s ends=longest", grid, variant));
            int *distances = graph_distances(puzzle.graph, puzzle.start);
            EXPECT(distances[puzzle.end] == longest_between_border_cells(puzzle.graph));
            EXPECT(braided.start == puzzle.start && braided.end == puzzle.end);
            free(distances);
            graph_free(puzzle.graph);
            graph_free(braided.graph);
        }
    }
}

static void random_ends_go_anywhere_on_the_border_but_not_together(void **state) {
    (void)state;
    bool started[20 * 20] = {false};
    bool ended[20 * 20] = {false};
    int places = 0;
    for (int seed = 0; seed < 1000; seed++) {
        Puzzle puzzle = take_puzzle(make("size=20 ends=random seed=%d", seed));
        places += !started[puzzle.start] + !ended[puzzle.end];
        started[puzzle.start] = ended[puzzle.end] = true;
        assert_true(abs(puzzle.start / 20 - puzzle.end / 20) +
                        abs(puzzle.start % 20 - puzzle.end % 20) >=
                    3);
        graph_free(puzzle.graph);
    }
    assert_int_equal(places, 2 * 76);
}

static void center_ends_differ_in_a_single_row(void **state) {
    (void)state;
    Puzzle puzzle = take_puzzle(make("w=9 h=1 ends=center"));
    assert_int_equal(puzzle.start, 0);
    assert_int_equal(puzzle.end, 4);
    graph_free(puzzle.graph);
}

/* The walls and the end are those of release 1.0.0. One candidate's far end is the start. */
static void coinciding_candidates_keep_their_rank(void **state) {
    (void)state;
    static const int top_row[] = {13, 3, 13, 5, 5, 3};
    maze *made = make("algo=binary-tree seed=697054002 size=6 bias=se difficulty=medium "
                      "ends=longest start=0,2");
    for (int32_t x = 0; x < 6; x++) {
        assert_int_equal(maze_walls(made, x, 0), top_row[x]);
    }
    Puzzle puzzle = take_puzzle(made);
    assert_int_equal(puzzle.end, graph_node(puzzle.graph, (maze_position){0, 3}));
    graph_free(puzzle.graph);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_has_no_ends_by_default),
        cmocka_unit_test(ends_lie_where_they_are_named),
        cmocka_unit_test(ends_cut_two_gaps_and_move_no_inner_wall),
        cmocka_unit_test(no_start_opens_into_a_hole),
        cmocka_unit_test(an_end_that_was_not_named_makes_way),
        cmocka_unit_test(ends_differ_on_the_smallest_grids),
        cmocka_unit_test(longest_agrees_with_brute_force_and_ignores_braiding),
        cmocka_unit_test(random_ends_go_anywhere_on_the_border_but_not_together),
        cmocka_unit_test(coinciding_candidates_keep_their_rank),
        cmocka_unit_test(center_ends_differ_in_a_single_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
