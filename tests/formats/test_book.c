/* How a book lays out its mazes, and what it writes beside them. */
#include "pages.h"

/* ---- Layout ---- */

static void a_maze_fills_its_share(void **state) {
    (void)state;
    Bytes pdf = ask("pdf", "size=5&paper=letter&solve&seed=1&caption=none" BLUE_AND_RED);
    for (int page = 1; page <= 2; page++) {
        Area walls = walls_on(pdf, page);
        assert_true(walls.right - walls.left > 6.5 * 72);
    }
    assert_true(find_finest(pdf).smallest_type >= 14);
}

static void a_page_has_as_many_answers_as_stay_clear(void **state) {
    (void)state;
    Bytes pdf = ask("pdf", "size=30&paper=6x9&count=4&solve&seed=1");
    assert_int_equal(count_pages(pdf), 4 + 2);
    assert_true(find_finest(pdf).thinnest_line >= 0.75);

    Bytes rising = ask("pdf", "size=5-60&paper=6x9&count=12&solve&seed=1");
    assert_int_equal(count_of(text_of(rising, 13), "seed"), 4);
    assert_int_equal(count_of(text_of(rising, count_pages(rising)), "seed"), 1);
    assert_int_equal(count_of(RUN(rising, "pdftotext", "-", "-").data, "seed"), 2 * 12);
}

static int grey_of(uint32_t pixel) {
    return (int)(0.3 * (pixel >> 24) + 0.59 * (pixel >> 16 & 255) + 0.11 * (pixel >> 8 & 255));
}

static void grey_tells_the_path_from_the_walls_and_the_start(void **state) {
    (void)state;
    /* One corridor across the page, with a dot in the middle of each half. */
    Area walls = walls_on(ask("pdf", "w=2&h=1&solve&seed=1&color=00f"), 2);
    int quarter = (walls.right - walls.left) / 4;
    int middle = (walls.top + walls.bottom) / 2;
    Image page = render_page(ask("pdf", "w=2&h=1&solve&seed=1"), 2, 72);
    int wall = grey_of(pixel_at(page, walls.left + 2, middle));
    int start = grey_of(pixel_at(page, walls.left + quarter, middle));
    int path = grey_of(pixel_at(page, walls.left + 2 * quarter, middle));
    int finish = grey_of(pixel_at(page, walls.left + 3 * quarter, middle));
    assert_in_range(path, wall + 120, 255 - 100);
    assert_true(finish > start + 64);
}

/* Words are the only black on these pages, and the walls the only blue. */
static void words_keep_clear_of_the_walls(void **state) {
    (void)state;
    static const char *const queries[] = {
        "size=7&mask=heart", "size=9&mask=star,diamond,ring&ends=random",
        "size=6-20&shape=hex,triangle,circle&ends=random&labels=Eingang,Ausgang",
        "size=9&look=corridor&shape=square,hex,circle&ends=sides"};
    const int air = 3; /* 1.5 pt */
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *query = printed("%s&count=6&per_page=6&seed=1" BLUE_AND_RED, queries[i]);
        Image page = render_page(ask("pdf", query), 1, 144);
        for (int at = 0; at < page.width * page.height; at++) {
            int x = at % page.width;
            int y = at / page.width;
            Area around = {x - air, y - air, x + air + 1, y + air + 1};
            if (colors_match(page.pixels[at], BLACK, 80) &&
                bounds_of(page, around, BLUE, 100).right != 0) {
                fail_msg("%s: a word crowds the wall at %d,%d", query, x, y);
            }
        }
    }
}

/* ---- Words ---- */

static void first_continues_the_page_numbers(void **state) {
    (void)state;
    assert_contains(text_of(ask("pdf", "size=4&count=2&first=21&seed=a"), 2), "\n22\n");
    assert_contains(text_of(ask("pdf", "size=4&count=4&first=21&per_page=4&seed=a"), 1), "\n6\n");
}

