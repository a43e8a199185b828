/* Text and tiles, read back into walls and marks. Text is handled as an image of code points. */
#include "square.h"

#include <unistr.h>

static Image ask_text(const char *query) {
    Bytes text = ask("txt", query);
    const uint8_t *rest = (const uint8_t *)text.data;
    assert_null(u8_check(rest, text.length));
    int width = (int)u8_mbsnlen(rest, strcspn(text.data, "\n"));
    Image image = image_filled(width, (int)count_of(text.data, "\n"), 0);
    image.name = query;
    for (uint32_t *next = image.pixels;
         next < image.pixels + (size_t)width * (size_t)image.height;) {
        for (int x = 0; x < width; x++) {
            rest = u8_next(next++, rest);
            assert_non_null(rest);
        }
        assert_int_equal(*rest++, '\n');
    }
    assert_int_equal(*rest, '\0');
    return image;
}

/* The middle of cell (x, y) is at origin + pitch * (x, y). */
typedef struct {
    const char *style;
    Spot origin, pitch;
    uint32_t beam, upright, path;
} Layout;

static const Layout ascii = {"ascii", {2, 1}, {4, 2}, '-', '|', '*'};
static const Layout unicode = {"unicode", {2, 1}, {4, 2}, U'─', U'│', U'•'};
static const Layout narrow = {"narrow", {1, 1}, {2, 1}, '_', '|', '*'};

static Spot middle_of(const Layout *layout, Spot cell) {
    return (Spot){layout->origin.x + layout->pitch.x * cell.x,
                  layout->origin.y + layout->pitch.y * cell.y};
}

static int read_walls(Image text, const Layout *layout, Spot cell) {
    Spot at = middle_of(layout, cell);
    int reach = layout->pitch.x / 2;
    int walls = pixel_at(text, at.x, at.y - 1) == layout->beam ? MAZE_NORTH : 0;
    walls |= pixel_at(text, at.x, at.y - 1 + layout->pitch.y) == layout->beam ? MAZE_SOUTH : 0;
    walls |= pixel_at(text, at.x - reach, at.y) == layout->upright ? MAZE_WEST : 0;
    walls |= pixel_at(text, at.x + reach, at.y) == layout->upright ? MAZE_EAST : 0;
    return walls;
}

/* A character for each cell. Where the start is the end too, the start shows. */
static Image expected_marks(const Square *square, uint32_t path) {
    Image marks = image_filled(square->width, square->height, ' ');
    for (int i = 0; i < square->width * square->height; i++) {
        marks.pixels[i] = square->is_filled[i] ? '#' : ' ';
    }
    for (int i = 0; i < square->solution_length; i++) {
        marks.pixels[square->solution[i].y * square->width + square->solution[i].x] = path;
    }
    if (square->has_ends) {
        marks.pixels[square->end.y * square->width + square->end.x] = 'G';
        marks.pixels[square->start.y * square->width + square->start.x] = 'S';
    }
    return marks;
}

static void assert_drawing_reads_back(const char *query, const Layout *layout) {
    Square square = ask_square(query);
    Image text = ask_text(printed("%s&style=%s", query, layout->style));
    assert_int_equal(text.width, square.width * layout->pitch.x + 1);
    assert_int_equal(text.height, square.height * layout->pitch.y + 1);
    Image marks = expected_marks(&square, layout->path);
    for (int i = 0; i < square.width * square.height; i++) {
        Spot cell = {i % square.width, i / square.width};
        Spot middle = middle_of(layout, cell);
        int walls = square.walls[i];
        uint32_t shown = pixel_at(text, middle.x, middle.y);
        /* In the narrow style, one character is both a cell and the wall below it. */
        bool mark_is_hidden = layout == &narrow && shown == layout->beam;
        if ((walls != MASKED && read_walls(text, layout, cell) != walls) ||
            (!mark_is_hidden && shown != marks.pixels[i])) {
            fail_msg("%s: cell %d,%d is wrong", text.name, cell.x, cell.y);
        }
        if (layout != &narrow && walls != MASKED) {
            bool is_blank = pixel_at(text, middle.x - 2, middle.y - 1) == ' ';
            assert_int_equal(is_blank, square_lacks_post(&square, cell.x, cell.y));
        }
    }
}

/* The query with its solution, if it has ends. */
static const char *solved(const char *query) {
    return ask_square(query).has_ends ? printed("%s&solve", query) : query;
}

static void line_drawings_read_back(void **state) {
    (void)state;
    const Layout *const layouts[] = {&ascii, &unicode, &narrow};
    for (const char *const *query = square_mazes; *query; query++) {
        for (size_t i = 0; i < COUNT_OF(layouts); i++) {
            assert_drawing_reads_back(*query, layouts[i]);
            assert_drawing_reads_back(solved(*query), layouts[i]);
        }
    }
}

