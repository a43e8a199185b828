/* Each route, and what comes of a wrong path, method or query. */
#include "client.h"

#include "http/routes/table.h"
#include "web/assets.h"

#include <stdio.h>

static void assert_problem(const Response *response, long status, const char *detail) {
    assert_int_equal(response->status, status);
    assert_string_equal(header(response, "Content-Type"), "application/problem+json");
    assert_string_equal(header(response, "Cache-Control"), "no-store");
    assert_string_equal(header(response, "Access-Control-Allow-Origin"), "*");
    assert_string_equal(header(response, "ETag"), "");
    assert_string_not_equal(header(response, "X-Maze-Error"), "");
    assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(response->json, "status")) ==
                (double)status);
    assert_string_not_equal(member(response, "title"), "");
    assert_contains(member(response, "detail"), detail);
}

static void each_extension_gives_its_format(void **state) {
    (void)state;
    static const struct {
        const char *extension, *type, *start;
    } formats[] = {
        {"json", "application/json", "{"},         {"svg", "image/svg+xml", "<svg"},
        {"png", "image/png", "\x89PNG"},           {"pdf", "application/pdf", "%PDF"},
        {"txt", "text/plain; charset=utf-8", "+"}, {"tmj", "json", "{"},
        {"ndjson", "application/x-ndjson", "{"},
    };
    for (size_t index = 0; index < sizeof formats / sizeof *formats; index++) {
        char text[80];
        snprintf(text, sizeof text, "/maze.%s?seed=7", formats[index].extension);
        const Response *named = get(text);
        assert_int_equal(named->status, 200);
        assert_contains(header(named, "Content-Type"), formats[index].type);
        assert_memory_equal(named->body, formats[index].start, strlen(formats[index].start));
        snprintf(text, sizeof text, "inline; filename=\"maze-7.%s\"", formats[index].extension);
        assert_string_equal(header(named, "Content-Disposition"), text);
        snprintf(text, sizeof text, "/maze?seed=7&format=%s", formats[index].extension);
        assert_true(same_body(named, get(text)));
    }
    assert_problem(get("/maze.json?format=txt"), 400, "format");
}

static void a_maze_can_be_had_again_from_its_url(void **state) {
    (void)state;
    const Response *first = get("/maze?algo=kruskal&w=30&h=30");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(first->json, "walls")), 30);
    char target[200];
    snprintf(target, sizeof target, "/%s", member(first, "url"));
    assert_true(same_body(first, get(target)));
    assert_false(same_body(first, get("/maze?algo=kruskal&w=30&h=30")));
}

static void typed_forms_give_the_same_bytes(void **state) {
    (void)state;
    const char *const *forms = LIST(
        "/MAZE.Json?ALGO=Hunt_and_Kill&W=12&Seed=a%20b&SOLVE=Yes",
        "/maze?algorithm=hunt+and+kill&size=012&seed=a+b&solve",
        "/maze.json?algo=hunt-and-kill&amp;w=12.0&&h=%2012&seed=a%20b&solve&mask=",
        "/maze.json?algo=hunt-and-kill&w=12&w=12&seed=a%20b&solve=1&utm_source=x&_=1&1700000000",
        "http://example.test/maze.json?algo=hunt-and-kill&w=12&seed=a%20b&solve=on");
    for (; *forms; forms++) {
        const Response *clean =
            get("/maze.json?algo=hunt-and-kill&w=12&h=12&seed=a%20b&solve=true");
        char tag[32];
        snprintf(tag, sizeof tag, "%s", header(clean, "ETag"));
        const Response *typed = get(*forms);
        assert_int_equal(typed->status, 200);
        assert_true(same_body(clean, typed));
        assert_string_equal(header(typed, "ETag"), tag);
    }
}

static void a_wrong_query_is_explained(void **state) {
    (void)state;
    static const struct {
        const char *target, *parameter, *detail;
    } cases[] = {
        {"/maze?algo=kruskall", "algo", "kruskal"},
        {"/maze?w=30abc", "w", "10000"},
        {"/maze?w=99999999999999999999999", "w", "10000"},
        {"/maze?w=3&w=4", "w", "w"},
        {"/maze?seed=a%00b", "seed", "NUL"},
        {"/maze?seed=%ff", "seed", "UTF-8"},
        {"/maze?size=3000", "size", "4194304"},
        {"/maze?algo=eller&shape=hex", NULL, "kruskal"},
        {"/maze?widht=3", "widht", "width"},
        {"/maze?mask=01&start=0,0", "start", "mask"},          /* found on a network thread */
        {"/maze?mask=01&start=0,0&size=600", "start", "mask"}, /* found by a worker */
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const Response *response = get(cases[index].target);
        assert_problem(response, 400, cases[index].detail);
        if (cases[index].parameter) {
            assert_string_equal(member(response, "parameter"), cases[index].parameter);
        }
    }
}

static void an_error_is_a_picture_where_one_was_wanted(void **state) {
    (void)state;
    const Response *svg = get_with("/maze?algo=kruskall", "Accept: image/webp,image/*");
    assert_int_equal(svg->status, 400);
    assert_string_equal(header(svg, "Content-Type"), "image/svg+xml");
    assert_contains(header(svg, "Content-Security-Policy"), "default-src 'none'");
    assert_contains(svg->body, "kruskall");

    const Response *png = get("/maze?w=0&format=png");
    assert_int_equal(png->status, 400);
    assert_memory_equal(png->body, "\x89PNG", 4);

    const Response *missing = get("/mazes.svg");
    assert_int_equal(missing->status, 404);
    assert_contains(missing->body, "<svg");
    assert_problem(get_with("/maze.pdf?w=0", "Accept: image/png"), 400, "10000");
}

