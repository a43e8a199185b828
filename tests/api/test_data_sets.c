/* Unique series, prompts, and wishes that cannot be met. */
#include "ask.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

static char *next_line(char **rest) {
    return **rest ? strsep(rest, "\n") : NULL;
}

static char *body_of(Reply *reply) {
    assert_string_equal(reply->error.message, "");
    assert_in_range(reply->body.length, 1, reply->body_bound);
    assert_non_null(buffer_string(&reply->body));
    return reply->body.data;
}

/* Without gaps, the walls in the JSON are the inner walls. */
static void expect_repeats_dropped(const char *query, int count) {
    char url[200];
    (void)snprintf(url, sizeof url, "maze.ndjson?seed=u&open=0&%s&count=%d", query, 20 * count);
    Reply all = ask(url);
    Buffer seen = {0};
    Buffer expected = {0};
    char *rest = body_of(&all);
    int skipped = 0;
    for (int kept = 0; kept < count;) {
        const char *line = next_line(&rest);
        const char *walls = strstr(line, "\"walls\"");
        size_t length = (size_t)(strstr(walls, "]]") + 2 - walls);
        if (memmem(buffer_string(&seen), seen.length, walls, length)) {
            skipped++;
            continue;
        }
        buffer_append(&seen, walls, length);
        buffer_printf(&expected, "%s\n", line);
        kept++;
    }
    assert_true(skipped > 0);
    (void)snprintf(url, sizeof url, "maze.ndjson?seed=u&open=0&%s&count=%d&unique", query, count);
    Reply unique = ask(url);
    assert_string_equal(body_of(&unique), buffer_string(&expected));
    reply_release(&unique);
    reply_release(&all);
    buffer_release(&expected);
    buffer_release(&seen);
}

static void hopeless_wishes_name_their_cause(void **state) {
    (void)state;
    maze_error error;
    assert_false(is_allowed("maze.txt?w=7&h=8&seed=x&start=0,2&length=25&wrap=x&solve", &error));
    expect_refusal("maze.ndjson?size=7&seed=1&prune=100&ends=none&count=2&unique", "unique",
                   "lower prune");
}

static void a_unique_series_is_the_plain_one_less_its_repeats(void **state) {
    (void)state;
    expect_repeats_dropped("size=2&algo=wilson", 4);
    expect_repeats_dropped("size=3&algo=wilson&ends=anywhere&first=7", 155);
    expect_repeats_dropped("size=4&split=test&length=8&solve", 400);
    expect_repeats_dropped("size=3&shape=circle&algo=dfs", 30);
}

static void skipping_leaves_ranges_and_turns_in_place(void **state) {
    (void)state;
    const char *url = "maze.ndjson?seed=u&count=40&unique&w=3-4&h=3&algo=wilson,kruskal&open=0";
    Reply series = ask(url);
    char *rest = body_of(&series);
    int index = 0;
    for (const char *line; (line = next_line(&rest)); index++) {
        cJSON *json = cJSON_Parse(line);
        assert_int_equal(cJSON_GetObjectItem(json, "width")->valueint, index < 20 ? 3 : 4);
        assert_string_equal(cJSON_GetObjectItem(json, "algorithm")->valuestring,
                            index % 2 ? "kruskal" : "wilson");
        Reply alone = ask(cJSON_GetObjectItem(json, "url")->valuestring);
        assert_memory_equal(body_of(&alone), line, strlen(line));
        assert_true(index < 39 || !strstr(line, "\"u-40\""));
        reply_release(&alone);
        cJSON_Delete(json);
    }
    assert_int_equal(index, 40);
    reply_release(&series);
}

static void a_unique_series_finishes_where_a_mask_leaves_few_cells(void **state) {
    (void)state;
    Reply reply = ask("maze.ndjson?mask=20x20.gA._A.B&size=60&count=100&unique&seed=1");
    assert_true(reply.ok);
    reply_release(&reply);
}

static void the_library_finds_a_unique_maze_in_any_order(void **state) {
    (void)state;
    static const char *const urls[] = {"maze.ndjson?size=3&seed=a&count=100&unique",
                                       "maze.ndjson?size=3&seed=b&count=100&unique"};
    static const int visits[][2] = {{0, 99}, {0, 50}, {0, 50}, {0, 51}, {1, 60}, {0, 70}, {0, 0}};
    maze *made = maze_new();
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        const char *url = urls[visits[i][0]];
        maze_error error;
        assert_true(maze_generate_url(made, url, (uint32_t)visits[i][1], &error));
        Reply series = ask(url);
        char *rest = body_of(&series);
        for (int skipped = 0; skipped < visits[i][1]; skipped++) {
            next_line(&rest);
        }
        cJSON *json = cJSON_Parse(next_line(&rest));
        const cJSON *rows = cJSON_GetObjectItem(json, "walls");
        for (int cell = 0; cell < 9; cell++) {
            const cJSON *walls = cJSON_GetArrayItem(cJSON_GetArrayItem(rows, cell / 3), cell % 3);
            assert_int_equal(maze_walls(made, cell % 3, cell / 3), walls->valueint);
        }
        cJSON_Delete(json);
        reply_release(&series);
    }
    maze_free(made);
}

