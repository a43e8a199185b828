/* What algo=puzzle promises, as the tests' own solver finds it. The sweeps show it is perfect. */
#include "solver_model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 41
};

typedef struct {
    const char *shape, *options;
} Layout;

static const Layout layouts[] = {
    {"square", "size=12"},
    {"square", "size=20"},
    {"square", "size=51"},
    {"square", "w=60 h=15"},
    {"square", "size=30 ends=center"},
    {"square", "size=30 ends=random"},
    {"square", "size=30 weave=100"},
    {"square", "size=36 mask=heart ends=tips"},
    {"square", "size=40 mask=star"},
    {"hex", "size=25 ends=sides"},
    {"hex", "size=30 mask=ring"},
    {"triangle", "w=42 h=24"},
    {"circle", "size=30 ends=center"},
};

/* The manual's, one that sees twice as far, and one that chooses with noise. */
static const Solver solvers[] = {{5, 0}, {10, 0}, {5, 2}};

typedef enum {
    WASTED, /* one for each solver */
    DECISIONS = COUNT_OF(solvers),
    SPREAD,
    FIGURES
} Figure;

/* Each figure over the seeds, in rising order. */
typedef struct {
    double of[FIGURES][SEEDS];
} Survey;

static int by_size(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static Sheet make_sheet(Layout layout, const char *design, int seed) {
    maze *made = make("shape=%s %s %s solve=1 seed=%d", layout.shape, layout.options, design, seed);
    Sheet sheet = sheet_read(made, layout.shape);
    maze_free(made);
    return sheet;
}

static Survey survey(Layout layout, const char *design) {
    Survey found;
    for (int seed = 0; seed < SEEDS; seed++) {
        Sheet sheet = make_sheet(layout, design, seed);
        for (size_t i = 0; i < COUNT_OF(solvers); i++) {
            found.of[WASTED + i][seed] = model_wasted(sheet, solvers[i]);
        }
        found.of[DECISIONS][seed] = model_wrong_turns(sheet, 10);
        found.of[SPREAD][seed] = model_spread(sheet);
        sheet_free(sheet);
    }
    for (size_t figure = 0; figure < FIGURES; figure++) {
        qsort(found.of[figure], SEEDS, sizeof(double), by_size);
    }
    return found;
}

static double median(const Survey *found, size_t figure) {
    return found->of[figure][SEEDS / 2];
}

static void hard_meets_its_targets_at_30(void **state) {
    (void)state;
    static const Layout grids[] = {{"square", "size=30"},
                                   {"square", "size=30 weave=50"},
                                   {"hex", "size=30"},
                                   {"triangle", "size=30"}};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        Survey hard = survey(grids[i], "algo=puzzle difficulty=hard");
        EXPECT(median(&hard, DECISIONS) >= 20);
        EXPECT(median(&hard, WASTED) >= 0.25 && hard.of[WASTED][SEEDS / 10] >= 0.15);
        EXPECT(median(&hard, SPREAD) >= 0.9);
    }
}

static void hard_wastes_twice_what_the_best_classics_do(void **state) {
    (void)state;
    static const char *const rivals[] = {"algo=kruskal difficulty=hard",
                                         "algo=backtracker difficulty=hard",
                                         "algo=hunt-and-kill difficulty=hard", NULL};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Survey hard = survey(layouts[i], "algo=puzzle difficulty=hard");
        FOR_EACH(rival, rivals) {
            Survey classic = survey(layouts[i], rival);
            for (size_t solver = 0; solver < COUNT_OF(solvers); solver++) {
                EXPECT(median(&hard, WASTED + solver) >= 2 * median(&classic, WASTED + solver));
            }
            EXPECT(median(&hard, DECISIONS) >= median(&classic, DECISIONS));
        }
    }
}

static void medium_is_the_default_and_wastes_about_half(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Survey hard = survey(layouts[i], "algo=puzzle difficulty=hard");
        Survey medium = survey(layouts[i], "algo=puzzle difficulty=medium");
        double share = median(&medium, WASTED) / median(&hard, WASTED);
        EXPECT(share > 0.35 && share < 0.7);
    }
    Graph named = graph_take(make("algo=puzzle difficulty=medium"));
    Graph plain = graph_take(make("algo=puzzle"));
    EXPECT(graph_same_passages(named, plain) && graph_gaps(plain) == 2);
    graph_free(named);
    graph_free(plain);
}

static void easy_winds_and_has_short_wrong_turns(void **state) {
    (void)state;
    static const struct {
        Layout layout;
        int too_deep;
    } cases[] = {{{"square", "size=5"}, 7},
                 {{"square", "size=10"}, 10},
                 {{"hex", "size=8"}, 10},
                 {{"triangle", "w=12 h=7"}, 12},
                 {{"circle", "size=9"}, 10}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int good = 0;
        for (int seed = 0; seed < 100; seed++) {
            Sheet sheet = make_sheet(cases[i].layout, "algo=puzzle difficulty=easy", seed);
            int length = 0;
            for (int node = 0; node < sheet.graph.count; node++) {
                length += sheet.on_solution[node];
            }
            good += 20 * length > 9 * sheet.graph.count && model_wrong_turns(sheet, 1) > 0 &&
                    model_wrong_turns(sheet, cases[i].too_deep) == 0;
            sheet_free(sheet);
        }
        EXPECT(good >= 85);
    }
}

