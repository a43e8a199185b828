/* Square mazes as SVG, drawn by librsvg, and as PNG, decoded by libpng, against their JSON. */
#include "square.h"

static const char *const image_formats[] = {"svg", "png"};

static void assert_both_show(const char *query, Image expected, int slack) {
    for (size_t i = 0; i < COUNT_OF(image_formats); i++) {
        assert_images_match(ask_image(image_formats[i], query), expected, slack);
    }
}

static void assert_walls_are_exact(const char *query, Sizes sizes) {
    Square square = ask_square(query);
    assert_both_show(printed("%s&marks=false", sized(query, sizes)),
                     paint_walls(&square, sizes, BLACK, WHITE), 0);
}

static void every_kind_of_maze_is_exact(void **state) {
    (void)state;
    for (const char *const *query = square_mazes; *query; query++) {
        assert_walls_are_exact(*query, (Sizes){16, 2, 8});
        assert_walls_are_exact(*query, (Sizes){7, 3, 1});
    }
}

static void odd_sizes_are_exact(void **state) {
    (void)state;
    static const Sizes odd[] = {{2, 1, 0},   {3, 1, 0},   {3, 2, 5},   {5, 4, 2},    {8, 1, 3},
                                {9, 5, 7},   {17, 16, 0}, {18, 1, 33}, {33, 17, 1},  {49, 6, 9},
                                {97, 31, 4}, {6, 3, 300}, {11, 2, 13}, {101, 100, 0}};
    for (size_t i = 0; i < COUNT_OF(odd); i++) {
        assert_walls_are_exact(printed("w=7&h=6&seed=%zu&braid=100&ends=corners", i), odd[i]);
    }
    assert_walls_are_exact("w=2&h=2&seed=1&braid=100", (Sizes){512, 1, 0});
}

static void the_defaults_give_498_pixels_for_30_cells(void **state) {
    (void)state;
    Square square = ask_square("size=30&seed=42");
    Image expected = paint_walls(&square, (Sizes){16, 2, 8}, BLACK, WHITE);
    assert_int_equal(expected.width, 498);
    assert_both_show("size=30&seed=42", expected, 0);
}

static void large_mazes_are_exact_across_path_elements(void **state) {
    (void)state;
    const char *query = "w=330&h=290&seed=1&braid=100";
    assert_true(count_of(ask("svg", query).data, "<path") >= 5);
    assert_walls_are_exact(query, (Sizes){3, 1, 1});
    assert_walls_are_exact("w=8000&h=2&seed=1", (Sizes){2, 1, 0});
}

static void colors_and_transparency_are_kept(void **state) {
    (void)state;
    static const struct {
        const char *style;
        uint32_t wall, background;
        int slack; /* librsvg keeps translucent pixels multiplied by their alpha */
    } cases[] = {
        {"color=%23123456&bg=fc0", 0x123456ff, 0xffcc00ff, 0},
        {"color=RebeccaPurple&bg=ivory", 0x663399ff, 0xfffff0ff, 0},
        {"color=ff000080", 0xff7f7fff, WHITE, 1},
        {"bg=transparent", BLACK, 0, 0},
        {"color=f008&bg=transparent", 0xff000088, 0, 1},
        {"color=ff000080&bg=0000ff80", 0xaa0055c0, 0x0000ff80, 2},
        {"theme=dark", 0xe6e9eeff, 0x111418ff, 0},
        {"theme=dark&color=red", RED, 0x111418ff, 0},
        {"theme=auto", BLACK, WHITE, 0},
    };
    const char *query = "w=9&h=7&seed=3&braid=100";
    Square square = ask_square(query);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Image expected =
            paint_walls(&square, (Sizes){16, 2, 8}, cases[i].wall, cases[i].background);
        assert_both_show(printed("%s&%s", query, cases[i].style), expected, cases[i].slack);
    }
}

static Area floor_of(Spot cell, Sizes sizes) {
    int left = sizes.margin + cell.x * sizes.cell;
    int top = sizes.margin + cell.y * sizes.cell;
    return (Area){left + sizes.wall, top + sizes.wall, left + sizes.cell, top + sizes.cell};
}

