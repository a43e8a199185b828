/* How connections end: by timeout, and when the server is told to stop. */
#include "client.h"

#include <signal.h>
#include <unistd.h>

static bool is_refusing(void) {
    int client = socket_try();
    if (client >= 0) {
        close(client);
    }
    return client < 0;
}

static void begin_shutdown(int signal) {
    disconnect();
    kill(server.pid, signal);
    await(is_refusing());
}

static void clients_that_do_not_finish_a_request_are_dropped(void **state) {
    (void)state;
    start_server(LIST("--timeout=1"));
    int silent = socket_open();
    int served = socket_ask("/maze");
    assert_int_equal(socket_receive(served)->status, 200);
    int trickling = socket_open();
    socket_send(trickling, "GET /maze HTTP/1.1\r\nHost: test\r\nX-Slow: ");

    for (unsigned round = 0; metric("mazed_dropped_connections_total") < 3; round++) {
        assert_true(round < 200);
        socket_send(trickling, "x");
        sleep_milliseconds(50);
    }
    assert_int_equal(socket_drain(silent), 0);
    assert_int_equal(socket_drain(served), 0);
    assert_int_equal(socket_drain(trickling), 0);
    assert_int_equal(metric("mazed_memory_used_bytes"), 0);
}

static void a_client_that_does_not_read_gives_way_to_a_new_one(void **state) {
    (void)state;
    start_server(LIST("--threads=1", "--max-connections=1", "--timeout=1"));
    int not_reading = socket_ask(LARGE_TARGET);
    await(socket_has_news(not_reading));
    await(socket_finish(socket_ask("/maze"))->status == 200);
    const size_t least_body = (size_t)2 * 2048 * 2048; /* a digit and a comma for each cell */
    assert_true(socket_drain(not_reading) < least_body);
}

static void each_signal_drains_it(void **state) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL);
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        start_server(NULL);
        int sending = socket_ask(LARGE_TARGET);
        await(socket_has_news(sending));
        begin_shutdown(signals[index]);
        assert_int_equal(socket_finish(sending)->status, 200);
        assert_int_equal(process_wait(&server), 0);
        stop_server(state);
    }
}

static void under_nohup_a_hangup_is_ignored(void **state) {
    (void)state;
    signal(SIGHUP, SIG_IGN);
    start_server(NULL);
    signal(SIGHUP, SIG_DFL);
    kill(server.pid, SIGHUP);
    assert_string_equal(header(get("/maze"), "Connection"), "");
    assert_false(is_refusing());
}

static void what_is_in_flight_is_finished(void **state) {
    (void)state;
    start_server(LIST("--threads=1"));
    int sending = socket_ask(LARGE_TARGET);
    await(socket_has_news(sending));
    int idle = socket_open();
    int kept_alive = socket_ask("/maze");
    assert_int_equal(socket_receive(kept_alive)->status, 200);

    /* These have connected, but are not yet accepted when the signal comes. */
    process_freeze(&server);
    int costly[] = {socket_ask("/maze?size=700"), socket_ask("/maze?size=700")};
    kill(server.pid, SIGTERM);
    begin_shutdown(SIGCONT);
    socket_get(kept_alive, "/maze");

    const Response *last = socket_receive(kept_alive);
    assert_int_equal(last->status, 200);
    assert_int_equal(socket_finish(costly[0])->status, 200);
    assert_int_equal(socket_finish(costly[1])->status, 200);
    assert_int_equal(socket_finish(sending)->status, 200);
    assert_string_equal(header(last, "Connection"), "close");
    assert_int_equal(socket_drain(kept_alive), 0);
    assert_int_equal(socket_drain(idle), 0);
    assert_int_equal(process_wait(&server), 0);
}

static void neither_work_nor_clients_can_hold_it_up(void **state) {
    (void)state;
    start_server(LIST("--threads=1", "--timeout=3600"));
    int not_reading = socket_ask(LARGE_TARGET);
    await(socket_has_news(not_reading));
    int running = socket_ask(SLOW_TARGET);
    await(metric("mazed_busy_workers") == 1);
    begin_shutdown(SIGTERM);

    /* The limits go by the clock, so this makes the work last too long. */
    process_freeze(&server);
    sleep_milliseconds(7100);
    kill(server.pid, SIGCONT);
    const Response *stopped = socket_finish(running);
    assert_int_equal(stopped->status, 503);
    assert_contains(header(stopped, "X-Maze-Error"), "shutting down");
    assert_int_equal(process_wait(&server), 0);
    close(not_reading);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(clients_that_do_not_finish_a_request_are_dropped, finish),
        cmocka_unit_test_teardown(a_client_that_does_not_read_gives_way_to_a_new_one, finish),
        cmocka_unit_test_teardown(each_signal_drains_it, finish),
        cmocka_unit_test_teardown(under_nohup_a_hangup_is_ignored, finish),
        cmocka_unit_test_teardown(what_is_in_flight_is_finished, finish),
        cmocka_unit_test_teardown(neither_work_nor_clients_can_hold_it_up, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
