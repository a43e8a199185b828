/* Limits are judged from the request alone, and a refusal says what would fit. */
#include "ask.h"

#include "encode/gzip.h"

#include <stdio.h>
#include <stdlib.h>

static void any_plain_square_fits(void **state) {
    (void)state;
    static const char *const sizes[] = {"size=2048", "w=10000&h=419", "w=419&h=10000",
                                        "w=1&h=10000"};
    static const char *const extensions[] = {"json", "svg", "txt", "tmj", "ndjson", "pdf"};
    for (unsigned algorithm = 0; maze_algorithm_name(algorithm); algorithm++) {
        for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(extensions); i++) {
            char url[128];
            (void)snprintf(url, sizeof url, "maze.%s?algo=%s&%s", extensions[i / COUNT_OF(sizes)],
                           maze_algorithm_name(algorithm), sizes[i % COUNT_OF(sizes)]);
            maze_error error;
            if (!is_allowed(url, &error)) {
                fail_msg("%s: %s", url, error.message);
            }
        }
    }
}

/* Follows the advice in a refusal, and checks that one more than it advises does not fit. */
static void expect_advice(const char *url, const char *name, const char *limit) {
    maze_error error;
    assert_false(is_allowed(url, &error));
    assert_non_null(strstr(error.message, limit));
    char key[16];
    size_t key_length = (size_t)snprintf(key, sizeof key, " %s=", name);
    const char *advice = strstr(error.message, key);
    assert_non_null(advice);
    long fitting = strtol(advice + key_length, NULL, 10);
    int kept = (int)(strrchr(url, '=') - url);
    for (long extra = 0; extra <= 1; extra++) {
        char advised[128];
        (void)snprintf(advised, sizeof advised, "%.*s=%ld", kept, url, fitting + extra);
        assert_int_equal(is_allowed(advised, &error), extra == 0);
    }
}

static void refusals_say_what_fits(void **state) {
    (void)state;
    expect_advice("maze?w=5000", "w", "the limit is 4194304");
    expect_advice("maze.ndjson?w=100&count=10000", "count", "the limit is 128 MB");
    expect_advice("maze?include=graph&w=2000", "w", "the limit is 128 MB");
    expect_advice("maze.tmj?span=16&w=2000", "w", "the limit is 128 MB");
    expect_advice("maze?algo=aldous-broder&difficulty=hard&w=2000", "w", "work");
    expect_advice("maze.ndjson?algo=aldous-broder&w=1&h=10000&count=400", "count", "work");
    expect_advice("maze.png?w=2000&cell=64", "cell", "the limit is 16384");
    expect_advice("maze.png?w=2000&wall=5&cell=64", "cell", "the limit is 16384");
    expect_advice("maze.png?w=300&shape=hex&heat&cell=32", "cell", "the limit is 128 MB");
    expect_refusal("maze.png?w=200&h=9&cell=10mm", "cell", "cell=6.85mm fits");
    expect_advice("maze.png?w=1200&h=9&shape=hex&cell=16", "cell", "the limit is 16384");
    expect_advice("maze.png?shape=circle&heat&size=2000", "size", "the limit is 16384");
    expect_refusal("maze.png?w=10000&h=10", "w", "w=1022&h=1 fits");
}

static void long_books_batches_and_posters_fit(void **state) {
    (void)state;
    static const char *const urls[] = {
        "maze.pdf?size=30&count=500&solve",       "maze.pdf?count=500&solve&shape=hex",
        "maze.pdf?size=40&count=365&solve",       "maze.pdf?size=50&count=100&solve&shape=circle",
        "maze.ndjson?size=10&count=100000&solve", "maze.png?shape=hex&w=100&h=140&cell=35",
    };
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        maze_error error;
        if (!is_allowed(urls[i], &error)) {
            fail_msg("%s: %s", urls[i], error.message);
        }
    }
    Limits limits = server_limits();
    limits.max_series_cells = 1000;
    maze_error error;
    assert_false(is_allowed_within("maze.ndjson?size=10&count=11", limits, &error));
    assert_non_null(strstr(error.message, "count=10 fits"));
}

