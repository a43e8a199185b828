/* Negotiation, caching and the headers that make a maze safe to embed. */
#include "client.h"

#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>

#define FOR_EVER "max-age=31536000, immutable"

static void accept_chooses_the_format(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Accept:", "application/json"}, /* libcurl then sends none */
        {"Accept: */*", "application/json"},
        {"Accept: application/json, text/plain, */*", "application/json"},
        {"Accept: image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8", "image/svg"},
        {"Accept: text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "image/svg"},
        {"Accept: image/png,image/svg+xml", "image/svg"},
        {"Accept: image/*", "image/svg"},
        {"Accept: image/svg+xml;q=0.5, IMAGE/PNG ; level=1 ; Q=0.6", "image/png"},
        {"Accept: text/html, application/pdf;q=0.1", "application/pdf"},
        {"Accept: text/plain;charset=utf-8", "text/plain"},
        {"Accept: image/png;q=0", "application/json"},
        {"Accept: image/svg+xml;q=0, image/*", "image/png"},
        {"Accept: image/svg+xml;q=0, text/html, */*;q=0.8", "image/png"},
        {"Accept: image/*;q=0, text/html", "application/json"},
        {"Accept: application/json;q=0, */*", "image/svg"},
        {"Accept: application/json;q=0", "image/svg"},
        {"Accept: */*, application/*;q=0, image/*;q=0", "text/plain"},
        {"Accept: image/*;q=0, image/png;q=0.1", "image/png"},
        {"Accept: image/png;q=0.5, text/*", "text/plain"},
        {"Accept: image/avif,image/webp,*/*", "image/svg"},
        {"Accept: image/svg+xml, application/json", "application/json"},
        {"Accept: */*;q=0", "application/json"},
        {"Accept: image/pn, application/pdfx", "image/svg"},
        {"Accept: ,;;q=,q=nan;", "application/json"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const Response *response = get_with("/maze?seed=1", cases[index][0]);
        assert_int_equal(response->status, 200);
        assert_contains(header(response, "Content-Type"), cases[index][1]);
    }
    const Response *named = get_with("/maze.txt", "Accept: image/png");
    assert_contains(header(named, "Content-Type"), "text/plain");
}

static void gzip_is_used_when_accepted(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Accept-Encoding: gzip", "gzip"},     {"Accept-Encoding: br, GZIP;q=0.1", "gzip"},
        {"Accept-Encoding: *", "gzip"},        {"Accept-Encoding: *, gzip;q=0", ""},
        {"Accept-Encoding: br, identity", ""}, {"Accept-Encoding: gzip;q=0.5, identity", ""},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_string_equal(header(get_with("/maze.svg", cases[index][0]), "Content-Encoding"),
                            cases[index][1]);
    }
    assert_string_equal(header(get_decoded("/maze.png"), "Content-Encoding"), "");

    const char *const *targets = LIST("/maze.svg?seed=1", "/maze.txt?seed=1&size=500");
    for (; *targets; targets++) {
        const Response *decoded = get_decoded(*targets);
        assert_true(strtoull(header(decoded, "Content-Length"), NULL, 10) < decoded->length);
        assert_true(same_body(decoded, get(*targets)));
    }
}

static void caching_follows_the_seed_and_the_format(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"/maze.svg?seed=1", "Accept: */*", "public, " FOR_EVER, "Accept-Encoding"},
        {"/maze?format=png&seed=1", "Accept: */*", "public, " FOR_EVER, ""},
        {"/maze?seed=1", "Accept: */*", "private, " FOR_EVER, "Accept, Accept-Encoding"},
        {"/maze?seed=1", "Accept: image/png", "private, " FOR_EVER, "Accept"},
        {"/maze.svg", "Accept: */*", "no-store", "Accept-Encoding"},
        {"/maze.svg?seed=", "Accept: */*", "no-store", "Accept-Encoding"},
        {"/docs", "Accept: */*", "no-cache", "Accept-Encoding"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const Response *response = get_with(cases[index][0], cases[index][1]);
        assert_string_equal(header(response, "Cache-Control"), cases[index][2]);
        assert_string_equal(header(response, "Vary"), cases[index][3]);
        bool has_tag = strncmp(header(response, "ETag"), "W/\"", 3) == 0;
        assert_true(has_tag == (strcmp(cases[index][2], "no-store") != 0));
    }
}

static const char *condition_from(const Response *response, const char *before) {
    static char condition[100];
    snprintf(condition, sizeof condition, "If-None-Match: %s%.40s", before,
             header(response, "ETag") + strlen("W/"));
    return condition;
}