static void the_small_routes_answer(void **state) {
    (void)state;
    const Response *health = get("/healthz");
    assert_string_equal(member(health, "status"), "ok");
    assert_string_equal(member(health, "version"), MAZED_VERSION);
    assert_string_equal(header(health, "Cache-Control"), "no-store");

    const Response *algorithms = get("/Algorithms");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(algorithms->json, "algorithms")), 13);

    const Response *tiles = get_with("/tiles.png", "Accept-Encoding: gzip");
    assert_string_equal(header(tiles, "Content-Type"), "image/png");
    assert_memory_equal(tiles->body, "\x89PNG", 4);

    assert_contains(get("/openapi.yaml")->body, "openapi: 3.1");
    assert_contains(header(get("/?algo=prim"), "Content-Type"), "text/html");
    assert_contains(header(get("/DOCS"), "Content-Security-Policy"), "script-src 'self';");
}

static void every_route_answers_and_is_counted_under_its_own_label(void **state) {
    (void)state;
    for (unsigned index = 0; route_at(index); index++) {
        const Route *route = route_at(index);
        for (unsigned earlier = 0; earlier < index; earlier++) {
            assert_string_not_equal(route->label, route_at(earlier)->label);
        }
        if (route->path) {
            char sample[100];
            snprintf(sample, sizeof sample,
                     "mazed_requests_total{route=\"%s\",format=\"none\",status=\"405\"}",
                     route->label);
            uint64_t before = metric(sample);
            assert_int_equal(get(route->path)->status, 200);
            assert_int_equal(request("PUT", route->path, NULL)->status, 405);
            assert_int_equal(metric(sample), before + 1);
        }
    }
}

static void every_asset_is_served_whole(void **state) {
    (void)state;
    assert_non_null(asset_at(0));
    for (unsigned index = 0; asset_at(index); index++) {
        const Asset *asset = asset_at(index);
        const Response *response = get_decoded(asset->path);
        assert_string_equal(header(response, "Content-Type"), asset->content_type);
        assert_string_equal(header(response, "Content-Encoding"), "gzip");
        assert_int_equal(response->length, asset->length);
        assert_memory_equal(response->body, asset->bytes, asset->length);
    }
}

static void a_trailing_slash_redirects(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"/maze/", "../maze"},
        {"/maze.svg/?w=3&seed=a%20b", "../maze.svg?w=3&seed=a%20b"},
        {"/docs//", "../../docs"},
        {"/maze/?seed=\xc5\x81", "../maze?seed=%C5%81"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const Response *response = get_with(cases[index][0], "Host: elsewhere.test");
        assert_int_equal(response->status, 308);
        assert_string_equal(header(response, "Location"), cases[index][1]);
    }
    assert_int_equal(get("//elsewhere.test/")->status, 404);
}

static void a_wrong_path_gets_a_hint(void **state) {
    (void)state;
    assert_problem(get("/mazes"), 404, "/docs");
    assert_problem(get("/maze.gif"), 404, "svg, png");
    assert_problem(get("/maze&w=3"), 404, "question mark");
    assert_in_range(get("/maze%00x")->status, 400, 404); /* libmicrohttpd 1.0 refuses it itself */
    assert_problem(get("/assets/../../etc/passwd"), 404, "/maze");
}

static void only_three_methods_are_allowed(void **state) {
    (void)state;
    for (const char *const *method = LIST("POST", "PUT", "DELETE", "PATCH"); *method; method++) {
        const Response *response = request(*method, "/maze", NULL);
        assert_problem(response, 405, "GET");
        assert_string_equal(header(response, "Allow"), "GET, HEAD, OPTIONS");
    }
    const Response *preflight =
        request("OPTIONS", "/maze?w=0",
                LIST("Origin: http://a.test", "Access-Control-Request-Method: GET"));
    assert_int_equal(preflight->status, 204);
    assert_string_equal(header(preflight, "Allow"), "GET, HEAD, OPTIONS");
    assert_string_equal(header(preflight, "Access-Control-Allow-Origin"), "*");
    assert_string_equal(header(preflight, "Access-Control-Allow-Headers"), "*");
    assert_contains(header(preflight, "Access-Control-Allow-Methods"), "GET");
}

static void the_largest_backtracker_is_solved_on_a_worker(void **state) {
    (void)state;
    /* A sanitizer could take the full size past the server's stop. */
    const Response *response =
        get(SANITIZED ? "/maze.json?algo=backtracker&size=512&solve&seed=1"
                      : "/maze.json?algo=backtracker&size=2048&solve&seed=1");
    const char *ending = SANITIZED ? "[511,511]]}" : "[2047,2047]]}";
    assert_int_equal(response->status, 200);
    assert_contains(response->body, "\"solution\":[[0,0],");
    assert_contains(response->body + response->length - 20, ending);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_extension_gives_its_format),
        cmocka_unit_test(a_maze_can_be_had_again_from_its_url),
        cmocka_unit_test(typed_forms_give_the_same_bytes),
        cmocka_unit_test(a_wrong_query_is_explained),
        cmocka_unit_test(an_error_is_a_picture_where_one_was_wanted),
        cmocka_unit_test(the_small_routes_answer),
        cmocka_unit_test(every_route_answers_and_is_counted_under_its_own_label),
        cmocka_unit_test(every_asset_is_served_whole),
        cmocka_unit_test(a_trailing_slash_redirects),
        cmocka_unit_test(a_wrong_path_gets_a_hint),
        cmocka_unit_test(only_three_methods_are_allowed),
        cmocka_unit_test(the_largest_backtracker_is_solved_on_a_worker),
    };
    return cmocka_run_group_tests(tests, start_default_server, finish);
}