static void a_worksheet_claims_under_a_megabyte(void **state) {
    (void)state;
    Limits limits = server_limits();
    limits.max_memory_bytes = 1000000;
    Reply reply = ask_within("maze.pdf", limits, (Cancel){0});
    assert_true(reply.ok);
    reply_release(&reply);
}

static void memory_can_be_limited(void **state) {
    (void)state;
    Limits limits = server_limits();
    limits.max_memory_bytes = 5000000;
    Reply large = ask_within("maze?w=1000", limits, (Cancel){0});
    assert_non_null(strstr(large.error.message, "allows a request 5 MB"));
    Reply small = ask_within("maze?w=100", limits, (Cancel){0});
    assert_true(small.ok);
    reply_release(&small);
}

/* The server reserves memory by these bounds, so they are tried on the mazes that come closest. */
static void bodies_stay_within_their_bounds(void **state) {
    (void)state;
    static const char *const mazes[] = {
        "algo=kruskal&w=90",     "algo=backtracker&w=90&ends=longest&solve&heat",
        "w=90&braid=100",        "algo=growing-tree&pick=oldest&w=90",
        "w=1&h=3000&solve&heat", "w=3000&h=1&solve&heat",
        "w=2&h=1500&solve",      "w=60&mask=111111,101010,101010,101010&solve&heat"};
    static const char *const forms[] = {"json?include=stats,graph,distances",
                                        "svg?cell=3",
                                        "png?cell=2",
                                        "png?cell=5",
                                        "pdf?",
                                        "txt?style=unicode",
                                        "tmj?span=16",
                                        "svg?shape=hex",
                                        "svg?shape=triangle",
                                        "svg?shape=circle",
                                        "json?shape=hex&include=graph",
                                        "png?shape=circle&cell=4"};
    unsigned answered = 0;
    for (size_t i = 0; i < COUNT_OF(mazes) * COUNT_OF(forms); i++) {
        char url[160];
        (void)snprintf(url, sizeof url, "maze.%s&seed=1&%s", forms[i % COUNT_OF(forms)],
                       mazes[i / COUNT_OF(forms)]);
        Reply reply = ask(url);
        Buffer zipped = {0};
        Arena scratch = {0};
        if (reply.ok && format_is_compressible(reply.format)) {
            gzip_write(reply.body.data, reply.body.length, NULL, &scratch, &zipped);
        }
        if (reply.body.length > reply.body_bound || zipped.length > gzip_bound(reply.body_bound)) {
            fail_msg("%s: %zu bytes, %zu zipped, but the bound is %zu", url, reply.body.length,
                     zipped.length, (size_t)reply.body_bound);
        }
        answered += reply.ok;
        arena_release(&scratch);
        buffer_release(&zipped);
        reply_release(&reply);
    }
    assert_in_range(answered, 85, COUNT_OF(mazes) * COUNT_OF(forms));
}

static bool cancel_on_third_call(void *calls) {
    return ++*(unsigned *)calls >= 3;
}

static void long_work_can_be_stopped(void **state) {
    (void)state;
    static const char *const urls[] = {"maze.ndjson?count=10", "maze.pdf?count=10",
                                       "maze.pdf?w=200", "maze.png?shape=hex",
                                       "maze?difficulty=hard"};
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        unsigned calls = 0;
        Reply reply = ask_within(urls[i], server_limits(), (Cancel){cancel_on_third_call, &calls});
        assert_false(reply.ok);
        assert_int_equal(reply.error.status, MAZE_CANCELLED);
        reply_release(&reply);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_plain_square_fits),
        cmocka_unit_test(refusals_say_what_fits),
        cmocka_unit_test(long_books_batches_and_posters_fit),
        cmocka_unit_test(a_worksheet_claims_under_a_megabyte),
        cmocka_unit_test(memory_can_be_limited),
        cmocka_unit_test(bodies_stay_within_their_bounds),
        cmocka_unit_test(long_work_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
