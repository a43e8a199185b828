/* The access log, and readers of it that stall or leave. */
#include "client.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void assert_logged(const char *line, const char *part) {
    cJSON *entry = cJSON_ParseWithOpts(line, NULL, true);
    assert_true(cJSON_IsNumber(cJSON_GetObjectItem(entry, "duration_ms")));
    const char *time = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "time"));
    assert_int_equal(strlen(time), strlen("2027-01-02T03:04:05.678Z"));
    cJSON_Delete(entry);
    assert_contains(line, "\"client\":\"127.0.0.1\"");
    assert_contains(line, part);
}

static void the_access_log_is_json_lines(void **state) {
    start_server(LIST("--access-log"));
    size_t length = get("/maze.txt?size=300&seed=a%22b")->length;
    request("DELETE", "/\"\\\xff\x7f", NULL);
    finish(state);

    char log[4096];
    char expected[200];
    snprintf(log, sizeof log, "%.4000s", process_text(server.output));
    snprintf(expected, sizeof expected,
             "\"method\":\"GET\",\"url\":\"/maze.txt?size=300&seed=a%%22b\",\"status\":200,"
             "\"bytes\":%zu,",
             length);
    assert_contains(log, "\"seed\":\"a\\\"b\"");
    char *rest = strchr(log, '\n') + 1;
    assert_logged(strsep(&rest, "\n"), expected);
    assert_logged(strsep(&rest, "\n"), "\"url\":\"/\\\"\\\\%FF%7F\",\"status\":404");
    assert_string_equal(rest, "");

    start_server(NULL);
    get("/maze");
    finish(state);
    assert_null(strchr(process_text(server.output), '{'));
}

/* Returns the log's reading end, past the line with the URL. */
static FILE *start_with_piped_log(int writer_flags) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    assert_int_equal(fcntl(ends[1], F_SETFL, writer_flags), 0);
    server = process_spawn_into(ends[1], MAZED_PROGRAM, LIST("--port=0", "--access-log"), NULL);
    close(ends[1]);
    FILE *log = fdopen(ends[0], "r");
    char banner[100];
    assert_non_null(fgets(banner, sizeof banner, log));
    server.port = (unsigned)strtoul(strrchr(banner, ':') + 1, NULL, 10);
    return log;
}

enum {
    LONG_LINES = 500
};

static void log_four_megabytes(void) {
    char target[8001];
    snprintf(target, sizeof target, "/healthz?%0*d", 7990, 0);
    for (unsigned count = 0; count < LONG_LINES; count++) {
        assert_int_equal(get(target)->status, 200);
    }
}

static void a_stalled_log_stops_neither_answers_nor_shutdown(void **state) {
    FILE *log = start_with_piped_log(0);
    log_four_megabytes();
    assert_true(metric("mazed_dropped_log_lines_total") > 0);
    finish(state);
    fclose(log);
}

static void each_line_arrives_whole_or_is_counted(void **state) {
    FILE *log = start_with_piped_log(O_NONBLOCK);
    log_four_megabytes();
    /* The same connection, so every earlier request has been logged by now. */
    uint64_t dropped = metric("mazed_dropped_log_lines_total");
    assert_in_range(dropped, 1, LONG_LINES - 100);

    static char line[10000];
    for (uint64_t count = dropped; count < LONG_LINES; count++) {
        assert_non_null(fgets(line, sizeof line, log));
        assert_logged(line, "/healthz?000");
    }
    finish(state);
    while (fgets(line, sizeof line, log)) {
        assert_logged(line, "/metrics");
    }
    fclose(log);
}

static void lines_for_a_reader_that_left_are_counted(void **state) {
    (void)state;
    fclose(start_with_piped_log(0));
    assert_int_equal(get("/maze")->status, 200);
    await(metric("mazed_dropped_log_lines_total") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_access_log_is_json_lines, finish),
        cmocka_unit_test_teardown(a_stalled_log_stops_neither_answers_nor_shutdown, finish),
        cmocka_unit_test_teardown(each_line_arrives_whole_or_is_counted, finish),
        cmocka_unit_test_teardown(lines_for_a_reader_that_left_are_counted, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
