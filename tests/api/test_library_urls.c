/* The library makes the maze that the service answers with, for any URL. */
#include "options.h"

#include <cJSON.h>

static void expect_position(const cJSON *pair, maze_position at) {
    assert_int_equal(cJSON_GetArrayItem(pair, 0)->valueint, at.x);
    assert_int_equal(cJSON_GetArrayItem(pair, 1)->valueint, at.y);
}

static void expect_same_maze(const maze *made, const char *line) {
    cJSON *json = cJSON_Parse(line);
    const cJSON *rows = cJSON_GetObjectItem(json, "walls");
    assert_int_equal(cJSON_GetArraySize(rows), maze_rows(made));
    for (int32_t y = 0; y < maze_rows(made); y++) {
        for (int32_t x = 0; x < maze_row_length(made, y); x++) {
            const cJSON *cell = cJSON_GetArrayItem(cJSON_GetArrayItem(rows, y), x);
            assert_int_equal(cJSON_IsNull(cell) ? -1 : cell->valueint, maze_walls(made, x, y));
        }
    }
    maze_position start;
    maze_position end;
    assert_int_equal(maze_get_ends(made, &start, &end), cJSON_HasObjectItem(json, "start"));
    if (cJSON_HasObjectItem(json, "start")) {
        expect_position(cJSON_GetObjectItem(json, "start"), start);
        expect_position(cJSON_GetObjectItem(json, "end"), end);
    }
    uint32_t step = 0;
    const cJSON *pair;
    cJSON_ArrayForEach(pair, cJSON_GetObjectItem(json, "solution")) {
        expect_position(pair, maze_solution_step(made, step++));
    }
    cJSON_Delete(json);
}

static void every_line_of_any_series(void **state) {
    (void)state;
    maze *made = maze_new();
    unsigned compared = 0;
    for (unsigned trial = 0; trial < 1000; trial++) {
        Buffer url = {0};
        buffer_printf(&url, "maze.ndjson?w=7&h=8&seed=%u", trial);
        append_allowed_options(&url, 10, random_word(1, trial), NULL);
        Reply reply = ask(buffer_string(&url));
        maze_error error;
        uint32_t index = 0;
        if (strstr(url.data, "&every=")) {
            assert_false(maze_generate_url(made, url.data, 0, &error));
            assert_non_null(strstr(error.message, "no clock"));
            url.length = 0; /* but the answer's own URL has the date in its seed */
            buffer_text(&url, buffer_string(&reply.url));
            assert_non_null(buffer_string(&url));
        }
        const char *line = reply.ok ? buffer_string(&reply.body) : "";
        for (; *line; line = strchr(line, '\n') + 1, compared++) {
            assert_true(maze_generate_url(made, url.data, index++, &error));
            expect_same_maze(made, line);
        }
        assert_true(!reply.ok || !maze_generate_url(made, url.data, index, &error));
        reply_release(&reply);
        buffer_release(&url);
    }
    assert_true(compared > 1500);
    maze_free(made);
}

static void a_url_may_be_whole_or_only_a_query(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "maze?seed=0"},
        {"solve", "maze?seed=0&solve"},
        {"?size=4&seed=a+b", "maze?size=4&seed=a%20b"},
        {"size=4&seed=a?b.c&color=#f00", "maze?size=4&seed=a%3Fb.c"},
        {"https://mazes.example/a/maze?size=4&amp;seed=1#top", "maze?size=4&seed=1"},
        {"/maze.pdf", "maze?seed=0&ends=corners"},
        {"/maze?format=pdf&seed=1", "maze?seed=1&ends=corners"},
        {"maze.svg?seed=1&animate", "maze?seed=1&solve"},
        {"maze.png?seed=1&animate", "maze?seed=1"},
        {"maze.png?seed=1&heat&cell=30", "maze?seed=1&ends=corners"},
    };
    maze *made = maze_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error;
        assert_true(maze_generate_url(made, cases[i][0], 0, &error));
        Reply reply = ask(cases[i][1]);
        expect_same_maze(made, buffer_string(&reply.body));
        reply_release(&reply);
    }
    maze_free(made);
}

static void a_refusal_leaves_no_maze_and_no_loose_pointer(void **state) {
    (void)state;
    maze *made = maze_new();
    maze_error error;
    assert_true(maze_generate_url(made, "size=3", 0, &error));
    assert_false(maze_generate_url(made, "widht=3", 0, &error));
    assert_null(error.parameter);
    assert_non_null(strstr(error.message, "Did you mean width?"));
    assert_int_equal(maze_rows(made), 0);
    assert_false(maze_generate_url(made, "width=0", 0, &error));
    assert_string_equal(error.parameter, "w");
    maze_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_any_series),
        cmocka_unit_test(a_url_may_be_whole_or_only_a_query),
        cmocka_unit_test(a_refusal_leaves_no_maze_and_no_loose_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