/* The floors of two neighbouring cells and the door between them, less `inset` all round. */
static Area corridor_of(Spot one, Spot other, Sizes sizes, int inset) {
    Area first = floor_of((Spot){MIN_OF(one.x, other.x), MIN_OF(one.y, other.y)}, sizes);
    Area last = floor_of((Spot){MAX_OF(one.x, other.x), MAX_OF(one.y, other.y)}, sizes);
    return (Area){first.left + inset, first.top + inset, last.right - inset, last.bottom - inset};
}

static void assert_solution_is_drawn(const char *extension, const char *query, Sizes sizes) {
    Square square = ask_square(query);
    Image image = ask_image(extension, sized(query, sizes));
    int to_middle = (sizes.cell - sizes.wall - 1) / 2;
    for (int i = 1; i < square.solution_length; i++) {
        Area line = corridor_of(square.solution[i - 1], square.solution[i], sizes, to_middle);
        for (int y = line.top; y < line.bottom; y++) {
            for (int x = line.left; x < line.right; x++) {
                assert_true(colors_match(pixel_at(image, x, y), RED, 100));
            }
        }
    }
    /* With its corridors wiped, nothing is left of it. */
    for (int i = 1; i < square.solution_length; i++) {
        image_fill(image, corridor_of(square.solution[i - 1], square.solution[i], sizes, 0), WHITE);
    }
    assert_images_match(image, paint_walls(&square, sizes, BLUE, WHITE), 0);
}

static void the_solution_runs_down_the_middle_of_its_corridors(void **state) {
    (void)state;
    static const Sizes sizes[] = {{16, 2, 8}, {2, 1, 0}, {5, 1, 1}, {9, 2, 3}, {40, 11, 0}};
    const char *query = "w=14&h=11&seed=5&solve&marks=false" BLUE_AND_RED;
    for (size_t i = 0; i < COUNT_OF(image_formats); i++) {
        for (size_t j = 0; j < COUNT_OF(sizes); j++) {
            assert_solution_is_drawn(image_formats[i], query, sizes[j]);
        }
        assert_solution_is_drawn(image_formats[i], printed("%s&mask=star&braid=50", query), *sizes);
    }
    /* librsvg plays no animation, so it must show the whole path. */
    assert_solution_is_drawn("svg", printed("%s&animate", query), *sizes);
}

static void a_long_solution_goes_on_across_path_elements(void **state) {
    (void)state;
    const char *query = "size=600&seed=2&algo=backtracker&solve&marks=false" BLUE_AND_RED;
    assert_true(count_of(strstr(ask("svg", query).data, "#ff0000"), "<path") >= 2);
    assert_solution_is_drawn("svg", query, (Sizes){2, 1, 0});
}

/* Wipes the mark, and returns its colour. */
static uint32_t take_mark(Image image, Spot cell, Sizes sizes) {
    Area floor = floor_of(cell, sizes);
    int passage = sizes.cell - sizes.wall;
    uint32_t color = pixel_at(image, floor.left + passage / 2, floor.top + passage / 2);
    assert_int_not_equal(color, WHITE);
    Area mark = bounds_of(image, floor, color, 60);
    assert_in_range(mark.right - mark.left, passage / 3, (passage + 1) / 2);
    assert_int_equal(mark.left - floor.left, floor.right - mark.right);
    assert_int_equal(mark.top - floor.top, floor.bottom - mark.bottom);
    image_fill(image, (Area){mark.left - 1, mark.top - 1, mark.right + 1, mark.bottom + 1}, WHITE);
    return color;
}

static void marks_are_centred_and_at_most_half_a_passage_wide(void **state) {
    (void)state;
    static const Sizes sizes[] = {{16, 2, 8}, {11, 1, 0}, {24, 3, 1}, {64, 24, 5}};
    const char *query = "w=6&h=5&seed=1&start=4,0&end=2,3" BLUE_AND_RED;
    Square square = ask_square(query);
    for (size_t i = 0; i < COUNT_OF(image_formats); i++) {
        for (size_t j = 0; j < COUNT_OF(sizes); j++) {
            Image image = ask_image(image_formats[i], sized(query, sizes[j]));
            assert_int_not_equal(take_mark(image, square.start, sizes[j]), RED);
            assert_int_equal(take_mark(image, square.end, sizes[j]), RED);
            assert_images_match(image, paint_walls(&square, sizes[j], BLUE, WHITE), 0);
        }
    }
}

