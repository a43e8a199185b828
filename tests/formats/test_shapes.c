/* Every shape and mask, as SVG and as PNG, against include=graph. */
#include "graph.h"

enum {
    CELL = 30
};

static Image ask_drawn(const char *extension, const char *query) {
    return ask_image(extension, printed("%s&cell=%d&marks=false" BLUE_AND_RED, query, CELL));
}

/* The solution is drawn last, so it would change any wall that it touched. */
static void assert_walls_are_untouched(Image plain, Image solved) {
    for (int i = 0; i < plain.width * plain.height; i++) {
        if (plain.pixels[i] != WHITE && solved.pixels[i] != plain.pixels[i]) {
            fail_msg("%s touches a wall at %d,%d", solved.name, i % plain.width, i / plain.width);
        }
    }
}

/* Pours black in at the image's corner. It flows wherever there is no wall. */
static void flood(Image image) {
    int count = image.width * image.height;
    int *wet = take_zeroed((size_t)count, sizeof *wet);
    image.pixels[0] = BLACK;
    for (int next = 0, end = 1; next < end; next++) {
        const int steps[] = {-1, 1, -image.width, image.width};
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            int to = wet[next] + steps[i];
            if (to >= 0 && to < count && image.pixels[to] == WHITE) {
                image.pixels[to] = BLACK;
                wet[end++] = to;
            }
        }
    }
}

static void assert_flooding_reaches(const View *view, const Graph *graph, bool every_cell) {
    flood(view->image);
    for (int i = 0; i < graph->node_count; i++) {
        assert_int_equal(view_pixel(view, graph->nodes[i].center), every_cell ? BLACK : WHITE);
    }
}

static void assert_drawn_as_its_graph(const char *query) {
    const char *solved = printed("%s&solve", query);
    Graph graph = ask_graph(solved, CELL);
    for (int i = 0; i < 2; i++) {
        const char *extension = i == 0 ? "svg" : "png";
        View closed = {ask_drawn(extension, query), {0, 0}, 1};
        View answer = {ask_drawn(extension, solved), {0, 0}, 1};
        assert_view_shows(&closed, &graph, false);
        assert_view_shows(&answer, &graph, true);

        View open = {ask_drawn(extension, printed("%s&ends=corners", query)), {0, 0}, 1};
        assert_walls_are_untouched(open.image, answer.image);
        assert_flooding_reaches(&open, &graph, true);
        assert_flooding_reaches(&closed, &graph, false);
    }
}

static void whole_grids_match_their_graphs(void **state) {
    (void)state;
    static const char *const queries[] = {
        "shape=square&w=7&h=6",
        "shape=hex&w=9&h=8",
        "shape=hex&w=1&h=1",
        "shape=hex&w=1&h=4",
        "shape=hex&w=8&h=7&braid=100",
        "shape=triangle&w=15&h=8",
        "shape=triangle&w=2&h=1",
        "shape=triangle&w=14&h=7&braid=100",
        "shape=circle&size=1",
        "shape=circle&size=3",
        "shape=circle&size=9&braid=100",
        "shape=circle&size=15&algo=backtracker",
    };
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        assert_drawn_as_its_graph(printed("%s&seed=%zu", queries[i], i));
    }
}

static void masked_grids_match_their_graphs(void **state) {
    (void)state;
    static const char *const grids[] = {"shape=square&size=11", "shape=hex&w=11&h=12",
                                        "shape=triangle&w=21&h=12"};
    static const char *const masks[] = {"heart", "star", "disc", "ring", "diamond", "111,101,110"};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        for (size_t j = 0; j < COUNT_OF(masks); j++) {
            assert_drawn_as_its_graph(printed("%s&mask=%s&seed=%zu", grids[i], masks[j], j));
        }
    }
}

/* Relative coordinates must not drift, within a path element or from one to the next. */
static void large_drawings_stay_in_place(void **state) {
    (void)state;
    static const char *const queries[] = {"shape=hex&size=60", "shape=triangle&w=120&h=70",
                                          "shape=circle&size=70"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *query = printed("%s&seed=1&solve&cell=10", queries[i]);
        assert_images_match(ask_image("svg", query), ask_image("png", query), 150);
    }
}

static void styles_are_the_same_in_svg_and_png(void **state) {
    (void)state;
    static const char *const shapes[] = {"hex", "triangle", "circle"};
    static const char *const styles[] = {"heat", "theme=dark", "color=00f8&bg=fc0",
                                         "bg=transparent"};
    for (size_t i = 0; i < COUNT_OF(shapes) * COUNT_OF(styles); i++) {
        const char *query = printed("size=7&seed=1&solve&cell=%d&wall=5&shape=%s&%s", CELL,
                                    shapes[i / COUNT_OF(styles)], styles[i % COUNT_OF(styles)]);
        Image svg = ask_image("svg", query);
        Image png = ask_image("png", query);
        int differing = 0;
        for (int at = 0; at < png.width * png.height; at++) {
            differing += !colors_match(svg.pixels[at], png.pixels[at], 40);
        }
        /* The two may round the edges of a shape differently. */
        assert_in_range(differing, 0, png.width * png.height / 100);
        assert_int_equal(png.pixels[0], svg.pixels[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_grids_match_their_graphs),
        cmocka_unit_test(masked_grids_match_their_graphs),
        cmocka_unit_test(large_drawings_stay_in_place),
        cmocka_unit_test(styles_are_the_same_in_svg_and_png),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
