/* What JSON says of weaves and puzzles, against the library's own calls. */
#include "ask.h"

#include <math.h>
#include <stdlib.h>

static maze *make(const char *query) {
    maze *made = maze_new();
    maze_error error;
    assert_true(maze_generate_url(made, query, 0, &error));
    return made;
}

static bool is_crossing(const maze *made, int x, int y) {
    return maze_crossing_at(made, x, y) != MAZE_NO_CROSSING;
}

static void crossings_are_listed_and_passed_under(void **state) {
    (void)state;
    const char *query = "w=23&h=19&mask=heart&weave=100&seed=1&include=graph";
    const cJSON *json = ask_json(query);
    maze *made = make(query);
    const cJSON *listed = member(json, "crossings")->child;
    int crossings = 0;
    for (int place = 0; place < 23 * 19; place++) {
        if (is_crossing(made, place % 23, place / 23)) {
            assert_int_equal(number_at(listed, 0) + 23 * number_at(listed, 1), place);
            listed = listed->next;
            crossings++;
        }
    }
    assert_true(crossings > 20 && !listed);

    const cJSON *cells = member(member(json, "graph"), "cells");
    const cJSON *passages = member(member(json, "graph"), "passages");
    assert_int_equal(cJSON_GetArraySize(passages), cJSON_GetArraySize(cells) - 1);
    int tunnels = 0;
    for (const cJSON *passage = passages->child; passage; passage = passage->next) {
        const cJSON *one = cJSON_GetArrayItem(cells, number_at(passage, 0));
        const cJSON *other = cJSON_GetArrayItem(cells, number_at(passage, 1));
        int across = number_at(other, 0) - number_at(one, 0);
        int down = number_at(other, 1) - number_at(one, 1);
        if (abs(across) + abs(down) > 1) {
            int x = number_at(one, 0) + across / 2;
            int y = number_at(one, 1) + down / 2;
            assert_int_equal(maze_crossing_at(made, x, y),
                             down ? MAZE_CROSSING_EAST_WEST : MAZE_CROSSING_NORTH_SOUTH);
            tunnels++;
        }
    }
    assert_int_equal(tunnels, crossings);
    maze_free(made);

    assert_int_equal(cJSON_GetArraySize(member(ask_json("size=2&weave=100"), "crossings")), 0);
    assert_null(cJSON_GetObjectItem(ask_json("weave=0"), "crossings"));
}

static void stats_have_the_measures_of_a_perfect_maze_with_ends(void **state) {
    (void)state;
    const char *query = "algo=puzzle&size=30&seed=1&include=stats";
    const cJSON *stats = member(ask_json(query), "stats");
    maze *made = make(printed("%s&solve", query));
    maze_puzzle_stats expected;
    assert_true(maze_measure_puzzle(made, &expected));
    maze_free(made);
    assert_int_equal(member(stats, "decisions")->valueint, expected.decisions);
    assert_true(fabs(member(stats, "wasted")->valuedouble - expected.wasted) < 0.0001);
    assert_true(fabs(member(stats, "spread")->valuedouble - expected.spread) < 0.0001);

    assert_null(cJSON_GetObjectItem(member(ask_json("include=stats"), "stats"), "wasted"));
    stats = member(ask_json(printed("%s&braid=20", query)), "stats");
    assert_null(cJSON_GetObjectItem(stats, "wasted"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_are_listed_and_passed_under),
        cmocka_unit_test(stats_have_the_measures_of_a_perfect_maze_with_ends),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
