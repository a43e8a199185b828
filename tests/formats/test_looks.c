/* Every look, on every shape and in every format, against the JSON graph. */
#include "picture.h"

#include <math.h>
#include <stdlib.h>

static const char *const looks[] = {"lines", "rounded", "corridor"};
static const char *const curved_looks[] = {"rounded", "corridor"};
static const Sizes sizes = {32, 2, 12};

static const char *const grids[] = {
    "w=9&h=7",
    "size=11&mask=ring&braid=60",
    "shape=hex&w=8&h=7&braid=40",
    "shape=hex&size=10&mask=heart&ends=random",
    "shape=triangle&w=13&h=7&braid=40",
    "shape=triangle&w=21&h=11&mask=star",
    "shape=circle&size=13&braid=30&ends=center",
    "size=11&rooms=3&prune=40&ends=sides",
    "shape=hex&size=9&hub=3&prune=40&ends=center",
};

static bool is_red(uint32_t color) {
    return colors_match(color, RED, 127);
}

static Point between(Point one, Point other, double share) {
    return (Point){one.x + (other.x - one.x) * share, one.y + (other.y - one.y) * share};
}

/* The lines that are met on the way from one point, through another, to a third. */
static int count_walls(const View *view, Point from, Point through, Point to) {
    const int samples = 200;
    int walls = 0;
    bool was_wall = false;
    for (int i = -samples; i <= samples; i++) {
        Point at = between(through, i < 0 ? from : to, (double)abs(i) / samples);
        bool is_wall = is_wall_color(view_pixel(view, at));
        walls += is_wall && !was_wall;
        was_wall = is_wall;
    }
    return walls;
}

static bool are_joined(const Graph *graph, const Node *one, const Node *other) {
    return graph->joined[(one - graph->nodes) * graph->node_count + (other - graph->nodes)];
}

static bool is_step(const Node *one, const Node *other) {
    return one->step && other->step && abs(one->step - other->step) == 1;
}

static void assert_doors_show(const char *extension, const char *query, int lines_to_a_wall) {
    Graph graph = ask_solved_graph(query, sizes);
    View plain = ask_view(extension, query, sizes);
    View solved = ask_view(extension, printed("%s&solve", query), sizes);
    for (const Node *one = graph.nodes; one < graph.nodes + graph.node_count; one++) {
        for (const Node *other = one + 1; other < graph.nodes + graph.node_count; other++) {
            Point door;
            if (!find_door(&graph, one, other, &door)) {
                continue;
            }
            int walls = count_walls(&plain, one->center, door, other->center);
            bool is_right = are_joined(&graph, one, other) ? walls == 0 : walls >= lines_to_a_wall;
            if (!is_right || is_red(view_pixel(&solved, door)) != is_step(one, other)) {
                fail_msg("%s is wrong between %d,%d and %d,%d, with %d lines", solved.image.name,
                         one->x, one->y, other->x, other->y, walls);
            }
        }
    }
}

static void each_look_shows_the_graph_and_its_solution(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        for (size_t j = 0; j < COUNT_OF(grids); j++) {
            const char *query =
                printed("%s&seed=%zu&marks=false&difficulty=hard" BLUE_AND_RED, grids[j], i);
            assert_doors_show(picture_formats[i], printed("%s&look=rounded", query), 1);
            assert_doors_show(picture_formats[i], printed("%s&look=corridor", query), 2);
        }
    }
}

static void rounded_cuts_the_corners_of_walls_and_solution(void **state) {
    (void)state;
    const char *query = "size=2&seed=1&solve&open=false&marks=false&cell=64&margin=0" BLUE_AND_RED;
    Graph graph = ask_graph("size=2&seed=1&solve&margin=0", 64);
    for (size_t i = 0; i < 2; i++) {
        View view = {ask_image("png", printed("%s&look=%s", query, looks[i])), {0, 0}, 1};
        assert_int_equal(is_wall_color(view_pixel(&view, (Point){4, 4})), i == 0);
        assert_int_equal(is_red(view_pixel(&view, node_at_step(&graph, 2)->center)), i == 0);
    }
}

