/* Many connections at once, and requests of awkward shapes. */
#include "client.h"

#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* `start`, then `filler` over and over, to this length. It lasts until the next call. */
static const char *padded(const char *start, const char *filler, size_t length) {
    static char text[65536];
    size_t used = (size_t)snprintf(text, sizeof text, "%s", start);
    for (size_t index = 0; used < length; index++) {
        text[used++] = filler[index % strlen(filler)];
    }
    text[used] = '\0';
    return text;
}

static void one_connection_serves_every_kind_of_request(void **state) {
    (void)state;
    start_server(NULL);
    assert_int_equal(get("/healthz")->new_connections, 1);
    const char *const *targets = LIST("/maze", "/maze?size=500", "/maze?w=0", "/x", "/maze/", "/");
    for (; *targets; targets++) {
        assert_int_equal(get(*targets)->new_connections, 0);
        assert_int_equal(get_with("/maze?seed=1", "If-None-Match: *")->new_connections, 0);
    }
}

static void pipelined_requests_are_answered_in_order(void **state) {
    (void)state;
    start_server(NULL);
    int client = socket_open();
    socket_send(client, "GET /maze?size=400&seed=first HTTP/1.1\r\nHost: test\r\n\r\n"
                        "POST /maze HTTP/1.1\r\nHost: test\r\nContent-Length: 4\r\n\r\nw=30"
                        "GET /maze?seed=last HTTP/1.0\r\n\r\n");
    assert_string_equal(header(socket_receive(client), "X-Maze-Seed"), "first");
    assert_int_equal(socket_receive(client)->status, 405);
    assert_string_equal(header(socket_receive(client), "X-Maze-Seed"), "last");
    assert_int_equal(socket_drain(client), 0);
}

static const char *mixed_target(unsigned index) {
    static const char *const forms[] = {
        "json?solve",         "svg?shape=hex&heat", "png?algo=prim",        "pdf?count=2",
        "txt?size=200",       "tmj?algo=eller",     "ndjson?count=20",      "png?shape=circle",
        "svg?size=150&solve", "png?algo=wrong",     "json?difficulty=hard",
    };
    static char target[80];
    snprintf(target, sizeof target, "/maze.%s&seed=%u",
             forms[index % (sizeof forms / sizeof *forms)], index);
    return target;
}

static void concurrent_answers_equal_serial_ones(void **state) {
    (void)state;
    start_server(LIST("--threads=4"));
    int clients[88];
    for (unsigned index = 0; index < 88; index++) {
        clients[index] = socket_ask(mixed_target(index));
        close(socket_ask(mixed_target(index + 1000))); /* others come and go meanwhile */
    }
    for (unsigned index = 0; index < 88; index++) {
        await(socket_has_news(clients[index]));
    }
    for (unsigned index = 0; index < 88; index++) {
        const Response *concurrent = socket_finish(clients[index]);
        assert_int_equal(concurrent->status, strstr(mixed_target(index), "wrong") ? 400 : 200);
        assert_true(same_body(concurrent, get(mixed_target(index))));
    }
}

/* libmicrohttpd's own loop stalls when one wait finds a multiple of 128 sockets ready. */
static void bursts_of_128_and_256_are_answered(void **state) {
    (void)state;
    start_server(LIST("--threads=1", "--timeout=3600"));
    for (unsigned count = 128; count <= 256; count += 128) {
        int clients[256];
        for (unsigned index = 0; index < count; index++) {
            clients[index] = socket_ask("/healthz");
            assert_int_equal(socket_receive(clients[index])->status, 200);
        }
        process_freeze(&server);
        for (unsigned index = 0; index < count; index++) {
            socket_get(clients[index], "/maze");
        }
        kill(server.pid, SIGCONT);
        for (unsigned index = 0; index < count; index++) {
            assert_int_equal(socket_finish(clients[index])->status, 200);
        }
    }
}