static int lightness(uint32_t color) {
    return (int)(2 * (color >> 24) + 7 * (color >> 16 & 255) + (color >> 8 & 255));
}

static void heat_darkens_with_distance(void **state) {
    (void)state;
    const Sizes sizes = {10, 2, 3};
    const char *query = sized("w=15&h=12&seed=4&mask=heart&heat&marks=false", sizes);
    Image image = ask_image("png", query);
    assert_images_match(ask_image("svg", query), image, 0);

    const cJSON *rows = member(ask_json(printed("%s&include=distances", query)), "distances");
    uint32_t by_distance[15 * 12] = {0};
    for (int i = 0; i < 15 * 12; i++) {
        const cJSON *distance = cJSON_GetArrayItem(cJSON_GetArrayItem(rows, i / 15), i % 15);
        Area floor = floor_of((Spot){i % 15, i / 15}, sizes);
        uint32_t color = pixel_at(image, floor.left, floor.top);
        assert_int_equal(color == WHITE, cJSON_IsNull(distance));
        if (color != WHITE) {
            uint32_t *shared = &by_distance[distance->valueint];
            assert_true(*shared == 0 || *shared == color);
            *shared = color;
        }
    }
    size_t furthest = 1;
    for (; by_distance[furthest + 1]; furthest++) {
        assert_true(lightness(by_distance[furthest]) <= lightness(by_distance[furthest - 1]));
    }
    assert_true(lightness(by_distance[furthest]) < lightness(by_distance[0]) * 2 / 3);
}

static void heat_is_the_same_in_both_at_odd_sizes(void **state) {
    (void)state;
    const char *query = "w=9&h=8&seed=4&heat&marks=false&cell=7&wall=3&margin=2&open=false";
    assert_images_match(ask_image("svg", query), ask_image("png", query), 0);
}

static void an_svg_scales_through_its_view_box(void **state) {
    (void)state;
    Square square = ask_square("size=8&seed=1");
    Image tripled = decode_png(RUN(ask("svg", "size=8&seed=1"), "rsvg-convert", "--zoom=3"));
    assert_images_match(tripled, paint_walls(&square, (Sizes){48, 6, 24}, BLACK, WHITE), 0);
}

static void a_png_past_its_limit_names_the_cell_that_fits(void **state) {
    (void)state;
    maze_error error = refusal_of("png", "w=2000&h=1&seed=1&wall=2");
    assert_string_equal(error.parameter, "cell");
    assert_contains(error.message, "cell=8");
    assert_int_equal(ask_image("png", "w=2000&h=1&seed=1&wall=2&cell=8").width, 16018);
    refusal_of("png", "w=2000&h=1&seed=1&wall=2&cell=9");
    assert_contains(refusal_of("png", "w=1100&h=2&shape=hex").message, "16384");
}

static void a_pngs_scratch_memory_does_not_follow_its_area(void **state) {
    (void)state;
    Workspace small = {0};
    Workspace large = {0};
    ask_in(&small, "png", "size=20&seed=1&solve&cell=16");
    ask_in(&large, "png", "size=20&seed=1&solve&cell=256");
    assert_true(workspace_bytes(&large) < workspace_bytes(&small) * 11 / 10);
    workspace_release(&small);
    workspace_release(&large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_maze_is_exact),
        cmocka_unit_test(odd_sizes_are_exact),
        cmocka_unit_test(the_defaults_give_498_pixels_for_30_cells),
        cmocka_unit_test(large_mazes_are_exact_across_path_elements),
        cmocka_unit_test(colors_and_transparency_are_kept),
        cmocka_unit_test(the_solution_runs_down_the_middle_of_its_corridors),
        cmocka_unit_test(a_long_solution_goes_on_across_path_elements),
        cmocka_unit_test(marks_are_centred_and_at_most_half_a_passage_wide),
        cmocka_unit_test(heat_darkens_with_distance),
        cmocka_unit_test(heat_is_the_same_in_both_at_odd_sizes),
        cmocka_unit_test(an_svg_scales_through_its_view_box),
        cmocka_unit_test(a_png_past_its_limit_names_the_cell_that_fits),
        cmocka_unit_test(a_pngs_scratch_memory_does_not_follow_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
