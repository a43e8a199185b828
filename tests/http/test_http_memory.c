/* The memory budget, and clients that hold on to it. */
#include "client.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define MIB (UINT64_C(1) << 20)

/* A sanitizer's own memory dwarfs the program's; the server's own accounts are checked anyway. */
static bool resident_memory_counts(void) {
    if (SANITIZED) {
        print_message("resident memory is not measured under a sanitizer\n");
    }
    return !SANITIZED;
}

static void assert_small_requests_succeed(void) {
    const char *const *targets =
        LIST("/maze.svg?size=30", "/maze.png", "/maze?size=100", "/maze.pdf", "/maze.txt",
             "/maze.png?shape=hex&size=30", "/maze.tmj", "/maze.ndjson", "/", "/healthz");
    for (; *targets; targets++) {
        assert_int_equal(get_decoded(*targets)->status, 200);
    }
}

static bool is_stalled_for_memory(void) {
    const char *metrics = get("/metrics")->body;
    return strstr(metrics, "\nmazed_busy_workers 0\n") &&
           !strstr(metrics, "\nmazed_cells_total 0\n");
}

static void clients_that_never_read_stay_within_the_budget(void **state) {
    (void)state;
    start_server(LIST("--max-memory=256M"));
    /* Under a sanitizer, only answers that are very quick to make fill the budget in time. */
    const char *larger = SANITIZED ? "/maze.tmj?span=16&size=250" : "/maze.svg?size=2048";
    int clients[200];
    for (unsigned index = 0; index < 200; index++) {
        clients[index] = socket_ask(index % 2 ? LARGE_TARGET : larger);
    }
    await(metric("mazed_dropped_connections_total") > 0); /* so the budget has run out */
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

/* Ever smaller answers fill whatever room the larger ones have to leave. */
static void fill_with_unread_answers(const char *memory, const unsigned sizes[4]) {
    start_server(LIST(memory, "--timeout=3600"));
    const unsigned counts[] = {3, 4, 6, 12};
    int clients[25];
    unsigned opened = 0;
    for (unsigned group = 0; group < 4; group++) {
        char target[64];
        snprintf(target, sizeof target, "/maze.tmj?span=16&size=%u", sizes[group]);
        for (unsigned count = 0; count < counts[group]; count++) {
            clients[opened++] = socket_ask(target);
        }
        await(is_stalled_for_memory());
    }
    assert_small_requests_succeed();

    /* They get their turn too, if need be at the cost of one another. */
    for (unsigned index = 0; index < opened; index++) {
        assert_int_equal(socket_receive_head(clients[index])->status, 200);
    }
    assert_small_requests_succeed();
    for (unsigned index = 0; index < opened; index++) {
        close(clients[index]);
    }
    await(metric("mazed_memory_used_bytes") == 0);
}

static void unread_answers_do_not_shut_out_small_ones(void **state) {
    fill_with_unread_answers("--max-memory=512M", (const unsigned[]){460, 200, 80, 30});
    finish(state);
    fill_with_unread_answers("--max-memory=16M", (const unsigned[]){70, 50, 40, 30});
    assert_true(metric("mazed_dropped_connections_total") > 0);
}

/* At 10 KiB a second, which TCP shows as seconds of silence. */
static void a_slow_reader_is_kept_while_there_is_room(void **state) {
    (void)state;
    start_server(LIST("--timeout=1"));
    int reader = socket_ask("/maze.ndjson?size=10&count=10000");
    const Response *head = socket_receive_head(reader);
    size_t left = strtoull(header(head, "Content-Length"), NULL, 10);
    for (unsigned round = 0; round < 35; round++) {
        char bytes[1024];
        assert_int_equal(recv(reader, bytes, sizeof bytes, MSG_WAITALL), sizeof bytes);
        left -= sizeof bytes;
        sleep_milliseconds(100);
    }
    assert_int_equal(socket_drain(reader), left);
}

static void those_that_read_keep_their_memory_and_the_others_lose_it(void **state) {
    (void)state;
    start_server(LIST("--max-memory=16M", "--threads=1", "--timeout=1"));
    const char *target = "/maze.tmj?span=16&size=80"; /* a few of them fill the budget */
    int reader = socket_ask(target);
    size_t length = strtoull(header(socket_receive_head(reader), "Content-Length"), NULL, 10);
    int stalled = socket_ask(target);
    assert_int_equal(socket_receive_head(stalled)->status, 200);

    int others[4];
    for (unsigned index = 0; index < 4; index++) {
        others[index] = socket_ask(target);
    }
    size_t received = 0;
    while (metric("mazed_dropped_connections_total") == 0) {
        static char bytes[32768];
        assert_int_equal(recv(reader, bytes, sizeof bytes, MSG_WAITALL), sizeof bytes);
        received += sizeof bytes;
        sleep_milliseconds(50);
    }
    assert_int_equal(received + socket_drain(reader), length);
    assert_true(socket_drain(stalled) < length);
    for (unsigned index = 0; index < 4; index++) {
        close(others[index]);
    }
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

    /* And with an unread answer in the share that is kept for small ones. */
    int stalled = socket_ask("/maze.tmj?span=16&size=30");
    assert_int_equal(socket_receive_head(stalled)->status, 200);
    assert_int_equal(get_decoded(target)->status, 200);
    assert_int_equal(metric("mazed_dropped_connections_total"), 0);
    close(stalled);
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
        cmocka_unit_test_teardown(clients_that_never_read_stay_within_the_budget, finish),
        cmocka_unit_test_teardown(unread_answers_do_not_shut_out_small_ones, finish),
        cmocka_unit_test_teardown(a_slow_reader_is_kept_while_there_is_room, finish),
        cmocka_unit_test_teardown(those_that_read_keep_their_memory_and_the_others_lose_it, finish),
        cmocka_unit_test_teardown(a_request_that_can_never_fit_is_refused, finish),
        cmocka_unit_test_teardown(idle_memory_is_small_after_every_format, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