static void a_known_tag_gets_304_without_a_maze(void **state) {
    (void)state;
    const char *target = "/maze.svg?seed=1&size=300";
    const Response *whole = get(target);
    uint64_t cells = metric("mazed_cells_total");
    for (const char *const *before = LIST("", "W/", "\"other\", "); *before; before++) {
        const Response *again = get_with(target, condition_from(whole, *before));
        assert_int_equal(again->status, 304);
        assert_int_equal(again->length, 0);
        assert_string_equal(header(again, "Cache-Control"), "public, " FOR_EVER);
        assert_string_equal(header(again, "Vary"), "Accept-Encoding");
        assert_contains(whole->head, header(again, "ETag"));
    }
    assert_int_equal(metric("mazed_cells_total"), cells);
}

static void any_tag_matches_only_an_answer_that_exists(void **state) {
    (void)state;
    const char *any = "If-None-Match: *";
    assert_int_equal(get_with("/maze?seed=1", any)->status, 304);
    assert_int_equal(get_with("/maze?seed=1&size=600", any)->status, 304);
    assert_int_equal(get_with("/maze?seed=1&mask=01&start=0,0", any)->status, 400);
    assert_int_equal(get_with("/maze?seed=1&size=600&mask=01&start=0,0", any)->status, 400);
    assert_int_equal(get_with("/maze.svg", any)->status, 200);
}

/* Returns whether the connection outlived the 304. */
static bool assert_sound_304(const char *target, const char *encoding) {
    const Response *whole = get_with(target, encoding);
    char text[300];
    snprintf(text, sizeof text, "GET %s HTTP/1.1\r\nHost: test\r\n%s\r\n%s\r\n\r\n", target,
             encoding, condition_from(whole, "W/"));
    int client = socket_open();
    socket_send(client, text);
    const Response *again = socket_receive_head(client);
    assert_int_equal(again->status, 304);
    assert_string_equal(header(again, "Transfer-Encoding"), "");
    const char *length = header(again, "Content-Length");
    assert_true(!*length || strtoull(length, NULL, 10) == whole->length);
    if (strcasecmp(header(again, "Connection"), "close") == 0) {
        assert_int_equal(socket_drain(client), 0);
        return false;
    }
    socket_get(client, "/healthz");
    assert_memory_equal(socket_finish(client)->head, "HTTP/1.1 200", 12);
    return true;
}

static void a_304_states_no_length_or_the_true_one(void **state) {
    (void)state;
    const char *const *encoding = LIST("Accept-Encoding: identity", "Accept-Encoding: gzip");
    for (; *encoding; encoding++) {
        assert_true(assert_sound_304("/maze.svg?seed=1", *encoding));
        assert_true(assert_sound_304("/docs", *encoding));
        bool is_kept = assert_sound_304("/maze.svg?seed=1&size=300", *encoding);
        assert_true(is_kept || MHD_VERSION < 0x01000000);
    }
}

static void a_list_may_come_on_several_lines(void **state) {
    (void)state;
    const Response *chosen = request(
        "GET", "/maze", LIST("Accept: image/svg+xml;q=0", "Accept: image/*", "Accept: video/*"));
    assert_string_equal(header(chosen, "Content-Type"), "image/png");
    const Response *packed =
        request("GET", "/maze", LIST("Accept-Encoding: gzip", "Accept-Encoding: br"));
    assert_string_equal(header(packed, "Content-Encoding"), "gzip");
    const char *condition = condition_from(get("/maze?seed=1"), "W/");
    const char *other = "If-None-Match: \"other\"";
    assert_int_equal(request("GET", "/maze?seed=1", LIST(condition, other))->status, 304);
    assert_int_equal(request("GET", "/maze?seed=1", LIST(other, condition))->status, 304);
}

static void the_tag_covers_request_format_and_encoding(void **state) {
    (void)state;
    const char *condition = condition_from(get("/maze.svg?seed=1"), "");
    const char *const *others = LIST("/maze.svg?seed=2", "/maze.json?seed=1",
                                     "/maze.svg?seed=1&color=red", "/maze.svg?seed=1&solve");
    for (; *others; others++) {
        assert_int_equal(get_with(*others, condition)->status, 200);
    }
    const char *const *gzipped = LIST(condition, "Accept-Encoding: gzip");
    assert_int_equal(request("GET", "/maze.svg?seed=1", gzipped)->status, 200);

    condition = condition_from(get("/docs"), "");
    assert_int_equal(get_with("/docs", condition)->status, 304);
    assert_int_equal(get_with("/", condition)->status, 200);
}

