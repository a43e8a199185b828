/* Puzzle books, checked by qpdf and read by Poppler. */
#include "graph.h"
#include "pages.h"
#include "square.h"

#include <math.h>

enum {
    CELL = 24,
    DOTS_PER_INCH = 144,
    POINTS_PER_INCH = 72
};

static Bytes ask_pdf(const char *query) {
    Bytes pdf = ask("pdf", query);
    RUN(pdf, "qpdf", "--check", "/dev/stdin");
    return pdf;
}

static void assert_page_count(Bytes pdf, int count) {
    assert_int_equal(count_pages(pdf), count);
}

static const char *drawn(const char *query) {
    return printed("%s&cell=%d" BLUE_AND_RED, query, CELL);
}

/* Lines up the walls found in part of a page with those of the maze's PNG. */
static View find_maze(Image page, Area within, const char *query) {
    Image png = ask_image("png", drawn(query));
    Area own = bounds_of(png, whole(png), BLUE, 127);
    Area found = bounds_of(page, within, BLUE, 127);
    double scale = (double)(found.right - found.left) / (own.right - own.left);
    assert_true(fabs(found.bottom - found.top - scale * (own.bottom - own.top)) < 2 + 2 * scale);
    page.name = printed("%s of %s", page.name, query);
    return (View){page, {found.left - scale * own.left, found.top - scale * own.top}, scale};
}

static void assert_page_shows(Image page, Area within, const char *query, bool with_solution) {
    const char *solved = printed("%s&solve", query);
    Graph graph = ask_graph(solved, CELL);
    View view = find_maze(page, within, solved);
    assert_view_shows(&view, &graph, with_solution);
}

static void a_page_has_the_jsons_walls_and_gaps(void **state) {
    (void)state;
    static const char *const queries[] = {"size=1&seed=1&ends=corners",
                                          "size=30&seed=42&ends=corners",
                                          "w=20&h=17&seed=1&mask=heart&braid=60&ends=sides",
                                          "w=12&h=6&seed=9&algo=sidewinder&from_row=50"};
    static const Point sides[] = {{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Image page = render_page(ask_pdf(drawn(queries[i])), 1, DOTS_PER_INCH);
        View view = find_maze(page, whole(page), queries[i]);
        Square square = ask_square(queries[i]);
        Graph graph = ask_graph(queries[i], CELL);
        for (const Node *node = graph.nodes; node < graph.nodes + graph.node_count; node++) {
            int walls = 0;
            for (int side = 0; side < 4; side++) {
                Point door = {node->center.x + sides[side].x * CELL,
                              node->center.y + sides[side].y * CELL};
                walls |= is_wall_color(view_pixel(&view, door)) << side;
            }
            assert_int_equal(walls, square_walls(&square, node->x, node->y));
        }
    }
}

static Area share_of(Image page, int columns, int rows, int place) {
    int width = page.width / columns;
    int height = page.height / rows;
    int left = place % columns * width;
    int top = place / columns * height;
    return (Area){left, top, left + width, top + height};
}

static void every_shape_has_its_solution_in_the_key_alone(void **state) {
    (void)state;
    static const char *const queries[] = {
        "size=9&seed=1", "size=8&seed=2&shape=hex", "w=13&h=8&seed=3&shape=triangle",
        "size=9&seed=4&shape=circle", "size=10&seed=5&shape=hex&mask=heart"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Bytes pdf = ask_pdf(printed("%s&solve", drawn(queries[i])));
        assert_page_count(pdf, 2);
        Image puzzle = render_page(pdf, 1, DOTS_PER_INCH);
        Image key = render_page(pdf, 2, DOTS_PER_INCH);
        assert_page_shows(puzzle, whole(puzzle), queries[i], false);
        assert_page_shows(key, whole(key), queries[i], true);
    }
}

static void a_book_holds_its_series_and_then_four_answers_to_a_page(void **state) {
    (void)state;
    Bytes pdf = ask_pdf(drawn("size=8&seed=class&count=5&first=11&per_page=2&solve&title=Week+3"));
    assert_page_count(pdf, 3 + 2);
    for (int number = 1; number <= 5; number++) {
        bool is_key = number > 3;
        int per_page = is_key ? 4 : 2;
        int first = (is_key ? number - 4 : number - 1) * per_page;
        bool is_alone = number == 5; /* the last answer, which has its page to itself */
        int count = MIN_OF(per_page, 5 - first);
        Image page = render_page(pdf, number, DOTS_PER_INCH);
        const char *text = text_of(pdf, number);
        assert_contains(text, is_key ? "Answers" : "Week 3");
        assert_int_equal(count_of(text, "seed"), count);
        assert_int_equal(count_of(text, "Start"), count);
        assert_int_equal(count_of(text, "Finish"), count);
        for (int place = 0; place < count; place++) {
            int label = 11 + first + place;
            assert_contains(text, printed("Maze %d · seed class-%d", label, label));
            assert_page_shows(page, is_alone ? whole(page) : share_of(page, per_page / 2, 2, place),
                              printed("size=8&seed=class-%d", label), is_key);
        }
    }
}

static void start_and_finish_are_written_beside_the_walls(void **state) {
    (void)state;
    static const char *const queries[] = {"size=14&shape=hex&ends=sides", "size=24&mask=diamond"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *query = drawn(printed("%s&seed=1&per_page=4", queries[i]));
        Image marked = render_page(ask("pdf", query), 1, DOTS_PER_INCH);
        Image plain = render_page(ask("pdf", printed("%s&marks=false", query)), 1, DOTS_PER_INCH);
        for (int at = 0; at < plain.width * plain.height; at++) {
            assert_true(plain.pixels[at] != BLUE || marked.pixels[at] == BLUE);
        }
    }
}

static void per_page_sets_the_number_of_pages(void **state) {
    (void)state;
    assert_page_count(ask_pdf("size=4&seed=1"), 1);
    assert_page_count(ask_pdf("size=4&seed=1&count=13"), 13);
    assert_page_count(ask_pdf("size=4&seed=1&count=13&per_page=4"), 4);
    assert_page_count(ask_pdf("size=4&seed=1&count=13&per_page=6&solve"), 3 + 4);
}

static char *repeated(const char *text, int times) {
    Buffer all = {0};
    for (int i = 0; i < times; i++) {
        buffer_text(&all, text);
    }
    return bytes_of(&all).data;
}

static void half_an_inch_stays_blank_all_round(void **state) {
    (void)state;
    const char *const queries[] = {
        "w=60&h=10&ends=sides&count=2&seed=1",
        "w=10&h=60&paper=letter&bg=black&color=white&count=2&seed=1",
        "size=40&shape=circle&paper=6x9&ends=sides&seed=1",
        "size=20&shape=hex&paper=6x9&count=7&per_page=6&ends=sides&seed=1",
        "w=40&h=9&shape=triangle&count=5&per_page=4&seed=1",
        printed("paper=6x9&count=7&per_page=6&title=%s&seed=%s", repeated("W", 200),
                repeated("W", 120)),
        printed("paper=6x9&count=7&per_page=6&seed=%s", repeated("迷", 40)),
    };
    const int margin = POINTS_PER_INCH / 2;
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Image page = render_page(ask_pdf(queries[i]), 1, POINTS_PER_INCH);
        page.name = queries[i];
        image_fill(page, (Area){margin, margin, page.width - margin, page.height - margin}, WHITE);
        assert_images_match(page, image_filled(page.width, page.height, WHITE), 0);
    }
}