/* ---- Weaves ---- */

static const Node *node_at(const Graph *graph, int x, int y) {
    const Node *node = graph->nodes;
    while (node->x != x || node->y != y) {
        node++;
    }
    return node;
}

typedef struct {
    const Node *middle, *over[2], *under[2];
} Junction;

static Junction junction_at(const Graph *graph, const cJSON *pair) {
    int x = number_at(pair, 0);
    int y = number_at(pair, 1);
    int across = are_joined(graph, node_at(graph, x, y), node_at(graph, x + 1, y));
    int down = !across;
    return (Junction){node_at(graph, x, y),
                      {node_at(graph, x - across, y - down), node_at(graph, x + across, y + down)},
                      {node_at(graph, x - down, y - across), node_at(graph, x + down, y + across)}};
}

static void assert_crosses(const View *plain, const View *solved, const View *heat, Junction at) {
    Point middle = at.middle->center;
    assert_int_equal(count_walls(plain, at.over[0]->center, middle, at.over[1]->center), 0);
    assert_int_equal(count_walls(plain, at.under[0]->center, middle, at.under[1]->center), 2);
    assert_int_equal(is_red(view_pixel(solved, middle)), at.middle->step > 0);
    for (int i = 0; i < 2; i++) {
        /* The lower passage reaches into the crossing's cell, where a dead end would stop short. */
        Point mouth = at.under[i]->center;
        Point inside = between(mouth, middle, 0.58);
        assert_int_equal(count_walls(plain, mouth, mouth, inside), 0);
        assert_true(colors_match(view_pixel(heat, inside), view_pixel(heat, mouth), 0));
        assert_int_equal(is_red(view_pixel(solved, between(mouth, middle, 0.45))),
                         is_step(at.under[0], at.under[1]));
        assert_false(is_red(view_pixel(solved, between(mouth, middle, 0.69))));
    }
}

static void a_weave_shows_over_and_under_in_every_look(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(picture_formats) * COUNT_OF(looks); i++) {
        const char *extension = picture_formats[i / COUNT_OF(looks)];
        const char *query = printed("size=12&weave=100&algo=puzzle&seed=%zu&look=%s&marks=false"
                                    "&open=false" BLUE_AND_RED,
                                    i, looks[i % COUNT_OF(looks)]);
        Sizes chosen = {32, i % 2 ? 2 : 6, 12}; /* the thickest that a weave takes */
        Graph graph = ask_solved_graph(query, chosen);
        View plain = ask_view(extension, query, chosen);
        View solved = ask_view(extension, printed("%s&solve", query), chosen);
        View heat = plain;
        heat.image = ask_picture(extension, printed("%s&heat", query), chosen);
        int tunnels_taken = 0;
        for (const cJSON *pair = member(graph.json, "crossings")->child; pair; pair = pair->next) {
            Junction junction = junction_at(&graph, pair);
            assert_crosses(&plain, &solved, &heat, junction);
            tunnels_taken += is_step(junction.under[0], junction.under[1]);
        }
        assert_true(tunnels_taken > 0);
    }
}

static void a_weave_is_a_corridor_unless_told_otherwise(void **state) {
    (void)state;
    assert_same_bytes(ask("svg", "weave=50&seed=1"), ask("svg", "weave=50&seed=1&look=corridor"));
    assert_same_bytes(ask("svg", "weave=0&seed=1"), ask("svg", "seed=1&look=lines"));
    assert_contains(ask("json", "weave=50&look=lines&include=graph").data, "look=lines");
    assert_contains(refusal_of("png", "weave=50&wall=4").message, "wall=3 fits");
    assert_contains(refusal_of("png", "weave=50&cell=4&look=lines").message, "cell=5 fits");
}

/* ---- Heat ---- */

