/* More work, or more unread answers, than the server has room for. */
#include "client.h"

#include <signal.h>
#include <unistd.h>

#define MIB (UINT64_C(1) << 20)

/* A sanitizer's own memory dwarfs the program's; the server's own accounts are checked anyway. */
static bool resident_memory_counts(void) {
    if (SANITIZED) {
        print_message("resident memory is not measured under a sanitizer\n");
    }
    return !SANITIZED;
}

static void assert_overloaded(const Response *response, const char *detail) {
    assert_int_equal(response->status, 503);
    assert_string_equal(header(response, "Retry-After"), "2");
    assert_string_equal(header(response, "Cache-Control"), "no-store");
    assert_contains(header(response, "X-Maze-Error"), detail);
}

static void assert_small_requests_succeed(void) {
    const char *const *targets = LIST("/maze.svg?size=30", "/maze.png", "/maze?size=100", "/");
    for (; *targets; targets++) {
        assert_int_equal(get_decoded(*targets)->status, 200);
    }
}

static void a_full_queue_turns_away_its_costliest(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int clients[40];
    for (unsigned index = 0; index < 40; index++) {
        clients[index] = socket_ask(SLOW_TARGET);
    }
    const Response *refusal = socket_finish(clients[39]);
    assert_overloaded(refusal, "busy");
    assert_memory_equal(refusal->body, "\x89PNG", 4);
    assert_in_range(metric("mazed_queued_requests"), 2, 38);
    await(metric("mazed_busy_workers") == 1);
    assert_int_equal(get("/maze.svg?size=30")->status, 200);

    /* A cheaper one goes ahead of those that wait, once the running one is given up. */
    int cheaper = socket_ask("/maze.txt?size=300");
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

/* The limits go by the clock, so freezing the server makes any request slow. */
static void computing_and_waiting_stop_after_five_seconds(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int running = socket_ask(SLOW_TARGET);
    await(metric("mazed_busy_workers") == 1);
    int waiting = socket_ask(SLOW_TARGET);
    await(metric("mazed_queued_requests") == 1);
    process_freeze(&server);
    sleep_milliseconds(5100);
    kill(server.pid, SIGCONT);
    assert_overloaded(socket_finish(running), "5 seconds");
    assert_overloaded(socket_finish(waiting), "busy");
    assert_int_equal(get("/maze?size=300")->status, 200);
}

static bool is_stalled_for_memory(void) {
    const char *metrics = get("/metrics")->body;
    return strstr(metrics, "\nmazed_busy_workers 0\n") &&
           !strstr(metrics, "\nmazed_cells_total 0\n");
}

static void clients_that_never_read_stay_within_the_budget(void **state) {
    (void)state;
    start_server(LIST("--max-memory=256M"));
    int clients[200];
    for (unsigned index = 0; index < 200; index++) {
        clients[index] = socket_ask(index % 2 ? LARGE_TARGET : "/maze.svg?size=2048");
    }
    await(is_stalled_for_memory());
    assert_in_range(metric("mazed_memory_used_bytes"), SANITIZED ? 1 : 128 * MIB, 256 * MIB);
    assert_small_requests_succeed();
    if (resident_memory_counts()) {
        assert_in_range(process_memory(&server, "VmHWM"), 128 * MIB, 256 * MIB * 11 / 10);
    }

    for (unsigned index = 0; index < 200; index++) {
        close(clients[index]);
    }
    await(metric("mazed_queued_requests") + metric("mazed_memory_used_bytes") == 0);
    assert_int_equal(get(LARGE_TARGET)->status, 200);
    await(SANITIZED || process_memory(&server, "VmRSS") <= 16000000);
}

static void a_request_that_can_never_fit_is_refused(void **state) {
    (void)state;
    start_server(LIST("--max-memory=16M"));
    const Response *response = get("/maze?size=2048");
    assert_int_equal(response->status, 400);
    assert_contains(member(response, "detail"), "memory");

    /* The size that it suggests does work, even with gzip's needs on top. */
    char target[64] = "/maze?";
    const char *size = strstr(member(response, "detail"), "size=");
    assert_non_null(size);
    strncat(target, size, strcspn(size, " "));
    assert_int_equal(get_decoded(target)->status, 200);
}

static void idle_memory_is_small_after_every_format(void **state) {
    (void)state;
    start_server(NULL);
    const char *const *targets = LIST("/maze.svg?size=700&heat", "/maze.pdf?count=20&solve",
                                      "/maze.png?shape=circle&size=100", "/maze.png?w=0",
                                      "/maze.ndjson?count=500", "/maze.tmj", "/maze.txt", "/docs");
    for (; *targets; targets++) {
        assert_in_range(get_decoded(*targets)->status, 200, 400);
    }
    await(metric("mazed_memory_used_bytes") == 0);
    if (resident_memory_counts()) {
        await(process_memory(&server, "VmRSS") <= 16000000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_full_queue_turns_away_its_costliest, finish),
        cmocka_unit_test_teardown(cost_is_not_judged_by_cells_alone, finish),
        cmocka_unit_test_teardown(computing_and_waiting_stop_after_five_seconds, finish),
        cmocka_unit_test_teardown(clients_that_never_read_stay_within_the_budget, finish),
        cmocka_unit_test_teardown(a_request_that_can_never_fit_is_refused, finish),
        cmocka_unit_test_teardown(idle_memory_is_small_after_every_format, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