typedef struct {
    double straights, bends, junctions;
} Texture;

static void add_texture(Sheet sheet, Texture textures[2]) {
    for (int node = 0; node < sheet.graph.count; node++) {
        Texture *texture = &textures[sheet.on_solution[node]];
        const bool *open = sheet.graph.nodes[node].open;
        bool is_straight = open[0] == open[2];
        int degree = graph_degree(sheet.graph, node);
        texture->straights += degree == 2 && is_straight;
        texture->bends += degree == 2 && !is_straight;
        texture->junctions += degree > 2;
    }
}

static double bend_rate(Texture texture) {
    return texture.bends / (texture.straights + texture.bends);
}

static double junction_rate(Texture texture) {
    return texture.junctions / (texture.straights + texture.bends + texture.junctions);
}

static void the_solution_has_the_texture_of_the_rest(void **state) {
    (void)state;
    static const struct {
        const char *design;
        double junction_gap;
    } levels[] = {
        {"algo=puzzle difficulty=easy", 0.1}, /* short wrong turns must be many */
        {"algo=puzzle difficulty=medium", 0.05},
        {"algo=puzzle difficulty=hard", 0.03},
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Texture textures[2] = {{0}};
        for (int seed = 0; seed < SEEDS; seed++) {
            Sheet sheet = make_sheet((Layout){"square", "size=30"}, levels[i].design, seed);
            add_texture(sheet, textures);
            sheet_free(sheet);
        }
        EXPECT(fabs(bend_rate(textures[0]) - bend_rate(textures[1])) < 0.03);
        EXPECT(fabs(junction_rate(textures[0]) - junction_rate(textures[1])) <
               levels[i].junction_gap);
    }
}

static void any_two_cells_may_be_its_ends(void **state) {
    (void)state;
    static const char *const grids[] = {"w=4 h=3", "w=4 h=3 shape=triangle", "w=4 h=3 weave=100",
                                        "w=12 h=9 mask=1111,1001,1011 difficulty=hard", NULL};
    FOR_EACH(grid, grids) {
        for (int pair = 0; pair < 12 * 12; pair++) {
            int start = pair / 12;
            int end = pair % 12;
            Graph graph = graph_take(make("algo=puzzle %s start=%d,%d end=%d,%d", grid, start % 4,
                                          start / 4, end % 4, end / 4));
            EXPECT(graph_is_perfect(graph));
            graph_free(graph);
        }
    }
}

static void moderate_braiding_makes_no_shortcut(void **state) {
    (void)state;
    FOR_EACH(shape, shapes) {
        for (int seed = 0; seed < 20; seed++) {
            maze *plain = make("algo=puzzle shape=%s size=30 seed=%d solve=1", shape, seed);
            maze *braided =
                make("algo=puzzle shape=%s size=30 seed=%d solve=1 braid=25", shape, seed);
            EXPECT(maze_measure(braided).dead_ends < maze_measure(plain).dead_ends * 4 / 5);
            EXPECT(maze_solution_length(braided) == maze_solution_length(plain));
            maze_free(plain);
            maze_free(braided);
        }
    }
}

static bool run_out_of_patience(void *patience) {
    return --*(int *)patience <= 0;
}

static void it_stops_when_cancelled_at_any_point(void **state) {
    (void)state;
    maze *made = maze_new();
    maze_spec spec = recipe("algo=puzzle size=500 difficulty=hard");
    int stops = 0;
    for (bool finished = false; !finished; stops += !finished) {
        int patience = stops + 1;
        maze_set_cancel(made, run_out_of_patience, &patience);
        maze_error error;
        finished = maze_generate(made, &spec, &error);
        EXPECT(finished ? patience > 0 : patience == 0 && error.status == MAZE_CANCELLED);
    }
    EXPECT(stops > 8);
    maze_free(made);
}

static void it_needs_ends_that_come_before_the_walls(void **state) {
    (void)state;
    EXPECT(strstr(refusal("algo=puzzle ends=none").message, "leave out ends=none"));
    EXPECT(strstr(refusal("algo=puzzle ends=longest").message, "corners"));
}

static void a_small_puzzle_is_no_mere_corridor(void **state) {
    (void)state;
    for (int seed = 0; seed < 1000; seed++) {
        maze *made = make("algo=puzzle difficulty=easy size=%d seed=z-%d", 4 + seed % 2, seed);
        EXPECT(maze_measure(made).junctions > 0);
        maze_free(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_meets_its_targets_at_30),
        cmocka_unit_test(hard_wastes_twice_what_the_best_classics_do),
        cmocka_unit_test(medium_is_the_default_and_wastes_about_half),
        cmocka_unit_test(easy_winds_and_has_short_wrong_turns),
        cmocka_unit_test(the_solution_has_the_texture_of_the_rest),
        cmocka_unit_test(any_two_cells_may_be_its_ends),
        cmocka_unit_test(moderate_braiding_makes_no_shortcut),
        cmocka_unit_test(it_stops_when_cancelled_at_any_point),
        cmocka_unit_test(it_needs_ends_that_come_before_the_walls),
        cmocka_unit_test(a_small_puzzle_is_no_mere_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
