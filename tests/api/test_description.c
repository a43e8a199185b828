/* /parameters, held against known answers and against what /maze really accepts. */
#include "options.h"

#include "api/rules/description.h"
#include "api/rules/trial.h"

#include <cJSON.h>

static cJSON *describe(const char *query) {
    Buffer body = {0};
    description_write(query, &body);
    cJSON *description = cJSON_Parse(buffer_string(&body));
    assert_non_null(description);
    buffer_release(&body);
    return description;
}

/* By keys with dots between them. In a list, a key is an item's first value. */
static const cJSON *find(const cJSON *node, const char *path) {
    while (node && *path) {
        size_t length = strcspn(path, ".");
        for (node = node->child; node; node = node->next) {
            const char *key = node->string ? node->string : node->child->valuestring;
            if (strncmp(key, path, length) == 0 && key[length] == '\0') {
                break;
            }
        }
        path += length + (path[length] == '.');
    }
    return node;
}

static const char *text_at(const cJSON *node, const char *path) {
    return cJSON_GetStringValue(find(node, path));
}

/* `expected` is JSON, or "" if there should be nothing there. */
static void expect(const char *query, const char *path, const char *expected) {
    cJSON *description = describe(query);
    char *found = cJSON_PrintUnformatted(find(description, path));
    if (strcmp(found ? found : "", expected) != 0) {
        fail_msg("?%s has at %s: %s", query, path, found ? found : "nothing");
    }
    cJSON_free(found);
    cJSON_Delete(description);
}

static void the_query_is_given_as_it_is_read(void **state) {
    (void)state;
    expect("", "query", "{}");
    expect("Cell=20px&amp;algorithm=dfs&utm_source=x&solve&heat=&colour=teal&braid=0", "query",
           "{\"cell\":\"20\",\"algo\":\"backtracker\",\"solve\":\"true\",\"color\":\"008080\","
           "\"braid\":\"0\"}");
    expect("seed=a+%26%C3%A9&include=graph&size=10..40&include=stats", "query",
           "{\"seed\":\"a &\u00e9\",\"include\":\"stats,graph\",\"size\":\"10-40\"}");
}

static void wrong_pairs_are_listed_and_the_rest_is_read(void **state) {
    (void)state;
    const char *query = "widht=3&Rows=%FF&shape=Hex&include=stats,x&color=";
    expect(query, "query", "{\"shape\":\"hex\"}");
    expect(query, "unread.widht.pair", "\"widht=3\"");
    expect(query, "unread.h",
           "{\"parameter\":\"h\",\"detail\":\"h is not valid UTF-8.\",\"pair\":\"Rows=%FF\"}");
    expect(query, "unread.include.pair", "\"include=stats,x\"");
    expect(query, "unread.color.pair", "\"color=\"");
    expect("color=&w=3", "unread", "[]");
}

static void it_says_how_a_parameter_varies_over_a_series(void **state) {
    (void)state;
    expect("", "parameters.w.varies", "\"range\"");
    expect("", "parameters.shape.varies", "\"list\"");
    expect("", "parameters.difficulty.varies", "\"list\"");
    expect("", "parameters.seed.varies", "");
}

static void only_what_must_go_is_set_aside(void **state) {
    (void)state;
    expect("mask=heart&shape=circle", "query.mask", "\"heart\"");
    expect("mask=heart&shape=circle", "set_aside.mask.parameter", "\"mask\"");
    expect("algo=sidewinder&from_row=5&ends=sides&solve", "set_aside.solve.detail",
           "\"solve needs a whole maze, but from_row gives a window of an endless one.\"");
    expect("algo=kruskal&from_row=5&ends=sides", "set_aside.from_row.parameter", "\"from_row\"");
    expect("algo=kruskal&from_row=5&ends=sides", "set_aside.ends", "");
    expect("format=pdf&count=9&algo=eller&shape=square,hex", "set_aside.shape.parameter",
           "\"shape\"");
    expect("format=pdf&count=9&algo=eller,prim&shape=square,hex", "set_aside", "[]");
    expect("format=pdf&count=9&algo=sidewinder&from_row=1&braid=0-50", "set_aside.braid.parameter",
           "\"braid\"");
}

static void defaults_follow_the_query(void **state) {
    (void)state;
    expect("", "parameters.ends.default", "\"none\"");
    expect("solve&ends=sides", "parameters.ends.default", "\"corners\"");
    expect("format=pdf", "parameters.ends.default", "\"corners\"");
    expect("w=7", "parameters.h.default", "\"7\"");
    expect("w=7", "parameters.w.default", "\"20\"");
    expect("cell=40", "parameters.wall.default", "\"5\"");
    expect("bias=sw", "parameters.bias.default", "\"ne\"");
    expect("seed=1", "parameters.seed.default", "");
    expect("seed=1", "parameters.seed.otherwise", "\"a fresh one\"");
}