static void ten_thousand_connections_are_served(void **state) {
    (void)state;
    enum {
        COUNT = 10000
    };
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    assert_true(files.rlim_max > COUNT + 200);
    files.rlim_cur = 1024; /* the usual default, which the server has to raise */
    setrlimit(RLIMIT_NOFILE, &files);
    start_server(LIST("--max-memory=512M", "--timeout=3600"));
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    static int clients[COUNT];
    for (unsigned index = 0; index < COUNT; index++) {
        clients[index] = socket_open();
    }
    await(metric("mazed_connections") == COUNT + 1);
    for (unsigned index = 0; index < COUNT; index++) {
        socket_get(clients[index], "/maze.txt?size=2");
    }
    for (unsigned index = 0; index < COUNT; index++) {
        assert_int_equal(socket_finish(clients[index])->status, 200);
    }
    await(metric("mazed_connections") == 1);
}

static void at_the_limit_the_longest_idle_makes_room(void **state) {
    (void)state;
    start_server(LIST("--threads=1", "--max-connections=2"));
    int oldest = socket_open();
    int busy = socket_ask(LARGE_TARGET);
    await(socket_has_news(busy));
    int newest = socket_ask(LARGE_TARGET);
    assert_int_equal(socket_drain(oldest), 0);
    await(socket_has_news(newest));

    const Response *refused = socket_finish(socket_ask("/maze"));
    assert_int_equal(refused->status, 503);
    assert_string_not_equal(header(refused, "Retry-After"), "");
    assert_int_equal(refused->length, 0); /* unread, it might have been a HEAD */
    assert_int_equal(socket_finish(busy)->status, 200);
    assert_int_equal(socket_finish(newest)->status, 200);
}

static void a_burst_does_not_get_past_the_limit(void **state) {
    (void)state;
    start_server(LIST("--threads=1", "--max-connections=4"));
    int clients[30];
    process_freeze(&server);
    for (unsigned index = 0; index < 30; index++) {
        clients[index] = socket_open();
    }
    kill(server.pid, SIGCONT);
    for (unsigned index = 0; index < 26; index++) {
        await(socket_has_news(clients[index]));
    }
    for (unsigned index = 0; index < 30; index++) {
        close(clients[index]);
    }
}

static void a_url_may_hold_8_kb_or_250_arguments(void **state) {
    (void)state;
    start_server(NULL);
    assert_true(same_body(get("/maze?seed=1"), get(padded("/maze?seed=1&_=", "x", 8192))));
    for (const char *const *filler = LIST("&", "&v=1", "&_"); *filler; filler++) {
        size_t length = strlen("/maze?seed=1") + 249 * strlen(*filler);
        assert_true(same_body(get("/maze?seed=1"), get(padded("/maze?seed=1", *filler, length))));
    }
    assert_int_equal(get(padded("/maze/?_=", "x", 8192))->status, 308);

    const Response *too_long = get(padded("/maze?_=", "x", 8193));
    assert_int_equal(too_long->status, 414);
    assert_contains(member(too_long, "detail"), "8192");
    assert_contains(get(padded("/maze.svg?mask=", "1", 12000))->body, "<svg");
}

/* Left to itself, libmicrohttpd says nothing to a request that almost fills its memory. */
static void no_length_of_url_meets_silence(void **state) {
    (void)state;
    start_server(NULL);
    for (size_t length = 8193; length < 34000; length += 23) {
        long status = socket_finish(socket_ask(padded("/maze?_=", "x", length)))->status;
        if (status != 414 && status != 431) {
            fail_msg("a URL of %zu bytes got %ld", length, status);
        }
    }
}

/* libmicrohttpd keeps a record of each, which may leave it no room even to refuse. */
static void no_number_of_arguments_meets_silence(void **state) {
    (void)state;
    start_server(NULL);
    for (size_t length = 1000; length < 34000; length += length < 1400 ? 4 : 23) {
        long status = socket_finish(socket_ask(padded("/maze?", "v=1&", length)))->status;
        if (status != 414 && status != 431 && (status != 200 || length > 8192)) {
            fail_msg("a URL of %zu bytes got %ld", length, status);
        }
    }
    await(metric("mazed_connections") == 1);
}

