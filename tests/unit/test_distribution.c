/* Each algorithm favours the mazes that theory says it should. Seeds are fixed, so nothing flakes.
 */
#include "graph.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_WALLS = 13
};

/* How often each maze came up, by a bit for each inner wall that is open, in reading order. */
typedef struct {
    int counts[1 << MAX_WALLS];
    int samples;
} Tally;

static unsigned maze_code(Graph graph) {
    unsigned code = 0;
    unsigned wall = 0;
    for (int node = 0; node < graph.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            if (graph.nodes[node].next[side] > node) {
                code |= (unsigned)graph.nodes[node].open[side] << wall++;
            }
        }
    }
    EXPECT(wall <= MAX_WALLS);
    return code;
}

static const Tally *sample(const char *algorithm, const char *grid, int samples) {
    static Tally tally;
    tally = (Tally){.samples = samples};
    for (int seed = 0; seed < samples; seed++) {
        Graph graph = graph_take(make("algo=%s %s seed=%d", algorithm, grid, seed));
        tally.counts[maze_code(graph)]++;
        graph_free(graph);
    }
    return &tally;
}

static double chi_square_term(int observed, double expected) {
    return (observed - expected) * (observed - expected) / expected;
}

/* What a true hypothesis exceeds one time in a thousand, by Wilson and Hilferty's approximation. */
static double chi_square_limit(int outcomes) {
    double freedom = outcomes - 1;
    double variance = 2 / (9 * freedom);
    return freedom * pow(1 - variance + 3.09 * sqrt(variance), 3);
}

static bool is_uniform(const char *algorithm, const char *grid, int trees) {
    const Tally *tally = sample(algorithm, grid, 100 * trees);
    double chi_square = 0;
    int seen = 0;
    for (size_t code = 0; code < COUNT_OF(tally->counts); code++) {
        if (tally->counts[code] > 0) {
            chi_square += chi_square_term(tally->counts[code], 100);
            seen++;
        }
    }
    EXPECT(seen == trees);
    return chi_square < chi_square_limit(trees);
}

static void random_walks_are_uniform(void **state) {
    (void)state;
    /* The counts of spanning trees follow from Kirchhoff's theorem. */
    static const struct {
        const char *grid;
        int trees;
    } grids[] = {
        {"size=3", 192},
        {"shape=hex w=3 h=2", 55},
        {"shape=triangle w=5 h=2", 35},
        {"shape=circle size=3", 320},
        {"w=4 h=3 mask=0110,1111,0110", 15},
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        EXPECT(is_uniform("wilson", grids[i].grid, grids[i].trees));
        EXPECT(is_uniform("aldous-broder", grids[i].grid, grids[i].trees));
    }
}

static void the_uniformity_test_rejects_kruskal(void **state) {
    (void)state;
    assert_false(is_uniform("kruskal", "size=3", 192));
}

static void kruskal_has_its_own_exact_distribution(void **state) {
    (void)state;
    const unsigned middle_rung = 1U << 3; /* the fourth wall of a 2 by 3 grid, in reading order */
    const Tally *tally = sample("kruskal", "w=2 h=3", 84000);
    double chi_square = 0;
    int trees = 0;
    for (unsigned code = 0; code < COUNT_OF(tally->counts); code++) {
        if (tally->counts[code] > 0) {
            double chance = code & middle_rung ? 1.0 / 14 : 5.0 / 84;
            chi_square += chi_square_term(tally->counts[code], chance * tally->samples);
            trees++;
        }
    }
    assert_int_equal(trees, 15);
    assert_true(chi_square < chi_square_limit(trees));
}

/* Each of the 2^3 ways to toss the coins of a second row is shared equally among its doors. */
static void sidewinder_tosses_fair_coins_and_picks_doors_evenly(void **state) {
    (void)state;
    const Tally *tally = sample("sidewinder", "w=4 h=2", 20000);
    double chi_square = 0;
    int trees = 0;
    for (unsigned code = 0; code < COUNT_OF(tally->counts); code++) {
        if (tally->counts[code] == 0) {
            continue;
        }
        /* The last three walls lie between the cells of the second row. */
        double chance = 1.0 / 8;
        for (int x = 0, run = 1; x < 4; x++, run++) {
            if (!(code >> (7 + x) & 1)) {
                chance /= run;
                run = 0;
            }
        }
        chi_square += chi_square_term(tally->counts[code], chance * tally->samples);
        trees++;
    }
    assert_int_equal(trees, 21);
    assert_true(chi_square < chi_square_limit(trees));
}

static void dead_ends_have_the_known_shares(void **state) {
    (void)state;
    static const struct {
        const char *algorithm;
        double percent;
    } shares[] = {
        {"hunt-and-kill", 9.5}, {"backtracker", 10},  {"growing-tree", 19}, {"binary-tree", 25},
        {"division", 27},       {"sidewinder", 27.5}, {"wilson", 29.4},     {"aldous-broder", 29.4},
        {"eller", 30},          {"kruskal", 30.6},    {"prim", 36},
    };
    /* The growing tree's share falls slowly with size. Its figure is for this one. */
    const int side = 200;
    const int seeds = 8;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        double percent = 0;
        for (int seed = 0; seed < seeds; seed++) {
            maze *made = make("algo=%s size=%d seed=%d", shares[i].algorithm, side, seed);
            percent += 100.0 * maze_measure(made).dead_ends / (side * side * seeds);
            maze_free(made);
        }
        EXPECT(fabs(percent - shares[i].percent) < 0.7);
    }
}

/* The share of cells whose east wall agrees with that of a cell nearby in the other maze. */
static double likeness(const maze *one, const maze *other, int shift_x, int shift_y) {
    int same = 0;
    for (int i = 0; i < 90 * 90; i++) {
        int x = 5 + i % 90;
        int y = 5 + i / 90;
        same +=
            !((maze_walls(one, x, y) ^ maze_walls(other, x + shift_x, y + shift_y)) & MAZE_EAST);
    }
    return same / (90.0 * 90.0);
}

static void nearby_seeds_give_unrelated_mazes(void **state) {
    (void)state;
    for (unsigned i = 0; maze_algorithm_name(i); i++) {
        maze *one = make("algo=%s size=100 seed=41", maze_algorithm_name(i));
        maze *other = make("algo=%s size=100 seed=42", maze_algorithm_name(i));
        for (int shift = 0; shift < 5 * 5; shift++) {
            EXPECT(fabs(likeness(one, other, shift % 5 - 2, shift / 5 - 2) - 0.5) < 0.06);
        }
        maze_free(one);
        maze_free(other);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_walks_are_uniform),
        cmocka_unit_test(the_uniformity_test_rejects_kruskal),
        cmocka_unit_test(kruskal_has_its_own_exact_distribution),
        cmocka_unit_test(sidewinder_tosses_fair_coins_and_picks_doors_evenly),
        cmocka_unit_test(dead_ends_have_the_known_shares),
        cmocka_unit_test(nearby_seeds_give_unrelated_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
