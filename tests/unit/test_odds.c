/* The most that a search is admitted for is found. Each limit is read from a refusal. */
#include "graph.h"

#include "grid/grid.h"

#include <stdlib.h>
#include <string.h>

static const char *const extras[] = {"",
                                     "shape=hex",
                                     "shape=triangle",
                                     "shape=circle",
                                     "mask=111,101,111",
                                     "weave=100",
                                     "braid=10",
                                     "braid=100",
                                     "start=1,1",
                                     "split=test",
                                     "difficulty=hard",
                                     "wrap=both",
                                     "prune=50",
                                     "prune=100",
                                     "prune=80 ends=none",
                                     NULL};

static void shapes_know_their_extent(void **state) {
    (void)state;
    FOR_EACH(name, shapes) {
        for (int size = 0; size < 64; size++) {
            int width = 2 + size % 8;
            int height = 1 + size / 8;
            Grid plan = grid_plan(shape_named(name), width, height);
            Extent extent = plan.shape->extent(&plan);
            Graph graph = graph_take(make("shape=%s w=%d h=%d", name, width, height));
            int sides = 0;
            for (int i = 0; i < graph.count * SIDES; i++) {
                graph.nodes[i / SIDES].open[i % SIDES] = true;
                sides += graph.nodes[i / SIDES].next[i % SIDES] != NONE;
            }
            int span = 0;
            for (int from = 0; from < graph.count; from++) {
                int *distances = graph_distances(graph, from);
                for (int to = 0; to < graph.count; to++) {
                    span = MAX_OF(span, distances[to] + 1);
                }
                free(distances);
            }
            EXPECT((int)extent.loops == sides / 2 - graph.count + 1);
            EXPECT((int)extent.span <= span && (int)extent.span >= span - 2);
            graph_free(graph);
        }
    }
}

/* Lowers a wish as refusals advise, by the plan and then by the grid. 0 if there is no advice. */
static int most_admitted(maze *made, const char *base, const char *wish, int most,
                         const char *advice) {
    maze_error error;
    while (!maze_generate_url(made, recipe_url("%s %s=%d", base, wish, most), 0, &error)) {
        EXPECT(!strstr(error.message, "None of"));
        const char *lower = strstr(error.message, advice);
        if (!lower) {
            return 0;
        }
        most = (int)strtol(lower + strlen(advice), NULL, 10);
    }
    return most;
}

typedef bool (*Attempt)(maze *made, const char *base);

static int count_tried(Attempt attempt, const char *const *sizes) {
    maze *made = maze_new();
    int tried = 0;
    FOR_EACH(variant, every_variant) {
        FOR_EACH(extra, extras) {
            FOR_EACH(size, sizes) {
                char base[128];
                (void)snprintf(base, sizeof base, "%s %s %s", variant, extra, size);
                tried += attempt(made, base);
            }
        }
    }
    maze_free(made);
    return tried;
}

static bool find_longest(maze *made, const char *base) {
    int length = most_admitted(made, base, "length", 10000, "length=");
    for (int seed = 1; length > 0 && seed <= 2; seed++) {
        maze_error error;
        const char *url = recipe_url("%s length=%d solve=1 seed=%d", base, length, seed);
        EXPECT(maze_generate_url(made, url, 0, &error));
        EXPECT((int)maze_solution_length(made) == length);
    }
    return length > 0;
}

static void the_longest_admitted_length_is_found(void **state) {
    (void)state;
    static const char *const sizes[] = {"size=3", "size=6", "size=13", "w=30 h=3", NULL};
    assert_true(count_tried(find_longest, sizes) > 400);
    static const char *const fans[] = {"algo=growing-tree pick=oldest shape=circle origin=0,0",
                                       "algo=hunt-and-kill shape=circle size=200", NULL};
    maze *made = maze_new();
    FOR_EACH(fan, fans) {
        EXPECT(find_longest(made, fan));
    }
    maze_free(made);
}

static bool find_all(maze *made, const char *base) {
    const int too_slow = 300;
    int count = most_admitted(made, base, "unique=1 count", too_slow, "relied on for ");
    if (count == 0 || count == too_slow) {
        return false;
    }
    maze_error error;
    const char *url = recipe_url("%s unique=1 count=%d", base, count);
    EXPECT(maze_generate_url(made, url, (uint32_t)count - 1, &error));
    return true;
}

static void the_most_admitted_unique_mazes_are_found(void **state) {
    (void)state;
    static const char *const sizes[] = {"size=2", "size=3", "size=4", "w=2 h=6", "size=6", NULL};
    assert_true(count_tried(find_all, sizes) > 400);
}

static void easy_wishes_are_admitted(void **state) {
    (void)state;
    static const char *const wishes[] = {"wrap=both length=60",
                                         "shape=circle length=44",
                                         "shape=circle algo=backtracker length=120",
                                         "shape=hex length=56",
                                         "mask=disc invert=1 length=40",
                                         "algo=world size=5 unique=1 count=1000",
                                         "prune=100 unique=1 count=10000",
                                         "rooms=8 prune=100 ends=none unique=1 count=10000",
                                         NULL};
    FOR_EACH(wish, wishes) {
        maze_free(make("%s", wish));
    }
}

static void the_backtracker_is_advised_only_where_it_would_do(void **state) {
    (void)state;
    maze *made = maze_new();
    int advised = 0;
    FOR_EACH(variant, every_variant) {
        FOR_EACH(extra, extras) {
            for (int length = 30; length <= 100; length += 10) {
                maze_error error;
                const char *url = recipe_url("%s %s size=10 length=%d", variant, extra, length);
                if (!maze_generate_url(made, url, 0, &error) &&
                    strstr(error.message, "algo=backtracker")) {
                    maze_free(
                        make("%s %s size=10 length=%d algo=backtracker", variant, extra, length));
                    advised++;
                }
            }
        }
    }
    assert_true(advised > 50);
    maze_free(made);
}

static void pruning_is_reckoned_with_before_the_first_maze(void **state) {
    (void)state;
    EXPECT(strstr(refusal("size=4 prune=100 unique=1 count=90").message, "a lower prune"));
    EXPECT(strstr(refusal("ends=none prune=100 unique=1 count=2").message, "relied on for 1."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_know_their_extent),
        cmocka_unit_test(the_longest_admitted_length_is_found),
        cmocka_unit_test(the_most_admitted_unique_mazes_are_found),
        cmocka_unit_test(easy_wishes_are_admitted),
        cmocka_unit_test(the_backtracker_is_advised_only_where_it_would_do),
        cmocka_unit_test(pruning_is_reckoned_with_before_the_first_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
