/* Mazes that change with the date. The server's clock is set by hand. */
#include "client.h"
#include "faults.h"

#include <stdio.h>
#include <time.h>

static Faults *faults;

static int start(void **state) {
    (void)state;
    faults = share_faults();
    assert_non_null(faults);
    server = process_spawn(FAULTY_PROGRAM, LIST("--port=0", "--threads=1"), LIST("TZ=NZST-12"));
    assert_true(process_await_url(&server));
    return 0;
}

static void set_date(const char *utc) {
    struct tm parts = {0};
    assert_non_null(strptime(utc, "%F %T", &parts));
    faults->date = timegm(&parts);
}

static const char *if_none_match(const Response *response) {
    static char line[64];
    (void)snprintf(line, sizeof line, "If-None-Match: %s", header(response, "ETag"));
    return line;
}

typedef struct {
    const char *target;
    const char *turn;
    const char *seed_before, *seed_after;
    const char *lifetime_after, *expires_after;
} Turn;

static void check_turn(const Turn *turn) {
    set_date(turn->turn);
    faults->date--;
    const Response *before = get(turn->target);
    assert_string_equal(header(before, "X-Maze-Seed"), turn->seed_before);
    assert_contains(header(before, "Cache-Control"), " max-age=0, must-revalidate");
    const Response *unchanged = get_with(turn->target, if_none_match(before));
    assert_int_equal(unchanged->status, 304);
    assert_contains(header(unchanged, "Cache-Control"), " max-age=0, must-revalidate");

    faults->date++;
    const Response *after = get_with(turn->target, if_none_match(before));
    assert_int_equal(after->status, 200);
    assert_false(same_body(before, after));
    assert_string_equal(header(after, "X-Maze-Seed"), turn->seed_after);
    assert_string_equal(header(after, "Cache-Control"), turn->lifetime_after);
    assert_string_equal(header(after, "Expires"), turn->expires_after);
}

static void nothing_carries_a_maze_past_its_turn(void **state) {
    (void)state;
    static const Turn turns[] = {
        {"/maze.svg?every=hour&seed=a", "2027-01-02 10:00:00", "a-2027-01-02T09", "a-2027-01-02T10",
         "public, max-age=3599, must-revalidate", "Sat, 02 Jan 2027 11:00:00 GMT"},
        {"/maze.png?every=day", "2028-02-29 00:00:00", "2028-02-28", "2028-02-29",
         "public, max-age=86399, must-revalidate", "Wed, 01 Mar 2028 00:00:00 GMT"},
        {"/maze?every=Daily&seed=a", "2027-01-01 00:00:00", "a-2026-12-31", "a-2027-01-01",
         "private, max-age=86399, must-revalidate", "Sat, 02 Jan 2027 00:00:00 GMT"},
        {"/maze.txt?every=week", "2027-01-04 00:00:00", "2026-W53", "2027-W01",
         "public, max-age=604799, must-revalidate", "Mon, 11 Jan 2027 00:00:00 GMT"},
        {"/maze.txt?every=week", "2029-12-31 00:00:00", "2029-W52", "2030-W01",
         "public, max-age=604799, must-revalidate", "Mon, 07 Jan 2030 00:00:00 GMT"},
    };
    for (size_t i = 0; i < sizeof turns / sizeof turns[0]; i++) {
        check_turn(&turns[i]);
    }
}

static void a_week_runs_through_new_year(void **state) {
    (void)state;
    set_date("2026-12-31 23:59:59");
    const Response *before = get("/maze.svg?every=week");
    set_date("2027-01-03 23:00:00");
    const Response *after = get_with("/maze.svg?every=week", if_none_match(before));
    assert_int_equal(after->status, 304);
    assert_string_equal(header(after, "Cache-Control"), "public, max-age=3599, must-revalidate");
}

static void the_answer_names_its_maze_for_good(void **state) {
    (void)state;
    set_date("2027-01-02 09:30:00");
    const Response *daily = get("/maze.json?every=day&seed=club");
    assert_string_equal(member(daily, "url"),
                        "maze.json?algo=kruskal&w=20&h=20&seed=club-2027-01-02");
    const Response *series = get("/maze.ndjson?every=day&seed=club&count=2");
    assert_contains(series->body, "\"seed\":\"club-2027-01-02-2\"");
    set_date("2031-05-05 00:00:00");
    assert_true(same_body(daily, get("/maze.json?seed=club-2027-01-02")));
    assert_true(same_body(series, get("/maze.ndjson?seed=club-2027-01-02&count=2")));
}

static void a_seed_must_leave_room_for_the_date(void **state) {
    (void)state;
    char target[200];
    (void)snprintf(target, sizeof target, "/maze.json?every=day&seed=%0117d", 0);
    assert_int_equal(strlen(member(get(target), "seed")), 128);
    (void)snprintf(target, sizeof target, "/maze.json?every=day&seed=%0118d", 0);
    assert_contains(member(get(target), "detail"), "seed may have 117 bytes");
}

/* It asks with "*", the one tag that is not judged until the maze is made. */
static const Response *wait_in_the_queue(const char *from, const char *until) {
    set_date(from);
    int running = socket_ask(SLOW_TARGET);
    await(metric("mazed_busy_workers") == 1);
    int waiting = socket_open();
    socket_send(waiting, "GET /maze.txt?size=400&difficulty=hard&every=day HTTP/1.1\r\n"
                         "Host: test\r\nIf-None-Match: *\r\n\r\n");
    await(metric("mazed_queued_requests") == 1);
    set_date(until);
    close(running);
    const Response *response = socket_receive_head(waiting);
    close(waiting);
    return response;
}

static void waiting_shortens_the_lifetime(void **state) {
    (void)state;
    const Response *response = wait_in_the_queue("2027-01-02 23:59:00", "2027-01-02 23:59:50");
    assert_int_equal(response->status, 304);
    assert_string_equal(header(response, "Cache-Control"), "public, max-age=9, must-revalidate");
}

static void a_maze_that_waited_past_its_turn_is_not_kept(void **state) {
    (void)state;
    const Response *response = wait_in_the_queue("2027-01-02 23:59:59", "2027-01-03 00:00:00");
    assert_int_equal(response->status, 200);
    assert_string_equal(header(response, "X-Maze-Seed"), "2027-01-02");
    assert_string_equal(header(response, "Cache-Control"), "no-store");
    assert_string_equal(header(response, "ETag"), "");
}

static void the_command_makes_the_same_maze_and_names_its_seed(void **state) {
    (void)state;
    set_date("2027-01-02 23:00:00");
    Process command = process_spawn(
        FAULTY_PROGRAM, LIST("generate", "--every=day", "--seed=club", "--format=txt"), NULL);
    assert_int_equal(process_wait(&command), 0);
    assert_string_equal(process_text(command.errors), "seed: club-2027-01-02\n");
    const Response *served = get("/maze.txt?seed=club-2027-01-02");
    assert_string_equal(process_text(command.output), served->body);
}

#define DATED_TEST(test) cmocka_unit_test_setup_teardown(test, start, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        DATED_TEST(nothing_carries_a_maze_past_its_turn),
        DATED_TEST(a_week_runs_through_new_year),
        DATED_TEST(the_answer_names_its_maze_for_good),
        DATED_TEST(a_seed_must_leave_room_for_the_date),
        DATED_TEST(waiting_shortens_the_lifetime),
        DATED_TEST(a_maze_that_waited_past_its_turn_is_not_kept),
        DATED_TEST(the_command_makes_the_same_maze_and_names_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
