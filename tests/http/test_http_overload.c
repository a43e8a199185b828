/* More work than the server has workers for. */
#include "client.h"

#include <unistd.h>

static void a_full_queue_turns_away_its_costliest(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int clients[40];
    for (unsigned index = 0; index < 40; index++) {
        clients[index] = socket_ask(SLOW_TARGET);
    }
    const Response *refusal = socket_finish(clients[39]);
    assert_unavailable(refusal, "busy");
    assert_memory_equal(refusal->body, "\x89PNG", 4);
    assert_in_range(metric("mazed_queued_requests"), 2, 38);
    await(metric("mazed_busy_workers") == 1);
    assert_int_equal(get("/maze.svg?size=30")->status, 200);

    /* A cheaper one goes ahead of those that wait, once the running one is given up. */
    int cheaper = socket_ask("/maze.txt?size=1500&algo=wilson");
    close(clients[0]);
    assert_int_equal(socket_finish(cheaper)->status, 200);
    assert_true(metric("mazed_queued_requests") > 0);
    for (unsigned index = 1; index < 39; index++) {
        close(clients[index]);
    }
    await(metric("mazed_requests_total{route=\"maze\",format=\"png\",status=\"499\"}") > 0);
    await(metric("mazed_queued_requests") + metric("mazed_memory_used_bytes") == 0);
}

static void cost_is_not_judged_by_cells_alone(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int client = socket_ask("/maze?algo=aldous-broder&w=1&h=10000&seed=slow");
    await(metric("mazed_busy_workers") == 1);
    close(client);
}

static void short_requests_do_not_wait_for_long_ones(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int clients[] = {socket_ask(SLOW_TARGET), socket_ask(SLOW_TARGET)};
    await(metric("mazed_queued_requests") == 1);
    assert_int_equal(get("/maze.pdf")->status, 200);
    assert_int_equal(get("/maze.svg?size=200")->status, 200);
    assert_false(socket_has_news(clients[0]));
    close(clients[1]);
    close(clients[0]);
    await(metric("mazed_requests_total{route=\"maze\",format=\"png\",status=\"499\"}") == 2);
}

/* A sanitizer makes each so slow that the last of eight could wait past the server's minute. */
enum {
    IN_FLIGHT = SANITIZED ? 3 : 8
};

/* Keeps some requests in flight until the costly one has its answer. */
static void assert_finishes_under_load(const char *costly_target, const char *small_target) {
    int others[IN_FLIGHT];
    for (unsigned index = 0; index < IN_FLIGHT; index++) {
        others[index] = socket_ask(small_target);
    }
    int costly = socket_ask(costly_target);
    for (unsigned turn = 0; !socket_has_news(costly); turn++) {
        assert_int_equal(socket_receive(others[turn % IN_FLIGHT])->status, 200);
        socket_get(others[turn % IN_FLIGHT], small_target);
    }
    assert_int_equal(socket_finish(costly)->status, 200);
    for (unsigned index = 0; index < IN_FLIGHT; index++) {
        assert_int_equal(socket_finish(others[index])->status, 200);
    }
}

static void an_admitted_request_finishes_under_a_steady_load(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    const char *costly = SANITIZED ? "/maze.json?size=600&difficulty=hard&seed=1"
                                   : "/maze.json?size=1800&difficulty=hard&seed=1";
    assert_finishes_under_load(costly, "/maze.svg?size=100");

    /* Loads that keep a queue before the workers: of short requests, and of its own kind. */
    assert_finishes_under_load("/maze.txt?size=400&difficulty=hard", "/maze.pdf");
    assert_finishes_under_load("/maze.txt?size=400&difficulty=hard",
                               "/maze.txt?size=330&difficulty=hard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_full_queue_turns_away_its_costliest, finish),
        cmocka_unit_test_teardown(cost_is_not_judged_by_cells_alone, finish),
        cmocka_unit_test_teardown(short_requests_do_not_wait_for_long_ones, finish),
        cmocka_unit_test_teardown(an_admitted_request_finishes_under_a_steady_load, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