static void titles_print_in_latin_greek_and_cyrillic(void **state) {
    (void)state;
    static const char *const titles[] = {"Łucja’s große Irrgärten", "Ο λαβύρινθος του Μίνωα",
                                         "Лабиринты для детей"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        Bytes pdf = ask_pdf(printed("size=5&seed=1&title=%s", percent_encoded(titles[i])));
        assert_contains(text_of(pdf, 1), titles[i]);
        assert_contains(RUN(pdf, "pdfinfo", "-").data, titles[i]);
    }
    assert_contains(text_of(ask_pdf("size=5&seed=1&title=Cafe%CC%81"), 1), "Café");
}

static void a_character_that_the_font_lacks_is_named(void **state) {
    (void)state;
    maze_error error = refusal_of("pdf", "title=Maze+迷路");
    assert_string_equal(error.parameter, "title");
    assert_contains(error.message, "\"迷\" (U+8FF7)");
    /* A seed is no reason to refuse. It is printed as a URL would hold it. */
    assert_contains(text_of(ask_pdf("size=5&seed=迷"), 1), "seed %E8%BF%B7");
}

static void pages_are_vectors_with_their_font_embedded(void **state) {
    (void)state;
    Bytes pdf = ask_pdf("size=9&seed=1&shape=circle&heat&solve&color=0008&title=Ω");
    const char *objects = RUN(pdf, "qpdf", "--json", "/dev/stdin").data;
    assert_int_equal(count_of(objects, "\"/Image\""), 0);
    assert_int_equal(count_of(objects, "\"/FontFile2\""), count_of(objects, "\"/FontName\""));
    assert_contains(objects, "DejaVuSans");
}

static void the_same_url_gives_the_same_bytes(void **state) {
    (void)state;
    const char *query = "size=9&seed=1&count=3&solve&title=Ω&color=0008";
    Bytes first = ask_pdf(query);
    ask("pdf", "size=3&seed=2&title=Another+book");
    assert_same_bytes(ask("pdf", query), first);
    /* Two answers within one second would share a date, so look for that too. */
    assert_int_equal(count_of(RUN(first, "qpdf", "--json", "/dev/stdin").data, "D:2"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_has_the_jsons_walls_and_gaps),
        cmocka_unit_test(every_shape_has_its_solution_in_the_key_alone),
        cmocka_unit_test(a_book_holds_its_series_and_then_four_answers_to_a_page),
        cmocka_unit_test(start_and_finish_are_written_beside_the_walls),
        cmocka_unit_test(per_page_sets_the_number_of_pages),
        cmocka_unit_test(half_an_inch_stays_blank_all_round),
        cmocka_unit_test(titles_print_in_latin_greek_and_cyrillic),
        cmocka_unit_test(a_character_that_the_font_lacks_is_named),
        cmocka_unit_test(pages_are_vectors_with_their_font_embedded),
        cmocka_unit_test(the_same_url_gives_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