static void a_refused_head_gets_no_body(void **state) {
    (void)state;
    start_server(NULL);
    unsigned our_refusals = 0;
    for (size_t length = 9000; length < 24000; length += 100) {
        int client = socket_open();
        socket_send(client, padded("HEAD /maze HTTP/1.0\r\nCookie: a=", "x", length));
        socket_send(client, "\r\n\r\n");
        bool is_ours = *header(socket_receive_head(client), "X-Maze-Error") != '\0';
        our_refusals += is_ours;
        /* Before 1.0, libmicrohttpd's own refusal has a body, and we never see that request. */
        assert_true(socket_drain(client) == 0 || (!is_ours && MHD_VERSION < 0x01000000));
    }
    assert_true(our_refusals > 0);
}

static void sweep_headers(const char *start, const char *filler, size_t longest) {
    for (size_t length = strlen(start); length < longest; length += 46) {
        int client = socket_open();
        socket_send(client, padded(start, filler, length));
        socket_send(client, "\r\n\r\n");
        long status = socket_finish(client)->status;
        if (status != 200 && (status != 431 || length < 4000)) {
            fail_msg("%s, padded to %zu bytes, got %ld", start, length, status);
        }
    }
}

static void headers_too_large_get_431(void **state) {
    (void)state;
    start_server(NULL);
    sweep_headers("GET /maze HTTP/1.1\r\nHost: test\r\nX-Padding: x", "x", 24000);
    sweep_headers("GET /maze HTTP/1.1\r\nHost: test", "\r\nX-Padding: 0123456789", 24000);
    /* Version 0.9.75 hangs up on a cookie of just under 20 KiB before we see the request. */
    sweep_headers("GET /maze HTTP/1.1\r\nHost: test\r\nCookie: a=x", "x", 19500);
}

static void the_server_outlives_nonsense(void **state) {
    (void)state;
    start_server(NULL);
    const char *const *requests = LIST(
        "\x16\x03\x01\x02\xfc\x03\x03\r\n\r\n", "GET \r\n\r\n", "GET /maze\r\n\r\n",
        "GET /maze HTTP/9.9\r\n\r\n", "GET ? HTTP/1.0\r\n\r\n", "GET :// HTTP/1.0\r\n\r\n",
        "GET /maze HTTP/1.0\r\nno colon\r\n\r\n", "GET /maze HTTP/1.0\r\nContent-Length: x\r\n\r\n",
        "GET /maze HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n");
    for (; *requests; requests++) {
        int client = socket_open();
        socket_send(client, *requests);
        long status = socket_finish(client)->status;
        assert_true(status == 0 || status >= 400);
        assert_int_equal(get("/maze")->status, 200);
    }
}

static void a_client_may_close_its_half_and_still_read(void **state) {
    (void)state;
    start_server(NULL);
    int client = socket_ask("/maze.txt?size=300");
    shutdown(client, SHUT_WR);
    assert_int_equal(socket_finish(client)->status, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(one_connection_serves_every_kind_of_request, finish),
        cmocka_unit_test_teardown(pipelined_requests_are_answered_in_order, finish),
        cmocka_unit_test_teardown(concurrent_answers_equal_serial_ones, finish),
        cmocka_unit_test_teardown(bursts_of_128_and_256_are_answered, finish),
        cmocka_unit_test_teardown(ten_thousand_connections_are_served, finish),
        cmocka_unit_test_teardown(at_the_limit_the_longest_idle_makes_room, finish),
        cmocka_unit_test_teardown(a_burst_does_not_get_past_the_limit, finish),
        cmocka_unit_test_teardown(a_url_may_hold_8_kb_or_250_arguments, finish),
        cmocka_unit_test_teardown(no_number_of_arguments_meets_silence, finish),
        cmocka_unit_test_teardown(a_refused_head_gets_no_body, finish),
        cmocka_unit_test_teardown(no_length_of_url_meets_silence, finish),
        cmocka_unit_test_teardown(headers_too_large_get_431, finish),
        cmocka_unit_test_teardown(the_server_outlives_nonsense, finish),
        cmocka_unit_test_teardown(a_client_may_close_its_half_and_still_read, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
