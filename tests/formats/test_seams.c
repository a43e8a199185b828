/*
 * A wrapped maze repeats with no seam. The judge is the same maze turned on its torus, so that the
 * seam comes to lie in the middle: its picture must be the first one, turned as far.
 */
#include "picture.h"

#include "formats/writer.h"

#include <stdlib.h>

static Cell turned_cell(const Grid *grid, Cell cell, Spot by) {
    Position at = grid_position(grid, cell);
    return grid_row(grid, (at.y + by.y) % grid->rows).first + (Cell)((at.x + by.x) % grid->width);
}

static void *turned_slots(const Grid *grid, const void *slots, size_t size, Spot by) {
    char *copy =
        memcpy(take_zeroed(grid->slots + sizeof(uint64_t), size), slots, grid->slots * size);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid_position(grid, cell).x < grid->width) {
            memcpy(copy + size * turned_cell(grid, cell, by), (const char *)slots + size * cell,
                   size);
        }
    }
    return copy;
}

/* Only what a picture reads, of a solved maze. */
static Maze turned(const Maze *model, Spot by) {
    const Grid *grid = &model->grid;
    Maze copy = *model;
    copy.grid.links = turned_slots(grid, grid->links, 1, by);
    copy.grid.open = turned_slots(grid, grid->open, 1, by);
    copy.grid.uses = grid->uses ? turned_slots(grid, grid->uses, 1, by) : NULL;
    copy.distances = turned_slots(grid, model->distances, sizeof(uint32_t), by);
    copy.ends.start.cell = turned_cell(grid, model->ends.start.cell, by);
    copy.ends.end.cell = turned_cell(grid, model->ends.end.cell, by);
    Cell *cells = take_zeroed(model->solution.length, sizeof *cells);
    for (uint32_t i = 0; i < model->solution.length; i++) {
        cells[i] = turned_cell(grid, model->solution.cells[i], by);
    }
    copy.solution.cells = cells;
    return copy;
}

static Image ask_turned(const char *extension, const char *query, Spot by) {
    Workspace workspace = {0};
    ask_in(&workspace, extension, query);
    Query parsed;
    Order order;
    maze_error error;
    query_begin(&parsed, format_with_extension(extension), NULL);
    assert_true(query_read(&parsed, printed("%s", query), &error));
    assert_true(order_draft(&order, &parsed, 0, &error));
    Maze model = turned(&workspace.maze, by);
    Buffer out = {0};
    arena_rewind(&workspace.scratch, 0);
    RenderJob job = {.maze = &model, .scratch = &workspace.scratch, .out = &out};
    job_take_order(&job, &order);
    assert_true(writer_of(parsed.format)->item(&job, &error));
    workspace_release(&workspace);
    return parsed.format == &svg_format ? render_svg(bytes_of(&out)) : decode_png(bytes_of(&out));
}

static Image turned_image(Image image, Spot by) {
    Image copy = image_filled(image.width, image.height, 0);
    for (int i = 0; i < image.width * image.height; i++) {
        int x = (i % image.width + by.x) % image.width;
        int y = (i / image.width + by.y) % image.height;
        copy.pixels[y * image.width + x] = image.pixels[i];
    }
    copy.name = image.name;
    return copy;
}

static void expect_seamless(const char *extension, const char *wrap, const char *options,
                            Sizes sizes) {
    const char *query = sized(printed("w=9&h=8&wrap=%s&%s", wrap, options), sizes);
    Spot by = {*wrap == 'y' ? 0 : 4, *wrap == 'x' ? 0 : 3};
    Image image = ask_image(extension, query);
    assert_int_equal(image.width == 9 * sizes.cell, by.x > 0);
    assert_int_equal(image.height == 8 * sizes.cell, by.y > 0);
    /* The shade of a smoothed edge depends on where its line was begun. A seam is far stronger. */
    const int slack = strstr(options, "look=lines") && !strstr(options, "weave") ? 0 : 64;
    assert_images_match(turned_image(image, (Spot){by.x * sizes.cell, by.y * sizes.cell}),
                        ask_turned(extension, query, by), slack);
}

static void every_look_repeats(void **state) {
    (void)state;
    static const char *const wraps[] = {"both", "x", "y"};
    static const char *const mazes[] = {"algo=backtracker", "weave=100&ends=longest",
                                        "mask=1101,1111,0110&braid=100", "rooms=1&room_size=3"};
    static const Sizes sizes[] = {{16, 2, 8}, {27, 3, 0}, {20, 1, 3}, {32, 4, 8}};
    const Parameter *look = parameter_named("look");
    unsigned turn = 0;
    for (unsigned i = 0; look->choice(i).name; i++) {
        for (size_t j = 0; j < COUNT_OF(mazes) * COUNT_OF(wraps); j++, turn++) {
            const char *options = printed("look=%s&%s&solve&heat&seed=%u", look->choice(i).name,
                                          mazes[j / COUNT_OF(wraps)], turn);
            expect_seamless("svg", wraps[j % COUNT_OF(wraps)], options, sizes[turn % 4]);
            expect_seamless("png", wraps[j % COUNT_OF(wraps)], options, sizes[turn % 4]);
        }
    }
    expect_seamless("svg", "both", "look=rounded&prune=60&solve&heat&seed=1", sizes[0]);
    expect_seamless("png", "both", "look=lines&prune=60&solve&heat&seed=1", sizes[1]);
}