static void the_heading_suits_every_maze(void **state) {
    (void)state;
    assert_contains(text_of(ask("pdf", "mask=heart"), 1), "20 by 20 heart maze\n");
    assert_int_equal(strncmp(text_of(ask("pdf", "text=Zoe%CC%88|%E2%99%A5"), 1), "Zoë ♥\n", 9), 0);
    assert_contains(text_of(ask("pdf", "count=2&algo=prim,wilson"), 2), "20 by 20 square mazes\n");
    assert_int_equal(strncmp(text_of(ask("pdf", "count=2&size=5-6"), 1), "Mazes\n", 6), 0);
    assert_int_equal(strncmp(text_of(ask("pdf", "count=2&mask=heart,star"), 1), "Mazes\n", 6), 0);
}

static void captions_are_filled_in(void **state) {
    (void)state;
    const char *book = "size=5&count=2&first=7&seed={n}&difficulty=easy,hard";
    Bytes pdf = ask("pdf", printed("%s&caption=No.+{n}:+{difficulty},+{seed}+{x}+(%%25s)\\", book));
    assert_contains(text_of(pdf, 2), "No. 8: hard, {n}-8 {x} (%s)\\\n");
    assert_contains(text_of(ask("pdf", book), 1), "Maze 7 · easy · seed {n}-7");
    assert_contains(text_of(ask("pdf", "algo=puzzle&caption={difficulty}"), 1), "medium");
    assert_string_equal(text_of(ask("pdf", "title=A&caption=none&labels=none"), 1), "A\n\f");
}

static void labels_replace_the_words(void **state) {
    (void)state;
    const char *book = "size=5&solve&title=A&caption=none&labels=";
    assert_string_equal(text_of(ask("pdf", printed("%sLos,+Ziel,Lösungen", book)), 2),
                        "Lösungen\nLos\nZiel\n\f");
    assert_string_equal(text_of(ask("pdf", printed("%s,none", book)), 2), "Answers\nStart\n\f");
    assert_string_equal(text_of(ask("pdf", printed("%sΑρχή,Τέλος&open=no", book)), 1),
                        "A\nΑ\nΤ\n\f");
}

static void what_cannot_be_printed_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *query, *blamed, *message;
    } cases[] = {
        {"caption=迷路", "caption", "\"迷\" (U+8FF7)"},
        {"labels=Start,終", "labels", "\"終\" (U+7D42)"},
        {"labels=Start", "labels", "Start,Ziel"},
        {"labels=a,b,c,d", "labels", "Start,Ziel"},
        {"seed=迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷迷&caption={seed}{seed}{seed}{seed}{seed}",
         "caption", "768 bytes"},
        {"paper=148x210", "paper", "148x210mm"},
        {"paper=a44", "paper", "Did you mean a4?"},
        {"paper=2x9", "paper", "from 3 to 60 in"},
        {"paper=3x3&per_page=6", "per_page", "per_page=1"},
        {"size=400&binding", "binding", "0.75 pt"},
        {"margin=100mm", "margin", "too little"},
        {"size=30&cell=10mm", "cell", "holds cells of 5."},
        {"size=30&wall=6mm", "wall", "thicker than 4."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal_of("pdf", cases[i].query);
        assert_string_equal(error.parameter, cases[i].blamed);
        assert_contains(error.message, cases[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_fills_its_share),
        cmocka_unit_test(a_page_has_as_many_answers_as_stay_clear),
        cmocka_unit_test(grey_tells_the_path_from_the_walls_and_the_start),
        cmocka_unit_test(words_keep_clear_of_the_walls),
        cmocka_unit_test(first_continues_the_page_numbers),
        cmocka_unit_test(the_heading_suits_every_maze),
        cmocka_unit_test(captions_are_filled_in),
        cmocka_unit_test(labels_replace_the_words),
        cmocka_unit_test(what_cannot_be_printed_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