static void the_solution_is_marked_in_its_doors_too(void **state) {
    (void)state;
    const char *query = "w=12&h=9&seed=1&solve&braid=50&marks=false";
    Square square = ask_square(query);
    Image text = ask_text(query);
    for (int i = 1; i < square.solution_length; i++) {
        Spot from = middle_of(&ascii, square.solution[i - 1]);
        Spot to = middle_of(&ascii, square.solution[i]);
        assert_int_equal(pixel_at(text, (from.x + to.x) / 2, (from.y + to.y) / 2), '*');
    }
    assert_int_equal(count_of(ask("txt", query).data, "*"), 2 * square.solution_length - 1);
}

static bool shows(Image text, int x, int y, uint32_t character) {
    return x >= 0 && x < text.width && y >= 0 && y < text.height &&
           pixel_at(text, x, y) == character;
}

static void box_corners_join_just_the_walls_around_them(void **state) {
    (void)state;
    /* By the arms north 1, east 2, south 4 and west 8. */
    static const uint32_t corners[] = U"·╵╶└╷│┌├╴┘─┴┐┤┬┼";
    Image text = ask_text("size=30&seed=1&braid=100&ends=corners&style=unicode");
    unsigned seen = 0;
    for (int y = 0; y < text.height; y += 2) {
        for (int x = 0; x < text.width; x += 4) {
            int arms = shows(text, x, y - 1, U'│') | shows(text, x + 1, y, U'─') << 1 |
                       shows(text, x, y + 1, U'│') << 2 | shows(text, x - 1, y, U'─') << 3;
            assert_int_equal(pixel_at(text, x, y), corners[arms]);
            seen |= 1U << arms;
        }
    }
    assert_int_equal(seen, 0xffff);
}

static Image expected_map(const Square *square, int span) {
    const int middle = 1 + (span - 1) / 2;
    const Layout layout = {.origin = {middle, middle}, .pitch = {span + 1, span + 1}};
    Image map = paint_tiles(square, span, '#', '.');
    for (int i = 1; i < square->solution_length; i++) {
        Spot from = middle_of(&layout, square->solution[i - 1]);
        Spot to = middle_of(&layout, square->solution[i]);
        Area step = {MIN_OF(from.x, to.x), MIN_OF(from.y, to.y), MAX_OF(from.x, to.x) + 1,
                     MAX_OF(from.y, to.y) + 1};
        image_fill(map, step, '*');
    }
    if (square->has_ends) {
        Spot start = middle_of(&layout, square->start);
        Spot end = middle_of(&layout, square->end);
        map.pixels[end.y * map.width + end.x] = 'G';
        map.pixels[start.y * map.width + start.x] = 'S';
    }
    return map;
}

static const int spans[] = {1, 2, 3, 16};

static void game_maps_read_back(void **state) {
    (void)state;
    for (const char *const *plain = square_mazes; *plain; plain++) {
        for (size_t i = 0; i < 2 * COUNT_OF(spans); i++) {
            const char *query = i % 2 ? solved(*plain) : *plain;
            Square square = ask_square(query);
            Image map = ask_text(printed("%s&style=blocks&span=%d", query, spans[i / 2]));
            assert_images_match(map, expected_map(&square, spans[i / 2]), 0);
        }
    }
}

static void a_map_takes_any_two_characters(void **state) {
    (void)state;
    Square square = ask_square("w=9&h=4&seed=1");
    assert_images_match(ask_text("w=9&h=4&seed=1&style=blocks&wall_char=█&floor_char=%20"),
                        paint_tiles(&square, 1, U'█', ' '), 0);
    assert_images_match(ask_text("w=9&h=4&seed=1&style=blocks&wall_char=%26&floor_char=🟩"),
                        paint_tiles(&square, 1, '&', U'🟩'), 0);
}

static Image ask_tiles(const char *query) {
    const cJSON *rows = member(ask_json(printed("%s&include=tiles", query)), "tiles");
    Image tiles = image_filled(cJSON_GetArraySize(rows->child), cJSON_GetArraySize(rows), 0);
    tiles.name = query;
    uint32_t *next = tiles.pixels;
    for (const cJSON *row = rows->child; row; row = row->next) {
        assert_int_equal(cJSON_GetArraySize(row), tiles.width);
        for (const cJSON *tile = row->child; tile; tile = tile->next) {
            *next++ = (uint32_t)tile->valueint;
        }
    }
    return tiles;
}

static void json_tiles_are_the_walls_and_never_the_solution(void **state) {
    (void)state;
    for (const char *const *query = square_mazes; *query; query++) {
        Square square = ask_square(*query);
        for (size_t i = 0; i < COUNT_OF(spans); i++) {
            assert_images_match(ask_tiles(printed("%s&span=%d", solved(*query), spans[i])),
                                paint_tiles(&square, spans[i], 1, 0), 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_drawings_read_back),
        cmocka_unit_test(the_solution_is_marked_in_its_doors_too),
        cmocka_unit_test(box_corners_join_just_the_walls_around_them),
        cmocka_unit_test(game_maps_read_back),
        cmocka_unit_test(a_map_takes_any_two_characters),
        cmocka_unit_test(json_tiles_are_the_walls_and_never_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
