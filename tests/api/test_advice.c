/* The advice in a refusal gets an answer. */
#include "options.h"

#include <stdlib.h>

/* Whether a query's pair has a name that the advice has too. */
static bool is_advised(const char *pair, const char *advice) {
    size_t length = strcspn(pair, "=&");
    for (const char *at = advice; at; at = strchr(at, '&')) {
        at += *at == '&';
        if (strncmp(at, pair, length) == 0 && at[length] == '=') {
            return true;
        }
    }
    return false;
}

/* Puts the values before " fits" in place of the URL's, as a reader would. */
static Buffer follow_advice(const char *url, const char *message) {
    const char *end = strstr(message, " fits");
    if (!end) {
        fail_msg("%s has no advice: %s", url, message);
        abort();
    }
    const char *start = (const char *)memrchr(message, ' ', (size_t)(end - message)) + 1;
    char *advice = strndup(start, (size_t)(end - start));
    Buffer followed = {0};
    const char *pair = strchr(url, '?') + 1;
    buffer_printf(&followed, "%.*s%s", (int)(pair - url), url, advice);
    for (; *pair; pair += strspn(pair, "&")) {
        size_t length = strcspn(pair, "&");
        if (!is_advised(pair, advice)) {
            buffer_printf(&followed, "&%.*s", (int)length, pair);
        }
        pair += length;
    }
    free(advice);
    return followed;
}

static void known_cases_get_advice_that_is_allowed(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"maze.png?shape=hex&w=10000&h=20&mask=ring", "&h="},
        {"maze.png?w=2&h=10000&shape=triangle", "w=2&h="},
        {"maze.json?size=3000&end=2999,2999", " size=2048&end=2047,2047 fits"},
        {"maze.json?text=L&h=9000", " w=1548&h=2709 fits"},
        {"maze.json?text=L&h=9000&start=0,0&end=5000,0", "&h=2709&end= fits"},
        {"maze.json?mask=disc&size=3000&start=1500,1500", " size=2048&start=1023,1023 fits"},
        {"maze.png?mask=disc&size=999&cell=99&start=0,0", " cell=16&start= fits"},
        {"maze.json?w=auto&h=4000&shape=triangle", " w=2695&h=1556 fits"},
        {"maze.html?w=300&h=600", "a game is 40000. w=141&h=283 fits"},
        {"maze.png?size=90&cell=500&wall=499", "This PNG would be"},
        {"maze.svg?size=9000&wall=16", "cells; the limit is"},
        {"maze.png?size=9000&shape=hex&cell=2", "the limit is"},
        {"maze.pdf?count=3&shape=square,hex&wall=16", "hexagonal maze"},
        {"maze.svg?text=Emma&w=20", "could not be read on 20 by 6 cells. w=75&h=21 fits"},
        {"maze.svg?text=Emma&size=20", " w=75&h=21&size= fits"},
        {"maze.svg?text=Emma&w=9&h=9&start=4,6&hub=4", "&hub= fits"},
        {"maze.json?text=Hello&w=2&start=5,2147483647&shape=hex", "&start= fits"},
        {"maze.json?mask=heart&size=600&length=2000", "may take. length= fits"},
        {"maze.json?size=1000&length=2000000", "the maze has 1000000 cells. Also: That is"},
        {"maze.json?size=3000&w=3000", " size=2048&w=2048 fits"},
        {"maze.ndjson?shape=hex&algo=wilson&difficulty=medium&include=graph&count=100000&size=3000",
         " count=1&size="},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error;
        assert_false(is_allowed(cases[i][0], &error));
        Buffer followed = follow_advice(cases[i][0], error.message);
        if (!strstr(error.message, cases[i][1]) || !is_allowed(buffer_string(&followed), &error)) {
            fail_msg("%s: %s", cases[i][0], error.message);
        }
        buffer_release(&followed);
    }
}

static void advice_may_scale_away_the_row_that_joins_a_bitmap(void **state) {
    (void)state;
    Buffer url = {0};
    buffer_text(&url, "maze.json?algo=wilson&w=10000&h=201&mask=101");
    for (unsigned row = 1; row < 201; row++) {
        buffer_text(&url, row == 100 ? ",111" : ",101");
    }
    maze_error error;
    assert_false(is_allowed(buffer_string(&url), &error));
    Buffer followed = follow_advice(url.data, error.message);
    assert_null(strstr(buffer_string(&followed), "h=201"));
    Reply reply = ask(followed.data);
    assert_true(reply.ok);
    reply_release(&reply);
    buffer_release(&followed);
    buffer_release(&url);
}

/* Each kind of maze in a series is judged on a network thread, and again for each try at advice. */
static void a_large_mask_allows_fewer_kinds(void **state) {
    (void)state;
    static const char *const algorithms[] = {"kruskal", "wilson"};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        Buffer url = {0};
        buffer_printf(&url, "maze.ndjson?algo=%s&size=5-24&count=20&mask=200x192._", algorithms[i]);
        for (unsigned run = 0; run < 101; run++) {
            buffer_text(&url, "._");
        }
        buffer_text(&url, ".k");
        maze_error error;
        assert_int_equal(is_allowed(buffer_string(&url), &error), i == 0);
        if (i > 0) {
            assert_non_null(strstr(error.message, "large mask. size=5-"));
            Buffer followed = follow_advice(url.data, error.message);
            assert_true(is_allowed(buffer_string(&followed), &error));
            buffer_release(&followed);
        }
        buffer_release(&url);
    }
}

