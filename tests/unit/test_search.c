/* Ends anywhere, lengths and splits, judged from the walls as a client sees them. */
#include "graph.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

/* Pearson's statistic lies within five deviations of its mean. */
static void expect_even(const int *tally, int kinds, int draws) {
    double expected = (double)draws / kinds;
    double excess = 1 - kinds;
    for (int i = 0; i < kinds; i++) {
        excess += (tally[i] - expected) * (tally[i] - expected) / expected;
    }
    EXPECT(excess * excess < 25 * 2 * (kinds - 1));
}

static void every_pair_of_ends_is_as_likely(void **state) {
    (void)state;
    enum {
        CELLS = 9,
        DRAWS = 7200
    };
    int tally[CELLS * (CELLS - 1)] = {0};
    for (int seed = 0; seed < DRAWS; seed++) {
        maze *made = make("size=3 ends=anywhere seed=%d", seed);
        maze_position start;
        maze_position end;
        EXPECT(maze_get_ends(made, &start, &end));
        int from = 3 * start.y + start.x;
        int to = 3 * end.y + end.x;
        EXPECT(from != to);
        tally[from * (CELLS - 1) + to - (to > from)]++;
        maze_free(made);
    }
    expect_even(tally, COUNT_OF(tally), DRAWS);
}

/* Frees the maze. */
static int cells_between_ends(maze *made) {
    maze_position start;
    maze_position end;
    EXPECT(maze_get_ends(made, &start, &end));
    Graph graph = graph_take(made);
    int *distances = graph_distances(graph, graph_node(graph, start));
    int cells = distances[graph_node(graph, end)] + 1;
    free(distances);
    graph_free(graph);
    return cells;
}

static void solutions_have_their_length(void **state) {
    (void)state;
    static const char *const extras[] = {
        "shape=hex",  "shape=triangle",  "shape=circle",    "mask=ring",  "weave=100", "braid=100",
        "start=14,2", "end=3,3 braid=9", "difficulty=easy", "split=test", "wrap=both", NULL};
    FOR_EACH(variant, graph_variants) {
        if (strstr(variant, "puzzle")) {
            EXPECT(strcmp(refusal("%s length=9", variant).parameter, "length") == 0);
            continue;
        }
        FOR_EACH(extra, extras) {
            for (int length = 2; length <= 15; length += 4) {
                const char *common = "size=17 seed=l";
                EXPECT(cells_between_ends(
                           make("%s %s %s length=%d", common, variant, extra, length)) == length);
                int cells = cells_between_ends(
                    make("%s %s %s length=%d-%d", common, variant, extra, length, length + 3));
                EXPECT(cells >= length && cells <= length + 3);
            }
        }
    }
}

static int longest_path(Graph graph) {
    int cells = 0;
    for (int from = 0; from < graph.count; from++) {
        int *distances = graph_distances(graph, from);
        for (int to = 0; to < graph.count; to++) {
            cells = MAX_OF(cells, distances[to] + 1);
        }
        free(distances);
    }
    return cells;
}

static void a_maze_gives_way_only_if_it_has_no_such_pair(void **state) {
    (void)state;
    int kept = 0;
    for (int seed = 0; seed < 300; seed++) {
        Graph plain = graph_take(make("size=6 seed=%d", seed));
        Graph chosen = graph_take(make("size=6 seed=%d length=19", seed));
        EXPECT(graph_same_passages(plain, chosen) == (longest_path(plain) >= 19));
        kept += graph_same_passages(plain, chosen);
        graph_free(plain);
        graph_free(chosen);
    }
    assert_in_range(kept, 50, 250);
}

static const char *const splits[] = {"train", "validation", "test", NULL};

/* As docs/seeds.md defines it, for a lattice with no crossings. */
static const char *documented_split(Graph graph, const char *shape) {
    uint64_t sum = 0;
    for (int node = 0; node < graph.count; node++) {
        uint64_t counter = 128 * (uint64_t)node;
        for (int side = 0; side < SIDES; side++) {
            counter += (uint64_t)graph_has_passage(graph, node, side) << side;
        }
        sum += random_word(random_key(shape), counter);
    }
    return splits[sum % 10 < 8 ? 0 : sum % 10 - 7];
}

static void expect_split(maze *made, const char *shape, const char *split) {
    Graph graph = graph_take(made);
    EXPECT(documented_split(graph, shape) == split);
    graph_free(graph);
}

static void a_split_follows_from_the_inner_walls_alone(void **state) {
    (void)state;
    static const char *const extras[] = {"ends=longest",    "length=5 open=0",          "braid=50",
                                         "difficulty=hard", "mask=0000,0111,0111,0110", NULL};
    FOR_EACH(split, splits) {
        FOR_EACH(variant, every_variant) {
            expect_split(make("size=9 %s split=%s", variant, split), "square", split);
        }
        FOR_EACH(shape, lattices) {
            FOR_EACH(extra, extras) {
                expect_split(make("size=12 shape=%s %s split=%s", shape, extra, split), shape,
                             split);
            }
        }
    }
}

static void a_maze_keeps_its_split_however_it_is_spelled(void **state) {
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        Graph plain = graph_take(make("size=5 seed=%d", seed));
        FOR_EACH(split, splits) {
            Graph spelled =
                graph_take(make("size=5 seed=%d mask=11,11 ends=anywhere split=%s", seed, split));
            EXPECT(graph_same_passages(plain, spelled) ==
                   (documented_split(plain, "square") == split));
            graph_free(spelled);
        }
        graph_free(plain);
    }
}

/* The twelve inner walls of three by three cells, a bit each. */
static unsigned pattern_of(const maze *made) {
    unsigned pattern = 0;
    for (int32_t line = 0; line < 3; line++) {
        for (int32_t place = 0; place < 2; place++) {
            pattern = pattern << 1 | !!(maze_walls(made, place, line) & MAZE_EAST);
            pattern = pattern << 1 | !!(maze_walls(made, line, place) & MAZE_SOUTH);
        }
    }
    return pattern;
}

static void the_splits_share_out_wilsons_mazes_and_each_is_uniform(void **state) {
    (void)state;
    enum {
        PATTERNS = 1 << 12,
        SPANNING_TREES = 192,
        DRAWS = 6000
    };
    const char *owners[PATTERNS] = {0};
    int found = 0;
    FOR_EACH(split, splits) {
        int draws[PATTERNS] = {0};
        for (int seed = 0; seed < DRAWS; seed++) {
            maze *made = make("algo=wilson size=3 ends=random split=%s seed=%d", split, seed);
            draws[pattern_of(made)]++;
            maze_free(made);
        }
        int tally[PATTERNS];
        int kinds = 0;
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            if (draws[pattern] > 0) {
                EXPECT(!owners[pattern]);
                owners[pattern] = split;
                tally[kinds++] = draws[pattern];
            }
        }
        expect_even(tally, kinds, DRAWS);
        found += kinds;
    }
    assert_int_equal(found, SPANNING_TREES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_ends_is_as_likely),
        cmocka_unit_test(solutions_have_their_length),
        cmocka_unit_test(a_maze_gives_way_only_if_it_has_no_such_pair),
        cmocka_unit_test(a_split_follows_from_the_inner_walls_alone),
        cmocka_unit_test(a_maze_keeps_its_split_however_it_is_spelled),
        cmocka_unit_test(the_splits_share_out_wilsons_mazes_and_each_is_uniform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
