/* A corridor's outlines, as a cutter would follow them, and the arrows at the gaps. */
#include "picture.h"

#include <math.h>
#include <stdlib.h>

static const char *const shapes[] = {"w=12&h=9", "shape=hex&w=12&h=9", "shape=triangle&w=19&h=9",
                                     "shape=circle&size=13"};

/* Reads relative commands. Each outline must come back to its beginning by itself, and be closed.
 */
static int count_outlines(const char *svg) {
    int outlines = 0;
    for (const char *at = svg; (at = strstr(at, " d=\""));) {
        Point pen = {0, 0};
        bool is_closed = true;
        for (at += strlen(" d=\""); *at != '"';) {
            char command = *at++;
            double numbers[4] = {0};
            int count = 0;
            for (char *end; strchr(" -0123456789", *at) && count < 4; at = end) {
                numbers[count++] = strtod(at, &end);
            }
            assert_int_equal(command == 'm', is_closed);
            is_closed = command == 'z';
            if (command == 'm') {
                pen = (Point){0, 0};
            } else if (command == 'z') {
                assert_true(hypot(pen.x, pen.y) < 0.001);
                outlines++;
            } else {
                pen.x += command == 'v' ? 0 : numbers[MAX_OF(count - 2, 0)];
                pen.y += command == 'h' ? 0 : numbers[count - 1];
            }
        }
        assert_true(is_closed);
    }
    return outlines;
}

/* By Euler: one round the passages, one inside each loop, and a rim for each border. */
static void assert_outlines_are_closed(const char *query, int borders) {
    const cJSON *graph = member(ask_json(printed("%s&include=graph", query)), "graph");
    int loops = cJSON_GetArraySize(member(graph, "passages")) -
                cJSON_GetArraySize(member(graph, "cells")) + 1;
    /* Two gaps cut the first and the outer rim, and make two others of their halves. */
    assert_int_equal(
        count_outlines(ask("svg", printed("%s&look=corridor&marks=false", query)).data),
        1 + loops + borders);
}

static void corridors_are_closed_outlines(void **state) {
    (void)state;
    static const char *const options[] = {"ends=none", "ends=corners", "ends=sides&braid=100",
                                          "ends=random&braid=40"};
    for (size_t i = 0; i < COUNT_OF(shapes) * COUNT_OF(options); i++) {
        assert_outlines_are_closed(printed("%s&%s&seed=%zu", shapes[i / 4], options[i % 4], i), 1);
    }
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_outlines_are_closed(printed("size=21&mask=ring&seed=1&%s", options[i]), 2);
        assert_outlines_are_closed(printed("size=21&mask=ring&shape=hex&seed=1&%s", options[i]), 2);
        assert_outlines_are_closed(
            printed("w=41&h=23&mask=heart&shape=triangle&seed=1&%s", options[i]), 1);
    }
    assert_outlines_are_closed("size=300&seed=1&ends=corners", 1);
    assert_true(count_outlines(ask("svg", "weave=100&ends=corners&marks=false&seed=1").data) > 2);
}

static void a_page_has_the_same_closed_outlines(void **state) {
    (void)state;
    const char *query = "size=40&look=corridor&braid=5&ends=corners&marks=false&seed=1";
    char *page = RUN(ask("pdf", query), "pdftocairo", "-svg", "-", "-").data;
    size_t closed = 0;
    for (char *line; (line = strsep(&page, "\n"));) {
        closed += strstr(line, "stroke-width") ? count_of(line, "Z") : 0;
    }
    assert_int_equal(closed, count_outlines(ask("svg", query).data));
}

static void libxml2_reads_an_outline_of_any_length(void **state) {
    (void)state;
    Bytes svg = ask("svg", "size=1000&look=corridor&cell=49&seed=1");
    assert_true(svg.length > 10000000);
    RUN(svg, "xmllint", "--noout", "-");
}

static void the_gaps_of_closed_outlines_are_open(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const char *query = printed("%s&look=corridor&ends=corners&marks=false&seed=1&open=%zu",
                                    shapes[i / 2], i % 2);
        Graph graph = ask_graph(query, 24);
        Image image = ask_image("png", printed("%s&cell=24", query));
        View view = {image_flooded(image, 0, 0, RED), {0, 0}, 1};
        for (const Node *node = graph.nodes; node < graph.nodes + graph.node_count; node++) {
            assert_int_equal(view_pixel(&view, node->center), i % 2 ? RED : WHITE);
        }
    }
}