static void heat_is_the_same_in_every_look_and_stays_inside(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(grids) * COUNT_OF(curved_looks); i++) {
        const char *extension = i % 4 < 2 ? "svg" : "png";
        const char *query = printed("%s&seed=4&marks=false&open=false" BLUE_AND_RED, grids[i / 2]);
        Graph in_lines = ask_solved_graph(query, sizes);
        View lines = ask_view(extension, printed("%s&heat", query), sizes);
        query = printed("%s&look=%s", query, curved_looks[i % 2]);
        Graph graph = ask_solved_graph(query, sizes);
        View heat = ask_view(extension, printed("%s&heat", query), sizes);
        Image plain = ask_picture(extension, query, sizes);
        for (int j = 0; j < graph.node_count; j++) {
            assert_int_equal(view_pixel(&heat, graph.nodes[j].center),
                             view_pixel(&lines, in_lines.nodes[j].center));
        }
        /* Whatever can be reached from the middle of a cell is coloured, and nothing else is. */
        const uint32_t reached = 0x123456ff;
        Image flooded = image_flooded(plain, (int)graph.nodes[0].center.x,
                                      (int)graph.nodes[0].center.y, reached);
        for (int at = 0; at < plain.width * plain.height; at++) {
            if (plain.pixels[at] == WHITE &&
                (flooded.pixels[at] == reached) == (heat.image.pixels[at] == WHITE)) {
                fail_msg("%s is wrong at %d,%d", heat.image.name, at % plain.width,
                         at / plain.width);
            }
        }
    }
}

/* ---- Series and sizes ---- */

/* Within a cell and a half of the hub's middle there is no wall, and no hole in the heat. */
static void assert_hub_is_bare(const char *extension, const char *query) {
    Graph graph = ask_solved_graph(query, sizes);
    View view = ask_view(extension, printed("%s&heat&marks=false" BLUE_AND_RED, query), sizes);
    const cJSON *hub = member(ask_json(query), "hub");
    Point middle = {0, 0};
    for (const Node *node = graph.nodes; node < graph.nodes + graph.node_count; node++) {
        for (const cJSON *cell = hub->child; cell; cell = cell->next) {
            if (number_at(cell, 0) == node->x && number_at(cell, 1) == node->y) {
                middle.x += node->center.x / cJSON_GetArraySize(hub);
                middle.y += node->center.y / cJSON_GetArraySize(hub);
            }
        }
    }
    int reach = 3 * sizes.cell / 2;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            uint32_t color = view_pixel(&view, (Point){middle.x + x, middle.y + y});
            bool is_blemish = colors_match(color, BLUE, 60) || colors_match(color, WHITE, 20);
            if (is_blemish && hypot(x, y) <= reach) {
                fail_msg("%s has something in its hub at %d,%d", view.image.name, x, y);
            }
        }
    }
}

static void no_look_draws_anything_inside_a_room(void **state) {
    (void)state;
    static const char *const hubs[] = {"size=8&hub=4", "shape=hex&size=9&hub=5",
                                       "shape=triangle&w=19&h=11&hub=11",
                                       "shape=circle&size=11&hub=6"};
    for (size_t i = 0; i < COUNT_OF(picture_formats) * COUNT_OF(hubs); i++) {
        for (size_t look = 0; look < COUNT_OF(looks); look++) {
            assert_hub_is_bare(picture_formats[i / COUNT_OF(hubs)],
                               printed("%s&seed=1&look=%s", hubs[i % COUNT_OF(hubs)], looks[look]));
        }
    }
}

static void assert_filled_cells_are_solid(const char *extension, const char *query) {
    Graph whole = ask_solved_graph(query, sizes);
    const char *pruned = printed("%s&ends=corners&prune=60&marks=false" BLUE_AND_RED, query);
    const cJSON *walls = member(ask_json(pruned), "walls");
    View view = ask_view(extension, pruned, sizes);
    for (const Node *node = whole.nodes; node < whole.nodes + whole.node_count; node++) {
        const cJSON *cell = cJSON_GetArrayItem(cJSON_GetArrayItem(walls, node->y), node->x);
        assert_int_equal(is_wall_color(view_pixel(&view, node->center)), cJSON_IsNull(cell));
    }
}

