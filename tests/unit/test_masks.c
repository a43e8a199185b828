/* Which cells exist: masks, and the rings of a circle. */
#include "graph.h"
#include "maze/finished.h"

#include <math.h>
#include <string.h>

static void outlines_are_connected_at_every_size(void **state) {
    (void)state;
    FOR_EACH(shape, lattices) {
        FOR_EACH(outline, outlines) {
            for (int i = 0; i < 20 * 20; i++) {
                /* Every size up to 20 each way, and then a few long ones. */
                int width = i % 20 < 16 ? 5 + i % 20 : 5 * (i % 20) - 49;
                int height = i / 20 < 16 ? 5 + i / 20 : 5 * (i / 20) - 49;
                Graph graph =
                    graph_take(make("shape=%s mask=%s w=%d h=%d", shape, outline, width, height));
                EXPECT(graph_is_perfect(graph));
                EXPECT(graph.count >= width * height / 4 && graph.count < width * height);
                graph_free(graph);
            }
        }
    }
}

static void outlines_cover_their_true_areas(void **state) {
    (void)state;
    static const struct {
        const char *outline;
        double share;
    } areas[] = {{"disc", M_PI / 4}, {"ring", M_PI / 4 * (1 - 0.42 * 0.42)}, {"diamond", 0.5}};
    FOR_EACH(shape, lattices) {
        for (size_t i = 0; i < COUNT_OF(areas); i++) {
            maze *made = make("shape=%s mask=%s w=200 h=150", shape, areas[i].outline);
            EXPECT(fabs(maze_measure(made).cells / 30000.0 - areas[i].share) < 0.01);
            maze_free(made);
        }
    }
}

static void outlines_are_their_own_mirror_images(void **state) {
    (void)state;
    FOR_EACH(outline, outlines) {
        for (int size = 12; size <= 40; size++) {
            Graph graph = graph_take(make("mask=%s size=%d", outline, size));
            for (int node = 0; node < graph.count; node++) {
                maze_position at = graph.nodes[node].at;
                EXPECT(graph_node(graph, (maze_position){size - 1 - at.x, at.y}) != NONE);
            }
            graph_free(graph);
        }
    }
}

static void a_heart_looks_like_a_heart(void **state) {
    (void)state;
    static const char *const picture[] = {
        "..####...####..", //
        ".######.######.", //
        "###############", //
        "###############", //
        "###############", //
        "###############", //
        ".#############.", //
        "..###########..", //
        "...#########...", //
        "....#######....", //
        ".....#####.....", //
        ".......#.......", //
    };
    maze *made = make("mask=heart w=15 h=12");
    for (int y = 0; y < 12; y++) {
        for (int x = 0; x < 15; x++) {
            EXPECT((maze_walls(made, x, y) >= 0) == (picture[y][x] == '#'));
        }
    }
    maze_free(made);
}

static void a_cell_takes_the_digit_under_its_centre(void **state) {
    (void)state;
    const char *bitmap = "11101,10111,11110";
    for (int i = 0; i < 20 * 20; i++) {
        int width = 5 + i % 20;
        int height = 3 + i / 20;
        maze *made = make("mask=%s w=%d h=%d", bitmap, width, height);
        for (int place = 0; place < width * height; place++) {
            int x = place % width;
            int y = place / width;
            char digit = bitmap[(2 * y + 1) * 3 / (2 * height) * 6 + (2 * x + 1) * 5 / (2 * width)];
            EXPECT((maze_walls(made, x, y) >= 0) == (digit == '1'));
        }
        maze_free(made);
    }
}

static void a_full_bitmap_changes_nothing(void **state) {
    (void)state;
    FOR_EACH(shape, lattices) {
        Graph whole = graph_take(make("shape=%s", shape));
        Graph masked = graph_take(make("shape=%s mask=11,11", shape));
        EXPECT(graph_same_passages(whole, masked));
        graph_free(whole);
        graph_free(masked);
    }
}

/* Returns whether the bitmap needed no bridge. */
static bool expect_sound(const char *shape, unsigned bits) {
    char bitmap[] = "....,....,....";
    for (int i = 0; i < 12; i++) {
        bitmap[i + i / 4] = bits >> i & 1 ? '1' : '0';
    }
    maze *made =
        make("algo=wilson shape=%s mask=%s w=8 h=6 ends=random seed=%u", shape, bitmap, bits);
    bool is_whole = made->bridges == 0;
    Graph graph = graph_take(made);
    EXPECT(graph_is_perfect(graph) && graph_gaps(graph) == 2 && graph_opens_outwards(graph));
    graph_free(graph);
    return is_whole;
}

static void every_small_bitmap_gives_a_sound_maze(void **state) {
    (void)state;
    FOR_EACH(shape, lattices) {
        int whole = 0;
        for (unsigned bits = 1; bits < 1U << 12; bits++) {
            whole += expect_sound(shape, bits);
        }
        /* A 4 by 3 grid has 1,126 connected sets of cells. Hexagons also meet across corners. */
        EXPECT(strcmp(shape, "hex") == 0 ? whole > 1126 : whole == 1126);
    }
}

static void a_grid_that_is_too_small_still_gives_a_maze(void **state) {
    (void)state;
    static const struct {
        const char *recipe;
        int cells;
    } cases[] = {
        {"mask=11111,00100,11111 w=2 h=3", 5},
        {"shape=triangle w=2 h=3 mask=10,10,10", 5},
        {"mask=100,000,000 size=1", 1},
        {"mask=100000,000000 w=2 h=9 solve=1", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Graph graph = graph_take(make("%s", cases[i].recipe));
        EXPECT(graph_is_perfect(graph) && graph.count == cases[i].cells);
        graph_free(graph);
    }
}

static void bad_masks_are_refused_with_the_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"mask=", "empty"},
        {"mask=00,00", "empty"},
        {"mask=11,1", "ragged: row 2"},
        {"mask=11,11,", "ragged: row 3"},
        {"mask=012", "heart, star, disc, ring, diamond"},
        {"mask=heart w=4", "at least 5"},
        {"mask=heart shape=circle", "square, hex, triangle"},
        {"mask=heart algo=eller", "kruskal, backtracker"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, "mask") == 0 && strstr(error.message, cases[i][1]));
    }
}

static void rings_keep_their_cells_a_similar_size(void **state) {
    (void)state;
    maze *made = make("shape=circle w=401 h=500");
    assert_int_equal(maze_rows(made), 201);
    assert_int_equal(maze_row_length(made, 0), 1);
    for (int ring = 1; ring < maze_rows(made); ring++) {
        double width = 2 * M_PI * (ring + 0.5) / maze_row_length(made, ring);
        EXPECT(width > 0.78 && width < 1.6);
    }
    maze_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_are_connected_at_every_size),
        cmocka_unit_test(outlines_cover_their_true_areas),
        cmocka_unit_test(outlines_are_their_own_mirror_images),
        cmocka_unit_test(a_heart_looks_like_a_heart),
        cmocka_unit_test(a_cell_takes_the_digit_under_its_centre),
        cmocka_unit_test(a_full_bitmap_changes_nothing),
        cmocka_unit_test(every_small_bitmap_gives_a_sound_maze),
        cmocka_unit_test(a_grid_that_is_too_small_still_gives_a_maze),
        cmocka_unit_test(bad_masks_are_refused_with_the_reason),
        cmocka_unit_test(rings_keep_their_cells_a_similar_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