static void text_is_the_txt_answer(void **state) {
    (void)state;
    static const char *const queries[] = {
        "", "solve&style=unicode", "length=9&marks=0&style=narrow", "mask=heart&ends=anywhere",
        "style=blocks&span=3&wall_char=%22&floor_char=%5C"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        char url[200];
        (void)snprintf(url, sizeof url, "maze.txt?seed=t&%s", queries[i]);
        Reply text = ask(url);
        (void)snprintf(url, sizeof url, "maze.json?seed=t&%s&include=text", queries[i]);
        Reply data = ask(url);
        cJSON *json = cJSON_Parse(body_of(&data));
        assert_string_equal(cJSON_GetObjectItem(json, "text")->valuestring, body_of(&text));
        expect_same_bytes(url, cJSON_GetObjectItem(json, "url")->valuestring);
        cJSON_Delete(json);
        reply_release(&data);
        reply_release(&text);
    }
}

static void wishes_that_cannot_be_met_are_refused_before_the_work(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"maze?size=1&ends=anywhere", "too small"},
        {"maze?w=2&h=3&split=train", "too small to split"},
        {"maze?w=1&h=900&split=test", "too small to split"},
        {"maze?size=3&algo=binary-tree&split=test", "too small to split"},
        {"maze?size=4&length=17", "impossible: the maze has 16"},
        {"maze?size=4&length=14-16", "algo=backtracker, or a lower length: length=13 fits"},
        {"maze?size=30&algo=binary-tree&length=200", "may be too rare"},
        {"maze?length=1", "from 2 to"},
        {"maze?length=5-", "A range is two"},
        {"maze?length=9&ends=corners", "leave out ends"},
        {"maze?length=9&start=0,0&end=4,4", "leave out start or end"},
        {"maze?length=9&start=40,0", "off the grid"},
        {"maze?length=9&algo=puzzle", "designed round its ends"},
        {"maze?length=9&algo=sidewinder&from_row=0", "whole maze"},
        {"maze?split=test&algo=sidewinder&from_row=0", "whole maze"},
        {"maze?split=test&size=2048", "times the work"},
        {"maze.ndjson?unique", "needs count"},
        {"maze.ndjson?unique&size=3&algo=wilson&count=193", "relied on for 155"},
        {"maze.ndjson?unique&size=3&split=test&count=30", "in this split"},
        {"maze.ndjson?unique&size=2-30&count=1000", "too small"},
        {"maze.npy?count=9&size=5-9", "one size"},
        {"maze.npy?shape=hex", "needs shape=square"},
        {"maze.npy?size=10&count=1000000", "the limit is 128 MB"},
        {"maze?include=text&weave=50", "include=text cannot show a weave"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = {0};
        if (is_allowed(cases[i][0], &error) || !strstr(error.message, cases[i][1])) {
            fail_msg("%s gave \"%s\"", cases[i][0], error.message);
        }
    }
    expect_refusal("maze?size=9&mask=111,100,100&split=test&h=9&length=60", "length", "length=");
    expect_refusal("maze?size=5&mask=11111,10000,10000,10000,10000&split=test", "split", "small");
}

static void large_data_sets_are_allowed(void **state) {
    (void)state;
    maze_error error;
    assert_true(is_allowed("maze.npy?size=10&count=100000&solve&unique&split=train", &error));
    assert_true(is_allowed_within("maze.npy?size=30&count=1000000", command_limits(), &error));
    assert_true(is_allowed_within("maze.ndjson?count=1000000&unique", command_limits(), &error));
    expect_same_bytes("maze?seed=1&length=40+%E2%80%93+30&split=VAL",
                      "maze?seed=1&length=30-40&split=validation&ends=anywhere");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hopeless_wishes_name_their_cause),
        cmocka_unit_test(a_unique_series_is_the_plain_one_less_its_repeats),
        cmocka_unit_test(skipping_leaves_ranges_and_turns_in_place),
        cmocka_unit_test(a_unique_series_finishes_where_a_mask_leaves_few_cells),
        cmocka_unit_test(the_library_finds_a_unique_maze_in_any_order),
        cmocka_unit_test(text_is_the_txt_answer),
        cmocka_unit_test(wishes_that_cannot_be_met_are_refused_before_the_work),
        cmocka_unit_test(large_data_sets_are_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