static void pruned_cells_are_solid_where_walls_are_lines(void **state) {
    (void)state;
    static const char *const shapes[] = {"square", "hex", "triangle", "circle"};
    for (size_t i = 0; i < COUNT_OF(picture_formats) * COUNT_OF(shapes); i++) {
        const char *query = printed("size=11&seed=1&shape=%s", shapes[i % COUNT_OF(shapes)]);
        const char *extension = picture_formats[i / COUNT_OF(shapes)];
        assert_filled_cells_are_solid(extension, query);
        assert_filled_cells_are_solid(extension, printed("%s&look=rounded", query));
    }
}

static void looks_take_turns_in_a_book(void **state) {
    (void)state;
    Bytes mixed = ask("pdf", "size=6&seed=1&count=4&look=lines,rounded,corridor");
    for (int page = 1; page <= 4; page++) {
        Bytes alike = ask("pdf", printed("size=6&seed=1&count=4&look=%s", looks[(page - 1) % 3]));
        assert_images_match(render_page(mixed, page, 40), render_page(alike, page, 40), 0);
    }
}

/* The lines of triangles are long and of single digits, where their corridors bend in each cell. */
static void a_look_takes_few_times_the_bytes_of_lines(void **state) {
    (void)state;
    const size_t triangle_corridor_bytes = 19500;
    for (unsigned i = 0; shape_at(i); i++) {
        const char *query = printed("size=30&seed=1&shape=%s", shape_at(i)->name);
        for (size_t j = 0; j < COUNT_OF(curved_looks); j++) {
            const char *styled = printed("%s&look=%s", query, curved_looks[j]);
            bool is_wordy = strstr(styled, "triangle&look=corridor");
            assert_in_range(ask("svg", styled).length, 1,
                            is_wordy ? triangle_corridor_bytes : 4 * ask("svg", query).length);
        }
    }
}

/* ask() fails if an answer is larger than its request was judged to be. */
static void the_wordiest_looks_keep_to_their_size_bounds(void **state) {
    (void)state;
    static const char *const hard_grids[] = {"size=1",
                                             "size=1&shape=circle",
                                             "size=50",
                                             "size=50&weave=100",
                                             "w=900&h=1",
                                             "size=50&shape=hex",
                                             "w=1&h=900&shape=hex",
                                             "size=50&shape=triangle",
                                             "w=2&h=900&shape=triangle",
                                             "size=50&shape=circle",
                                             "text=Hi+there&invert"};
    static const char *const options[] = {"algo=prim", "braid=100", "algo=backtracker&solve",
                                          "algo=prim&heat&theme=auto"};
    for (size_t i = 0; i < COUNT_OF(hard_grids) * COUNT_OF(options); i++) {
        for (size_t j = 0; j < COUNT_OF(looks); j++) {
            const char *query = printed("%s&%s&look=%s&cell=509&seed=1", hard_grids[i / 4],
                                        options[i % 4], looks[j]);
            ask("svg", query);
            ask("pdf", query);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_look_shows_the_graph_and_its_solution),
        cmocka_unit_test(rounded_cuts_the_corners_of_walls_and_solution),
        cmocka_unit_test(a_weave_shows_over_and_under_in_every_look),
        cmocka_unit_test(a_weave_is_a_corridor_unless_told_otherwise),
        cmocka_unit_test(heat_is_the_same_in_every_look_and_stays_inside),
        cmocka_unit_test(no_look_draws_anything_inside_a_room),
        cmocka_unit_test(pruned_cells_are_solid_where_walls_are_lines),
        cmocka_unit_test(looks_take_turns_in_a_book),
        cmocka_unit_test(a_look_takes_few_times_the_bytes_of_lines),
        cmocka_unit_test(the_wordiest_looks_keep_to_their_size_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
