/* Each allocation fails in turn, and costs no more than the request that needed it. */
#include "client.h"
#include "faults.h"

#include <stdio.h>

static _Atomic long *countdown;

static int share_countdown(void **state) {
    (void)state;
    Faults *faults = share_faults();
    assert_non_null(faults);
    countdown = &faults->countdown;
    return 0;
}

static bool start_faulty(void) {
    server = process_spawn(FAULTY_PROGRAM, LIST("--port=0", "--threads=1", "--access-log"), NULL);
    return process_await_url(&server);
}

static void starting_fails_with_a_message(void **state) {
    (void)state;
    long turn = 1;
    for (*countdown = turn; !start_faulty(); *countdown = ++turn) {
        assert_int_equal(server.exit_status, 1);
        assert_contains(process_text(server.errors), "memory");
    }
    assert_true(turn > 3);
    assert_true(*countdown > 0);
}

/* Waits for the hang-up, so that the log's allocations are over too. */
static const Response *ask(const char *target) {
    char text[200];
    snprintf(text, sizeof text,
             "GET %s HTTP/1.0\r\nAccept-Encoding: gzip\r\nAccept-Encoding: br\r\n\r\n", target);
    int client = socket_open();
    socket_send(client, text);
    const Response *response = socket_receive(client);
    socket_drain(client);
    return response;
}

static void fail_each_allocation(const char *target) {
    unsigned refusals = 0;
    for (long turn = 1, left = 0; left <= 0; turn++) {
        *countdown = turn;
        const Response *faulty = ask(target);
        left = *countdown;
        *countdown = 0;
        const Response *sound = ask(target);
        assert_in_range(sound->status, 200, 404);
        if (faulty->status == 503) {
            assert_string_not_equal(header(faulty, "Retry-After"), "");
            refusals++;
        } else if (faulty->status != sound->status ||
                   (!same_body(faulty, sound) && !strstr(target, "metrics"))) {
            fail_msg("%s: allocation %ld led to a wrong %ld", target, turn, faulty->status);
        }
    }
    assert_true(refusals > 5);
}

static void a_request_gets_503_or_its_right_answer(void **state) {
    (void)state;
    *countdown = 0;
    assert_true(start_faulty());
    const char *const *targets =
        LIST("/maze?seed=1&solve", "/maze.svg?seed=1&algo=eller&size=250", "/maze.png?seed=1",
             "/maze.ndjson?seed=1&count=2", "/maze.pdf?seed=1&size=3", "/maze.txt?seed=1",
             "/maze.tmj?seed=1", "/maze?w=0", "/maze.svg?w=0", "/maze.png?w=0", "/maze/?w=3", "/x",
             "/", "/algorithms", "/tiles.png", "/healthz", "/metrics");
    for (; *targets; targets++) {
        fail_each_allocation(*targets);
    }
    await(metric("mazed_memory_used_bytes") == 0);
    assert_int_equal(metric("mazed_connections"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(starting_fails_with_a_message, finish),
        cmocka_unit_test_teardown(a_request_gets_503_or_its_right_answer, finish),
    };
    return cmocka_run_group_tests(tests, share_countdown, NULL);
}
