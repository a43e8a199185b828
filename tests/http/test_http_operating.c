/* What an operator meets: settings, the health command and metrics. */
#include "client.h"

#include "cli/resources.h"
#include "http/exchange/status.h"

#include <stdio.h>

/* Returns its standard error, which must be one line. */
static const char *run_to_failure(int status, const char *const *arguments,
                                  const char *const *variables) {
    Process process = process_spawn(MAZED_PROGRAM, arguments, variables);
    assert_int_equal(process_wait(&process), status);
    assert_string_equal(process_text(process.output), "");
    const char *errors = process_text(process.errors);
    assert_ptr_equal(strchr(errors, '\n'), errors + strlen(errors) - 1);
    return errors;
}

static const char *run_to_success(const char *const *arguments, const char *const *variables) {
    Process process = process_spawn(MAZED_PROGRAM, arguments, variables);
    assert_int_equal(process_wait(&process), 0);
    return process_text(process.output);
}

static void a_bad_setting_gets_one_clear_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--port=65536", "--port is \"65536\", but must be a whole number from 0 to 65535"},
        {"--port=-1", "--port"},
        {"--port=80x", "--port"},
        {"--port", "--port needs a value"},
        {"--threads=0", "from 1 to"},
        {"--max-cells=99999999999999999999999", "--max-cells"},
        {"--max-memory=1M", "such as 512M"},
        {"--max-memory=512Q", "--max-memory"},
        {"--max-memory=17179869185G", "--max-memory"},
        {"--access-log=maybe", "true or false"},
        {"--prot=1", "unknown option --prot"},
        {"serv", "unexpected argument \"serv\""},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const char *errors = run_to_failure(2, LIST(cases[index][0]), LIST("PORT=0"));
        assert_contains(errors, cases[index][1]);
    }
    const char *errors = run_to_failure(2, NULL, LIST("PORT=0", "MAZED_THREADS=many"));
    assert_contains(errors, "MAZED_THREADS is \"many\"");
}

static void help_and_version_need_no_server(void **state) {
    (void)state;
    assert_string_equal(run_to_success(LIST("--version"), NULL), "mazed " MAZED_VERSION "\n");
    const char *help = run_to_success(LIST("serve", "--help"), NULL);
    assert_contains(help, "MAZED_MAX_MEMORY");
}

static void options_override_variables(void **state) {
    (void)state;
    server = process_spawn(MAZED_PROGRAM, LIST("serve", "--threads", "3", "--host", "127.0.0.1"),
                           LIST("PORT=0", "MAZED_PORT=tcp://service:80", "MAZED_THREADS=wrong",
                                "MAZED_MAX_CELLS=100", "MAZED_MAX_MEMORY=1Gi", "MAZED_TIMEOUT="));
    assert_true(process_await_url(&server));
    assert_contains(process_text(server.output), " http://127.0.0.1:");
    assert_int_equal(metric("mazed_workers"), 6);
    assert_int_equal(metric("mazed_memory_limit_bytes"), 1 << 30);
    assert_int_equal(get("/maze?size=10")->status, 200);
    assert_int_equal(get("/maze?size=11")->status, 400);
}

static void the_port_is_busy_and_healthy_while_it_serves(void **state) {
    (void)state;
    start_server(NULL);
    char port[32];
    snprintf(port, sizeof port, "PORT=%u", server.port);
    const char *errors = run_to_failure(1, NULL, LIST(port));
    assert_contains(errors, "already in use");
    assert_string_equal(run_to_success(LIST("health"), LIST(port, "MAZED_HOST=0.0.0.0")), "ok\n");

    process_freeze(&server);
    errors = run_to_failure(1, LIST("health"), LIST(port));
    assert_contains(errors, "timed out");
}

static void defaults_follow_the_control_group(void **state) {
    (void)state;
    Resources unlimited = resources_available(CGROUP_SAMPLES "/unlimited");
    assert_int_equal(unlimited.cpus, resources_available("/nonexistent").cpus);
    assert_int_equal(unlimited.memory_bytes, 256 << 20); /* all that the machine has */
    const char *const *root = LIST(CGROUP_SAMPLES "/v1-cpu,cpuacct",
                                   CGROUP_SAMPLES "/v1-cpuacct,cpu", CGROUP_SAMPLES "/v2");
    for (; *root; root++) {
        Resources limited = resources_available(*root);
        assert_int_equal(limited.cpus, 1);
        assert_int_equal(limited.memory_bytes, 256 << 20);
    }
}

static void metrics_count_what_happened(void **state) {
    (void)state;
    start_server(NULL);
    /* Each comes over a new connection, so both network threads count. */
    const char *const *targets =
        LIST("/maze.svg?size=10", "/maze.svg?size=300", "/maze.png?w=0", "/no%22such", "/docs");
    size_t bytes = 0;
    for (; *targets; targets++) {
        bytes += socket_finish(socket_ask(*targets))->length;
    }
    await(metric("mazed_request_duration_seconds_count") >= 5);
    const Response *metrics = get("/metrics");
    assert_contains(header(metrics, "Content-Type"), "text/plain; version=0.0.4");
    const char *const *lines =
        LIST("mazed_requests_total{route=\"maze\",format=\"svg\",status=\"200\"} 2\n",
             "mazed_requests_total{route=\"maze\",format=\"png\",status=\"400\"} 1\n",
             "mazed_requests_total{route=\"unknown\",format=\"none\",status=\"404\"} 1\n",
             "mazed_requests_total{route=\"pages\",format=\"none\",status=\"200\"} 1\n",
             "mazed_cells_total 90100\n");
    for (; *lines; lines++) {
        assert_contains(metrics->body, *lines);
    }
    assert_true(metric("mazed_body_bytes_total") > bytes);
    uint64_t count = metric("mazed_request_duration_seconds_count");
    assert_int_equal(metric("mazed_request_duration_seconds_bucket{le=\"+Inf\"}"), count + 1);
}

static void a_status_without_a_row_is_counted_apart(void **state) {
    (void)state;
    assert_string_equal(status_label(status_index(STATUS_UNAVAILABLE)), "503");
    assert_string_equal(status_label(status_index((Status)418)), "other");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_setting_gets_one_clear_line),
        cmocka_unit_test(help_and_version_need_no_server),
        cmocka_unit_test_teardown(options_override_variables, finish),
        cmocka_unit_test_teardown(the_port_is_busy_and_healthy_while_it_serves, finish),
        cmocka_unit_test(defaults_follow_the_control_group),
        cmocka_unit_test(a_status_without_a_row_is_counted_apart),
        cmocka_unit_test_teardown(metrics_count_what_happened, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