/* Without heat a maze is solved another way, which keeps no distances. */
static void the_solution_passes_every_cell_of_its_way(void **state) {
    (void)state;
    const char *query = "wrap=both&size=9&algo=backtracker&seed=2&solve&marks=false" BLUE_AND_RED;
    Square square = ask_square(query);
    assert_true(square.solution_length > 9);
    for (size_t i = 0; i < 2; i++) {
        Image image = ask_image(picture_formats[i], query);
        for (const Spot *at = square.solution; at < square.solution + square.solution_length;
             at++) {
            assert_true(colors_match(pixel_at(image, 16 * at->x + 8, 16 * at->y + 8), RED, 0));
        }
    }
}

static void rooms_and_filled_cells_repeat(void **state) {
    (void)state;
    const Parameter *look = parameter_named("look");
    for (unsigned i = 0; look->choice(i).name; i++) {
        for (int seed = 0; seed < 4; seed++) {
            const char *options = printed("look=%s&rooms=%d&prune=50&solve&heat&seed=%d",
                                          look->choice(i).name, seed % 2, seed);
            expect_seamless("png", "both", options, (Sizes){16, 2, 8});
            expect_seamless("svg", "both", options, (Sizes){16, 2, 8});
        }
    }
}

static void the_graph_lies_on_the_picture(void **state) {
    (void)state;
    cJSON *json = ask_json("wrap=x&size=5&include=graph&cell=20&wall=4&margin=3");
    const cJSON *first = cJSON_GetArrayItem(member(member(json, "graph"), "centers"), 0);
    assert_int_equal(number_at(first, 0), 10);
    assert_int_equal(number_at(first, 1), 3 + 2 + 10);
    assert_string_equal(cJSON_GetStringValue(member(json, "wrap")), "x");
}

static int tile_at(const cJSON *tiles, int x, int y) {
    return number_at(cJSON_GetArrayItem(tiles, y), x);
}

static void tiles_repeat_and_their_solution_crosses_the_seam(void **state) {
    (void)state;
    int crossed = 0;
    for (int seed = 0; seed < 10; seed++) {
        const char *query = printed("wrap=both&w=8&h=6&mask=1101,1111,0110&solve&seed=%d", seed);
        Square square = ask_square(query);
        cJSON *json = ask_json(printed("%s&include=tiles", query));
        const cJSON *tiles = member(json, "tiles");
        assert_int_equal(cJSON_GetArraySize(tiles), 12);
        assert_int_equal(cJSON_GetArraySize(tiles->child), 16);
        for (int i = 0; i < 8 * 6; i++) {
            int x = i % 8;
            int y = i / 8;
            int walls = square_walls(&square, x, y); /* every bit, if masked */
            assert_int_equal(tile_at(tiles, 2 * x, 2 * y), 1);
            assert_int_equal(tile_at(tiles, 2 * x + 1, 2 * y + 1), walls == MASKED);
            assert_int_equal(tile_at(tiles, 2 * x, 2 * y + 1), (walls & MAZE_WEST) != 0);
            assert_int_equal(tile_at(tiles, 2 * x + 1, 2 * y), (walls & MAZE_NORTH) != 0);
        }
        const cJSON *step;
        cJSON_ArrayForEach(step, member(json, "tile_solution")) {
            assert_int_equal(tile_at(tiles, number_at(step, 0), number_at(step, 1)), 0);
            crossed += number_at(step, 0) == 0 || number_at(step, 1) == 0;
        }
    }
    assert_true(crossed > 0);
}

static void a_drawing_shows_each_door_at_both_edges(void **state) {
    (void)state;
    assert_string_equal(ask("txt", "wrap=both&w=6&h=4&seed=3&solve").data,
                        "+---+---+---+---+ * +---+\n"
                        "| S         |   | * |   |\n"
                        "+ * +---+---+   + * +   +\n"
                        "* * |       |     * * * *\n"
                        "+---+---+   +---+---+---+\n"
                        "    |         G * *      \n"
                        "+---+---+   +---+ * +---+\n"
                        "        |       | *      \n"
                        "+---+---+---+---+ * +---+\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_repeats),
        cmocka_unit_test(rooms_and_filled_cells_repeat),
        cmocka_unit_test(the_solution_passes_every_cell_of_its_way),
        cmocka_unit_test(the_graph_lies_on_the_picture),
        cmocka_unit_test(tiles_repeat_and_their_solution_crosses_the_seam),
        cmocka_unit_test(a_drawing_shows_each_door_at_both_edges),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