/* ---- Arrows ---- */

#define GREEN 0x15803dffU

typedef struct {
    int pixels;
    Point middle, weight; /* of its bounds, and of its pixels: an arrow is heavier at its head */
} Blot;

static Blot blot_of(Image image, uint32_t color) {
    Area bounds = bounds_of(image, whole(image), color, 60);
    Blot blot = {
        .middle = {(bounds.left + bounds.right) / 2.0, (bounds.top + bounds.bottom) / 2.0}};
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            if (colors_match(pixel_at(image, x, y), color, 60)) {
                blot.pixels++;
                blot.weight = (Point){blot.weight.x + x + 0.5, blot.weight.y + y + 0.5};
            }
        }
    }
    assert_true(blot.pixels > 0);
    blot.weight = (Point){blot.weight.x / blot.pixels, blot.weight.y / blot.pixels};
    return blot;
}

static double distance(Point one, Point other) {
    return hypot(one.x - other.x, one.y - other.y);
}

static void arrows_lead_in_and_out_whole_at_any_margin(void **state) {
    (void)state;
    const int cell = 64;
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const char *extension = (i + i / 2) % 2 ? "svg" : "png";
        const char *query =
            printed("%s&marks=arrows&seed=1&look=%s&ends=%s" BLUE_AND_RED, shapes[i / 2],
                    i % 2 ? "corridor" : "lines", i < 4 ? "corners" : "sides");
        Graph graph = ask_graph(printed("%s&solve&margin=0", query), cell);
        Image tight = ask_image(extension, printed("%s&cell=%d&margin=0", query, cell));
        Image roomy = ask_image(extension, printed("%s&cell=%d&margin=150", query, cell));
        int length = cJSON_GetArraySize(member(graph.json, "solution"));
        for (int is_end = 0; is_end < 2; is_end++) {
            Blot arrow = blot_of(tight, is_end ? RED : GREEN);
            assert_in_range(blot_of(roomy, is_end ? RED : GREEN).pixels, arrow.pixels - 4,
                            arrow.pixels + 4);
            Point center = node_at_step(&graph, is_end ? length : 1)->center;
            assert_in_range((int)distance(arrow.middle, center), 0.8 * cell, 1.5 * cell);
            assert_int_equal(distance(arrow.weight, center) > distance(arrow.middle, center),
                             is_end);
        }
    }
}

static void an_end_without_a_gap_keeps_its_dot(void **state) {
    (void)state;
    const char *query = "seed=1&ends=corners&open=false&margin=30";
    assert_same_bytes(ask("svg", printed("%s&marks=arrows", query)), ask("svg", query));
}

static void marks_is_still_a_switch(void **state) {
    (void)state;
    static const char *const on[] = {"marks", "marks=true", "marks=1", "marks=YES", "marks=on"};
    static const char *const off[] = {"marks=False", "marks=0", "marks=no", "marks=off"};
    for (size_t i = 0; i < COUNT_OF(on); i++) {
        assert_same_bytes(ask("svg", printed("seed=1&solve&%s", on[i])),
                          ask("svg", "seed=1&solve"));
    }
    for (size_t i = 0; i < COUNT_OF(off); i++) {
        assert_null(strstr(ask("svg", printed("seed=1&solve&%s", off[i])).data, "#15803d"));
    }
    assert_same_bytes(ask("svg", "seed=1&marks=arrows"),
                      ask("svg", "seed=1&marks=arrows&ends=corners"));
    assert_same_bytes(ask("pdf", "seed=1&marks=arrows"), ask("pdf", "seed=1"));
    assert_contains(refusal_of("svg", "marks=arrows&ends=none").message, "marks=arrows");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corridors_are_closed_outlines),
        cmocka_unit_test(a_page_has_the_same_closed_outlines),
        cmocka_unit_test(libxml2_reads_an_outline_of_any_length),
        cmocka_unit_test(the_gaps_of_closed_outlines_are_open),
        cmocka_unit_test(arrows_lead_in_and_out_whole_at_any_margin),
        cmocka_unit_test(an_end_without_a_gap_keeps_its_dot),
        cmocka_unit_test(marks_is_still_a_switch),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
