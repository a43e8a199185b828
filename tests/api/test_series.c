/* Ranges and lists: each maze of a series is the maze of its own single URL. */
#include "ask.h"

#include "query/variation.h"

#include <stdio.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_series(const char *query, int first, const char *const *singles) {
    Buffer expected = {0};
    int count = 0;
    for (char url[200]; singles[count]; count++) {
        (void)snprintf(url, sizeof url, "maze.json?seed=s-%d&%s", first + count, singles[count]);
        Reply single = ask(url);
        assert_true(single.ok);
        buffer_append(&expected, single.body.data, single.body.length);
        reply_release(&single);
    }
    char url[200];
    (void)snprintf(url, sizeof url, "maze.ndjson?seed=s&first=%d&count=%d&%s", first, count, query);
    Reply series = ask(url);
    assert_string_equal(series.error.message, "");
    assert_string_equal(buffer_string(&series.body), buffer_string(&expected));
    expect_same_bytes(url, buffer_string(&series.url));
    reply_release(&series);
    buffer_release(&expected);
}

static void a_range_rises_evenly(void **state) {
    (void)state;
    expect_series("size=10-40", 1, LIST("size=10", "size=20", "size=30", "size=40"));
    expect_series("size=10-40", 7, LIST("size=10"));
    expect_series("w=5+%E2%80%93+6", 1, LIST("size=5", "size=5", "size=6", "size=6", "size=6"));
    expect_series("w=9..4&h=3", 1, LIST("w=9&h=3", "w=7&h=3", "w=6&h=3", "w=4&h=3"));
    expect_series("braid=0%-100%", 1, LIST("", "braid=50", "braid=100"));
}

static void difficulties_come_in_equal_runs(void **state) {
    (void)state;
    expect_series("difficulty=Easy,+medium,hard,", 1,
                  LIST("difficulty=easy", "difficulty=easy", "difficulty=medium",
                       "difficulty=medium", "difficulty=hard", "difficulty=hard"));
}

static void other_lists_take_turns_by_the_mazes_number(void **state) {
    (void)state;
    expect_series("shape=square,hex&algo=dfs,prim,wilson&mask=none,heart", 1,
                  LIST("algo=dfs", "algo=prim&shape=hex&mask=heart", "algo=wilson",
                       "algo=dfs&shape=hex&mask=heart"));
    expect_series("shape=square,hex,circle", 3, LIST("shape=circle", "", "shape=hex"));
    expect_series("mask=11,01", 1, LIST("mask=11,01", "mask=11,01"));
}

static void repeats_of_a_list_add_up_in_order(void **state) {
    (void)state;
    expect_series("shape=square&shape=hex", 1, LIST("", "shape=hex", "", "shape=hex"));
    expect_series("algo=dfs&algo=backtracker&algo=prim,wilson&algo=dfs", 1,
                  LIST("algo=dfs", "algo=dfs", "algo=prim", "algo=wilson", "algo=dfs"));
    expect_series("mask=none&mask=heart&mask=none", 1, LIST("", "mask=heart", "", ""));
    expect_series("difficulty=easy&difficulty=hard", 1,
                  LIST("difficulty=easy", "difficulty=easy", "difficulty=hard", "difficulty=hard"));
    expect_series("size=5-6&size=5-6", 1, LIST("size=5", "size=6"));
    expect_same_bytes("maze.ndjson?seed=1&look=lines&shape=hex&shape=circle&count=2",
                      "maze.ndjson?seed=1&count=2&shape=hex,circle");
    expect_same_bytes("maze?seed=1&shape=hex&shape=Hex", "maze?seed=1&shape=hex");
}

static void faults_in_any_maze_are_found_before_the_work(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"maze.svg?size=10-40", "add count"},
        {"maze.ndjson?shape=hex,circle", "add count"},
        {"maze.ndjson?count=9&size=0-5", "from 1 to 10000"},
        {"maze.ndjson?count=9&size=5-", "A range is two"},
        {"maze.ndjson?count=9&shape=hex,cirle", "Did you mean circle?"},
        {"maze.ndjson?shape=hex&shape=circle", "add count"},
        {"maze.ndjson?count=9&size=5-9&size=7", "twice"},
        {"maze.ndjson?count=9&size=5-9&size=5-8", "twice"},
        {"maze.ndjson?count=9&mask=11,01&mask=heart", "twice"},
        {"maze.ndjson?count=9&mask=heart&mask=star&mask=11,01", "twice"},
        {"maze.ndjson?count=9&shape=hex,circle&mask=heart", "shape=circle does not work"},
        {"maze.ndjson?count=9999&size=9-5&end=5,5", "off the grid"},
        {"maze.ndjson?count=2&size=10-3000", " size=10-2048 fits"},
        {"maze.ndjson?count=2000&w=1-2000&h=1", " w=1-1000 fits"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = {0};
        if (is_allowed(cases[i][0], &error) || !strstr(error.message, cases[i][1])) {
            fail_msg("%s gave \"%s\"", cases[i][0], error.message);
        }
    }
}

/* Judging by kinds must come to the same as judging every maze. */
static void kinds_cover_every_maze_once(void **state) {
    (void)state;
    for (int count = 1; count < 200; count++) {
        char text[160];
        (void)snprintf(text, sizeof text,
                       "count=%d&first=%d&w=3-12&h=9-5&shape=square,circle,hex&algo=prim,dfs&"
                       "difficulty=easy,hard",
                       count, count % 5);
        Request request;
        maze_error error;
        const Limits limits = server_limits();
        query_begin(&request.query, &ndjson_format, NULL);
        assert_true(query_read(&request.query, text, &error) &&
                    request_finish(&request, &limits, 0, &error));
        uint64_t cells = 0;
        for (int32_t index = 0; index < count; index++) {
            Order order;
            assert_true(order_draft(&order, &request.query, index, &error));
            cells += order.blueprint.plan.cell_count;
        }
        assert_int_equal(request.estimate.cells, cells);
    }
}

static void there_is_room_for_all_that_may_vary(void **state) {
    (void)state;
    unsigned varying = 0;
    for (unsigned i = 0; parameter_at(i); i++) {
        varying += parameter_at(i)->varies != VARIES_NEVER;
        assert_true(parameter_at(i)->varies != VARIES_EVENLY || parameter_at(i)->most <= INT16_MAX);
    }
    assert_in_range(varying, 1, MAX_VARIATIONS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_rises_evenly),
        cmocka_unit_test(difficulties_come_in_equal_runs),
        cmocka_unit_test(other_lists_take_turns_by_the_mazes_number),
        cmocka_unit_test(repeats_of_a_list_add_up_in_order),
        cmocka_unit_test(faults_in_any_maze_are_found_before_the_work),
        cmocka_unit_test(kinds_cover_every_maze_once),
        cmocka_unit_test(there_is_room_for_all_that_may_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