/* A hub reads the bitmap's rows under it, for each kind of maze. */
static void a_hub_under_a_wide_mask_allows_few_kinds(void **state) {
    (void)state;
    Buffer url = {0};
    buffer_text(&url, "maze.ndjson?w=5000-5019&h=110&hub=100&count=20&mask=10000x1.");
    for (unsigned run = 0; run < 26; run++) {
        buffer_text(&url, "_._");
    }
    buffer_text(&url, "_.C");
    maze_error error;
    assert_false(is_allowed(buffer_string(&url), &error));
    assert_non_null(strstr(error.message, "too many kinds"));
    Buffer followed = follow_advice(url.data, error.message);
    assert_non_null(strstr(buffer_string(&followed), "mask=10000x1"));
    assert_true(is_allowed(followed.data, &error));
    buffer_release(&followed);
    buffer_release(&url);
}

/* Allowed options on a small grid, and then sides of any length. */
static Buffer draw_large_url(unsigned trial) {
    RandomKey key = random_word(2, trial);
    const char *extension = format_at(trial % FORMATS_IN_ALL)->extension;
    Buffer small = {0};
    buffer_printf(&small, "maze.%s?w=7&h=8", extension);
    size_t opening = small.length;
    append_allowed_options(&small, 8, key, NULL);
    uint32_t sides[2];
    for (unsigned i = 0; i < 2; i++) {
        uint64_t word = random_word(key, 1000 + i);
        sides[i] = 16 + (random_index(word, MAZE_MAX_SIDE - 16) >> word % 8);
    }
    Buffer url = {0};
    buffer_printf(&url, "maze.%s?seed=%u&w=%u&h=%u%s", extension, trial, sides[0], sides[1],
                  buffer_string(&small) + opening);
    buffer_release(&small);
    return url;
}

static bool is_past_a_limit(const maze_error *error) {
    return strstr(error->message, "the limit is") || strstr(error->message, "one request") ||
           strstr(error->message, "allows a request");
}

/* These keep the advised mazes small enough to make. */
static const Limits small_limits = {
    .max_series_cells = 300, .max_nanos = 8000000, .max_memory_bytes = 8000000};

static void sweep(Limits limits, bool makes_mazes) {
    unsigned advised = 0;
    for (unsigned trial = 0; trial < 2000; trial++) {
        Buffer url = draw_large_url(trial);
        maze_error error;
        if (!is_allowed_within(buffer_string(&url), limits, &error) && is_past_a_limit(&error)) {
            Buffer followed = follow_advice(url.data, error.message);
            Reply reply = {.ok = is_allowed_within(buffer_string(&followed), limits, &error),
                           .error = error};
            if (reply.ok && makes_mazes) {
                reply = ask_within(followed.data, limits, (Cancel){0});
            }
            if (!reply.ok) {
                fail_msg("%s advises %s: %s", url.data, followed.data, reply.error.message);
            }
            advised++;
            reply_release(&reply);
            buffer_release(&followed);
        }
        buffer_release(&url);
    }
    assert_true(advised > 300);
}

static void advice_is_allowed_under_the_default_limits(void **state) {
    (void)state;
    sweep(server_limits(), false);
}

static void advice_gives_a_maze(void **state) {
    (void)state;
    sweep(small_limits, true);
}

static void advice_leaves_an_outline_room_or_leaves_it_out(void **state) {
    (void)state;
    static const char *const urls[] = {
        "maze.pdf?seed=615&w=46&h=44&solve&weave=1&look=corridor&text=A%26B&wrap=both",
        "maze.json?seed=1&w=8148&h=21&ends=anywhere&mask=...X,XXXX,X...",
    };
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        maze_error error;
        assert_false(is_allowed_within(urls[i], small_limits, &error));
        Buffer followed = follow_advice(urls[i], error.message);
        Reply reply = ask_within(buffer_string(&followed), small_limits, (Cancel){0});
        assert_string_equal(reply.error.message, "");
        reply_release(&reply);
        buffer_release(&followed);
    }
}

static void an_advised_length_suits_every_maze(void **state) {
    (void)state;
    static const char *const urls[] = {
        "maze.json?mask=star&length=300",
        "maze.json?mask=heart&length=5000",
        "maze.json?text=Hi&algo=prim&length=200-300",
        "maze.ndjson?count=101&braid=0-100&length=300",
        "maze.ndjson?count=40&size=30-8&shape=square,circle&algo=backtracker,prim&length=800",
    };
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        Reply refused = ask(urls[i]);
        assert_string_equal(refused.parameter, "length");
        Buffer followed = follow_advice(urls[i], refused.error.message);
        Reply reply = ask(buffer_string(&followed));
        assert_string_equal(reply.error.message, "");
        reply_release(&refused);
        reply_release(&reply);
        buffer_release(&followed);
    }
    expect_refusal("maze.ndjson?count=9&mask=star&braid=0-100&length=90", "length",
                   "larger grid, or a lower length.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_cases_get_advice_that_is_allowed),
        cmocka_unit_test(advice_may_scale_away_the_row_that_joins_a_bitmap),
        cmocka_unit_test(a_large_mask_allows_fewer_kinds),
        cmocka_unit_test(a_hub_under_a_wide_mask_allows_few_kinds),
        cmocka_unit_test(advice_is_allowed_under_the_default_limits),
        cmocka_unit_test(advice_gives_a_maze),
        cmocka_unit_test(advice_leaves_an_outline_room_or_leaves_it_out),
        cmocka_unit_test(an_advised_length_suits_every_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