static void head_gives_the_headers_alone(void **state) {
    (void)state;
    const char *const *targets = LIST("/maze.png?seed=1", "/maze?seed=1&size=400", "/", "/nothing");
    for (; *targets; targets++) {
        const Response *head = request("HEAD", *targets, NULL);
        const Response *whole = get(*targets);
        assert_int_equal(whole->new_connections, 0);
        assert_int_equal(head->status, whole->status);
        assert_int_equal(strtoull(header(head, "Content-Length"), NULL, 10), whole->length);
        assert_string_equal(strstr(head->head, " GMT"), strstr(whole->head, " GMT"));
    }
}

static void any_page_may_embed_a_maze(void **state) {
    (void)state;
    for (const char *const *target = LIST("/maze.svg", "/maze.svg?w=0"); *target; target++) {
        const Response *response = get(*target);
        assert_string_equal(header(response, "Access-Control-Allow-Origin"), "*");
        assert_contains(header(response, "Access-Control-Expose-Headers"), "X-Maze-Seed");
        assert_contains(header(response, "Access-Control-Expose-Headers"), "X-Maze-Error");
        assert_contains(header(response, "Access-Control-Expose-Headers"), "ETag");
        assert_string_equal(header(response, "Cross-Origin-Resource-Policy"), "cross-origin");
        assert_string_equal(header(response, "X-Content-Type-Options"), "nosniff");
        assert_string_equal(header(response, "Content-Security-Policy"),
                            "default-src 'none'; style-src 'unsafe-inline'");
    }
}

static void users_text_stays_text_in_headers(void **state) {
    (void)state;
    const Response *fresh = get("/maze");
    assert_string_not_equal(member(fresh, "seed"), "");
    assert_string_equal(header(fresh, "X-Maze-Seed"), member(fresh, "seed"));

    const Response *odd = get("/maze?seed=%C5%81u%22;+../%25");
    assert_string_equal(header(odd, "X-Maze-Seed"), "%C5%81u%22%3B%20..%2F%25");
    assert_string_equal(header(odd, "Content-Disposition"),
                        "inline; filename=\"maze-__u_______.json\"");

    const char *const *wrong = LIST("/maze?algo=%C5%81ucja", "/maze?algo=x%0D%0ASet-Cookie:+a=b");
    for (; *wrong; wrong++) {
        const Response *response = get(*wrong);
        assert_int_equal(response->status, 400);
        assert_string_equal(header(response, "Set-Cookie"), "");
        const char *summary = header(response, "X-Maze-Error");
        assert_in_range(strlen(summary), 10, 203);
        for (; *summary; summary++) {
            assert_in_range(*summary, ' ', '~');
        }
    }
}

static void an_error_is_data_for_those_who_ask(void **state) {
    (void)state;
    const char *asking = "Accept: application/problem+json, */*";
    const Response *thick = get_with("/maze.svg?cell=10&wall=12", asking);
    assert_string_equal(header(thick, "Content-Type"), "application/problem+json");
    assert_string_equal(member(thick, "parameter"), "wall");
    assert_string_equal(member(thick, "advice"), "wall=9");
    assert_string_equal(member(get("/maze.json?w=5000&h=5000"), "advice"), "w=2048&h=2048");
    assert_string_equal(member(get("/maze.json?shape=a+w=9+fits."), "advice"), "");

    assert_string_equal(header(get_with("/maze.svg", asking), "Content-Type"), "image/svg+xml");
    const Response *refusing = get_with("/maze.svg?w=0", "Accept: application/problem+json;q=0");
    assert_string_equal(header(refusing, "Content-Type"), "image/svg+xml");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accept_chooses_the_format),
        cmocka_unit_test(gzip_is_used_when_accepted),
        cmocka_unit_test(caching_follows_the_seed_and_the_format),
        cmocka_unit_test(a_known_tag_gets_304_without_a_maze),
        cmocka_unit_test(any_tag_matches_only_an_answer_that_exists),
        cmocka_unit_test(a_304_states_no_length_or_the_true_one),
        cmocka_unit_test(a_list_may_come_on_several_lines),
        cmocka_unit_test(the_tag_covers_request_format_and_encoding),
        cmocka_unit_test(head_gives_the_headers_alone),
        cmocka_unit_test(any_page_may_embed_a_maze),
        cmocka_unit_test(users_text_stays_text_in_headers),
        cmocka_unit_test(an_error_is_data_for_those_who_ask),
    };
    return cmocka_run_group_tests(tests, start_default_server, finish);
}
