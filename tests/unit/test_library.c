/* The public calls: what they refuse, and what they answer at the edges. */
#include "graph.h"

#include <string.h>

static void impossible_specs_name_the_parameter_and_the_way_out(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"algo=kruskall", "algo", "kruskal, sidewinder"},
        {"shape=oval", "shape", "square, hex, triangle, circle"},
        {"w=0", "w", "1 to 10000"},
        {"h=10001", "h", "1 to 10000"},
        {"braid=101", "braid", "0 to 100"},
        {"algo=binary-tree bias=9", "bias", "must be from"},
        {"algo=growing-tree pick=103", "pick", "must be from"},
        {"difficulty=4", "difficulty", "must be from"},
        {"ends=99", "ends", "must be from"},
        {"algo=sidewinder shape=hex", "shape", "kruskal, backtracker, prim, hunt-and-kill"},
        {"bias=nw", "bias", ": binary-tree."},
        {"pick=0", "pick", ": growing-tree."},
        {"origin=0,0", "origin", ": backtracker, prim, hunt-and-kill, growing-tree."},
        {"from_row=0", "from_row", ": sidewinder, binary-tree, world."},
        {"algo=prim origin=20,0", "origin", "x must be from 0 to 19"},
        {"start=0,20", "start", "y must be from 0 to 19"},
        {"end=-2,0", "end", "off the grid"},
        {"shape=circle start=6,1", "start", "x must be from 0 to 5"},
        {"mask=disc start=0,0", "start", "nearest cell is"},
        {"mask=ring end=10,10", "end", "outside the mask"},
        {"mask=disc algo=prim origin=0,0", "origin", "outside the mask"},
        {"ends=none solve=1", "ends", "solve needs"},
        {"ends=none difficulty=hard", "ends", "difficulty needs"},
        {"ends=none start=0,0", "ends", "start needs"},
        {"algo=sidewinder from_row=1000000000000001", "from_row", "1000000000000000"},
        {"algo=sidewinder from_row=5 ends=corners", "ends", "whole maze"},
        {"algo=sidewinder from_row=5 solve=1", "solve", "whole maze"},
        {"algo=sidewinder from_row=5 braid=1", "braid", "whole maze"},
        {"algo=sidewinder from_row=5 difficulty=easy", "difficulty", "whole maze"},
        {"algo=binary-tree from_row=5 bias=se", "bias", "bias=ne or bias=nw"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, cases[i][1]) == 0 && strstr(error.message, cases[i][2]));
    }
}

static void a_seed_has_at_most_128_bytes_and_all_count(void **state) {
    (void)state;
    Graph one = graph_take(make("seed=%0128d", 1));
    Graph other = graph_take(make("seed=%0128d", 2));
    assert_false(graph_same_passages(one, other));
    graph_free(one);
    graph_free(other);
    assert_string_equal(refusal("seed=%0129d", 1).parameter, "seed");
}

static void missing_strings_are_refused(void **state) {
    (void)state;
    maze_spec specs[] = {maze_default_spec(), maze_default_spec(), maze_default_spec(), {0}};
    specs[0].algorithm = NULL;
    specs[1].shape = NULL;
    specs[2].seed = NULL;
    maze *unmade = maze_new();
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        maze_error error;
        assert_false(maze_generate(unmade, &specs[i], &error));
        assert_int_equal(error.status, MAZE_INVALID);
    }
    maze_free(unmade);
}

static void expect_empty(maze *empty) {
    maze_position start;
    maze_position end;
    assert_int_equal(maze_rows(empty), 0);
    assert_int_equal(maze_row_length(empty, 0), 0);
    assert_int_equal(maze_walls(empty, 0, 0), -1);
    assert_false(maze_get_ends(empty, &start, &end));
    assert_int_equal(maze_solution_length(empty), 0);
    assert_int_equal(maze_solution_step(empty, 0).x, -1);
    assert_int_equal(maze_distance(empty, 0, 0), -1);
    assert_int_equal(maze_measure(empty).cells, 0);
}

static void a_new_or_failed_maze_reads_as_empty(void **state) {
    (void)state;
    maze *fresh = maze_new();
    expect_empty(fresh);
    maze_free(fresh);
    maze_free(NULL);

    static const char *const failures[] = {"w=0", "mask=disc start=0,0", NULL};
    FOR_EACH(failure, failures) {
        maze *reused = make("solve=1");
        maze_spec spec = recipe("%s", failure);
        maze_error error;
        assert_false(maze_generate(reused, &spec, &error));
        expect_empty(reused);
        maze_free(reused);
    }
}

static void reading_off_the_maze_is_safe(void **state) {
    (void)state;
    static const maze_position places[] = {{-1, 0}, {0, -1}, {3, 0}, {0, 2}, {INT32_MAX, INT32_MIN},
                                           {2, 1}};
    maze *made = make("w=3 h=2 mask=111,110 solve=1");
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_int_equal(maze_walls(made, places[i].x, places[i].y), -1);
        assert_int_equal(maze_distance(made, places[i].x, places[i].y), -1);
    }
    assert_int_equal(maze_row_length(made, -1), 0);
    assert_int_equal(maze_solution_step(made, maze_solution_length(made)).y, -1);
    maze_free(made);
}

static void a_reused_maze_keeps_nothing_of_the_last(void **state) {
    (void)state;
    maze *reused = make("algo=prim size=60 shape=hex mask=ring solve=1 braid=50");
    FOR_EACH(variant, every_variant) {
        Graph fresh = graph_take(make("%s w=21 h=19", variant));
        maze_spec spec = recipe("%s w=21 h=19", variant);
        maze_error error;
        EXPECT(maze_generate(reused, &spec, &error));
        Graph again = graph_read(reused);
        EXPECT(graph_same_passages(fresh, again) && graph_gaps(again) == 0);
        EXPECT(maze_distance(reused, 0, 0) == -1 && maze_measure(reused).difficulty == 0);
        graph_free(fresh);
        graph_free(again);
    }
    maze_free(reused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_specs_name_the_parameter_and_the_way_out),
        cmocka_unit_test(a_seed_has_at_most_128_bytes_and_all_count),
        cmocka_unit_test(missing_strings_are_refused),
        cmocka_unit_test(a_new_or_failed_maze_reads_as_empty),
        cmocka_unit_test(reading_off_the_maze_is_safe),
        cmocka_unit_test(a_reused_maze_keeps_nothing_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