static void a_conflict_names_what_would_have_to_go(void **state) {
    (void)state;
    expect("", "parameters.bias.conflict.parameter", "\"bias\"");
    expect("algo=binary-tree", "parameters.bias.conflict", "");
    expect("solve", "parameters.from_row.conflict.parameter", "\"from_row\"");
    expect("solve&algo=sidewinder", "parameters.from_row.conflict.parameter", "\"solve\"");
    expect("shape=hex", "parameters.algo.conflict", "");
    expect("shape=hex", "parameters.algo.values.eller.conflict.parameter", "\"shape\"");
    expect("solve", "parameters.ends.values.none.conflict.parameter", "\"ends\"");
    expect("", "parameters.paper.idle", "true");
    expect("format=pdf", "parameters.paper.idle", "");
    expect("", "parameters.size.idle", "");
}

static void every_row_can_be_tried_out(void **state) {
    (void)state;
    Query blank;
    query_begin(&blank, NULL, &json_format);
    for (unsigned i = 0; parameter_at(i); i++) {
        Trial trial;
        unsigned turn = 0;
        if (!parameter_at(i)->kind->name || !trial_next(&trial, &blank, parameter_at(i), &turn)) {
            fail_msg("The kind of %s needs a name, and samples", parameter_at(i)->name);
        }
    }
}

/* The description's query less what is set aside, but with this one value, which may be NULL. */
static bool maze_accepts(const cJSON *description, const char *name, const char *value) {
    Buffer url = {0};
    buffer_printf(&url, "maze?%s=", name);
    buffer_percent_encoded(&url, value ? value : "");
    const cJSON *pair;
    cJSON_ArrayForEach(pair, find(description, "query")) {
        if (strcmp(pair->string, name) != 0 &&
            !find(find(description, "set_aside"), pair->string)) {
            buffer_printf(&url, "&%s=", pair->string);
            buffer_percent_encoded(&url, pair->valuestring);
        }
    }
    maze_error error;
    bool is_accepted = is_allowed(buffer_string(&url), &error);
    buffer_release(&url);
    return is_accepted;
}

/* Returns how many conflicts it found. /maze may also refuse a value for its size. */
static unsigned expect_conflicts_to_be_refused(const cJSON *description) {
    unsigned conflicts = 0;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, find(description, "set_aside")) {
        const char *name = text_at(entry, "parameter");
        assert_false(maze_accepts(description, name, text_at(find(description, "query"), name)));
        conflicts++;
    }
    cJSON_ArrayForEach(entry, find(description, "parameters")) {
        const cJSON *listed;
        cJSON_ArrayForEach(listed, find(entry, "values")) {
            if (find(listed, "conflict")) {
                assert_false(maze_accepts(description, entry->string, text_at(listed, "value")));
                conflicts++;
            }
        }
    }
    return conflicts;
}

static void it_agrees_with_the_maze_route(void **state) {
    (void)state;
    unsigned conflicts = 0;
    unsigned mended = 0;
    for (uint64_t round = 0; round < 200; round++) {
        Buffer halves[2] = {0};
        for (uint64_t i = 0; i < 2; i++) {
            buffer_text(&halves[i], "maze?w=7&h=8");
            append_allowed_options(&halves[i], 5, random_word(round, i), NULL);
        }
        cJSON *sound = describe(buffer_string(&halves[0]) + strlen("maze?"));
        assert_int_equal(cJSON_GetArraySize(find(sound, "set_aside")), 0);

        /* Each half is allowed, but together they often clash. */
        buffer_text(&halves[0], buffer_string(&halves[1]) + strlen("maze?w=7&h=8"));
        cJSON *mixed = describe(buffer_string(&halves[0]) + strlen("maze?"));
        conflicts += expect_conflicts_to_be_refused(mixed);
        mended += find(mixed, "set_aside")->child && maze_accepts(mixed, "_", NULL);
        cJSON_Delete(sound);
        cJSON_Delete(mixed);
        buffer_release(&halves[0]);
        buffer_release(&halves[1]);
    }
    assert_true(conflicts >= 500);
    assert_true(mended >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_query_is_given_as_it_is_read),
        cmocka_unit_test(wrong_pairs_are_listed_and_the_rest_is_read),
        cmocka_unit_test(it_says_how_a_parameter_varies_over_a_series),
        cmocka_unit_test(only_what_must_go_is_set_aside),
        cmocka_unit_test(defaults_follow_the_query),
        cmocka_unit_test(a_conflict_names_what_would_have_to_go),
        cmocka_unit_test(every_row_can_be_tried_out),
        cmocka_unit_test(it_agrees_with_the_maze_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
