/* How long a request may wait and compute. The server's clocks are put forward to find out. */
#include "client.h"
#include "faults.h"

static Faults *faults;
static int running, waiting;

static int start_with_one_running_and_one_waiting(void **state) {
    (void)state;
    faults = share_faults();
    assert_non_null(faults);
    server = process_spawn(FAULTY_PROGRAM, LIST("--port=0", "--threads=1", "--timeout=3600"), NULL);
    assert_true(process_await_url(&server));
    running = socket_ask(SLOW_TARGET);
    await(metric("mazed_busy_workers") == 1);
    waiting = socket_ask("/maze.txt?size=400&difficulty=hard");
    await(metric("mazed_queued_requests") == 1);
    return 0;
}

static void a_busy_machine_costs_only_time(void **state) {
    (void)state;
    faults->wall_seconds = 35;
    long readings = faults->cpu_readings;
    await(faults->cpu_readings > readings + 2); /* each time, it has asked whether to stop */
    assert_false(socket_has_news(running) || socket_has_news(waiting));
    close(running);
    assert_int_equal(socket_finish(waiting)->status, 200);
}

static void computing_stops_after_thirty_seconds_of_its_own(void **state) {
    (void)state;
    await(faults->cpu_readings > 0);
    faults->cpu_seconds = 30;
    assert_unavailable(socket_finish(running), "30 seconds");
    assert_int_equal(socket_finish(waiting)->status, 200);
}

static void waiting_stops_after_a_minute(void **state) {
    (void)state;
    faults->wall_seconds = 61;
    assert_unavailable(socket_finish(waiting), "busy");
    close(running);
}

static void a_client_that_gives_up_leaves_the_queue_before_its_turn(void **state) {
    (void)state;
    close(waiting);
    faults->wall_seconds = 1;
    await(metric("mazed_requests_total{route=\"maze\",format=\"txt\",status=\"499\"}") == 1);
    assert_false(socket_has_news(running));
    close(running);
}

#define PATIENCE_TEST(test)                                                                        \
    cmocka_unit_test_setup_teardown(test, start_with_one_running_and_one_waiting, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        PATIENCE_TEST(a_busy_machine_costs_only_time),
        PATIENCE_TEST(computing_stops_after_thirty_seconds_of_its_own),
        PATIENCE_TEST(waiting_stops_after_a_minute),
        PATIENCE_TEST(a_client_that_gives_up_leaves_the_queue_before_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
