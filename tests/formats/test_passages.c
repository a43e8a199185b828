/* Whatever sizes are accepted, every passage is open and the path and marks can be seen. */
#include "picture.h"

#include <stdlib.h>

/* Walls are blue, the path and the end red, and the start green, so each darkens other channels. */
static bool is_red(uint32_t color) {
    return (int)(color >> 24) - (int)(color >> 8 & 255) > 40;
}

static bool is_green(uint32_t color) {
    return (int)(color >> 16 & 255) - (int)(color >> 24) > 15;
}

static bool is_wet(uint32_t color) {
    return color == BLACK;
}

static int pixel_index(const View *view, Point point) {
    return (int)(view->offset.y + view->scale * point.y) * view->image.width +
           (int)(view->offset.x + view->scale * point.x);
}

/* Within the cell. A path round a circle may turn before the very centre, and earlier to curve. */
static bool shows_in(const View *view, const Graph *graph, const Node *node,
                     bool (*matches)(uint32_t color)) {
    bool is_curved_path = matches == is_red && strstr(view->image.name, "circle&look=rounded");
    int reach = MAX_OF((int)((is_curved_path ? 0.56 : 0.42) * view->scale * graph->cell), 1);
    int middle = pixel_index(view, node->center);
    bool is_found = false;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int at = middle + y * view->image.width + x;
            is_found |= at >= 0 && at < view->image.width * view->image.height &&
                        matches(view->image.pixels[at]);
        }
    }
    return is_found;
}

/* Pours black in at the first cell. It flows through pixels that are more floor than wall. */
static void assert_all_is_connected(View *view, const Graph *graph) {
    int first = pixel_index(view, graph->nodes[0].center);
    Image image = view->image =
        image_flooded(view->image, first % view->image.width, first / view->image.width, BLACK);
    if (is_wet(image.pixels[0])) {
        fail_msg("%s: the outer wall leaks", image.name);
    }
    for (const Node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (!shows_in(view, graph, node, is_wet)) {
            fail_msg("%s: cell %d,%d is sealed off", image.name, node->x, node->y);
        }
    }
}

static void assert_maze_shows(const char *extension, const char *kind, Sizes sizes, int seed) {
    const char *query = printed("size=9&%s&seed=%d" BLUE_AND_RED, kind, seed);
    Graph graph = ask_solved_graph(query, sizes);
    View walls = ask_view(extension, printed("%s&ends=none", query), sizes);
    assert_all_is_connected(&walls, &graph);

    View path = ask_view(extension, printed("%s&solve&marks=false", query), sizes);
    int length = 0;
    for (const Node *node; (node = node_at_step(&graph, length + 1)); length++) {
        if (!shows_in(&path, &graph, node, is_red)) {
            fail_msg("%s hides its path at %d,%d", path.image.name, node->x, node->y);
        }
    }
    View marks = ask_view(extension, printed("%s&ends=corners", query), sizes);
    if (!shows_in(&marks, &graph, node_at_step(&graph, 1), is_green) ||
        !shows_in(&marks, &graph, node_at_step(&graph, length), is_red)) {
        fail_msg("%s hides a mark", marks.image.name);
    }
}

/* Each shape in each look, and then NULL. */
static const char *kind_at(unsigned index) {
    static const char *const looks[] = {"lines", "rounded", "corridor"};
    const Shape *shape = shape_at(index / COUNT_OF(looks));
    return shape ? printed("shape=%s&look=%s", shape->name, looks[index % COUNT_OF(looks)]) : NULL;
}

static void read_advice(const char *advice, const char *key, int *value) {
    const char *found = strstr(advice, key);
    if (found) {
        *value = (int)strtol(found + strlen(key), NULL, 10);
    }
}

/* Asks for too thick a wall, and follows the advice, which must go to the very limit. */
static Sizes thickest_sizes(const char *extension, const char *kind, int cell) {
    const char *query = printed("size=9&%s", kind);
    Sizes sizes = {cell, cell, 2};
    maze_error error = refusal_of(extension, sized(query, sizes));
    assert_contains(error.message, " fits.");
    read_advice(strstr(error.message, ". "), "cell=", &sizes.cell);
    read_advice(strstr(error.message, ". "), "wall=", &sizes.wall);
    assert_string_equal(error.parameter, sizes.cell == cell ? "wall" : "cell");
    refusal_of(extension, sized(query, (Sizes){sizes.cell, sizes.wall + 1, 2}));
    if (sizes.cell != cell) {
        refusal_of(extension, sized(query, (Sizes){sizes.cell - 1, 1, 2}));
    }
    return sizes;
}

static void the_thickest_walls_leave_all_to_be_seen(void **state) {
    (void)state;
    Dice dice = {.key = random_key("passages")};
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        for (unsigned j = 0; kind_at(j); j++) {
            const int cells[] = {2, roll(&dice, 5, 15), roll(&dice, 16, 200)};
            for (size_t k = 0; k < COUNT_OF(cells); k++) {
                Sizes sizes = thickest_sizes(picture_formats[i], kind_at(j), cells[k]);
                assert_maze_shows(picture_formats[i], kind_at(j), sizes, roll(&dice, 0, 999));
            }
        }
    }
}

static void any_accepted_wall_leaves_all_to_be_seen(void **state) {
    (void)state;
    Dice dice = {.key = random_key("walls")};
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        for (unsigned j = 0; kind_at(j); j++) {
            Sizes sizes = thickest_sizes(picture_formats[i], kind_at(j), roll(&dice, 8, 40));
            sizes.wall = roll(&dice, MIN_OF(2, sizes.wall), sizes.wall);
            assert_maze_shows(picture_formats[i], kind_at(j), sizes, roll(&dice, 0, 999));
        }
    }
}

static void the_default_wall_fits_wherever_any_does(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        for (unsigned j = 0; kind_at(j); j++) {
            for (int cell = 2; cell <= 512; cell++) {
                const char *query = printed("size=2&%s&cell=%d", kind_at(j), cell);
                bool has_room = is_accepted(picture_formats[i], printed("%s&wall=1", query));
                assert_true(has_room || cell < (strstr(query, "corridor") ? 7 : 4));
                assert_int_equal(is_accepted(picture_formats[i], query), has_room);
            }
        }
    }
}

static void only_pictures_are_refused(void **state) {
    (void)state;
    assert_true(is_accepted("svg", "shape=triangle&cell=6&wall=2"));
    const char *query = "shape=hex&size=6&cell=32&wall=19&seed=1";
    assert_contains(refusal_of("png", query).message, "wall=16 fits");
    assert_true(is_accepted("json", printed("%s&include=graph", query)));
    assert_contains(refusal_of("png", "shape=triangle&w=11&h=6&cell=32&wall=16&solve").message,
                    "wall=14 fits");
    assert_contains(refusal_of("svg", "shape=triangle&cell=3").message, "cell=4 fits");
    assert_true(is_accepted("json", "shape=triangle&cell=3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_thickest_walls_leave_all_to_be_seen),
        cmocka_unit_test(any_accepted_wall_leaves_all_to_be_seen),
        cmocka_unit_test(the_default_wall_fits_wherever_any_does),
        cmocka_unit_test(only_pictures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
