/* A print shop's rules, checked on books as qpdf and Poppler read them back. */
#include "pages.h"

#include <math.h>

#define MIXED "algo=puzzle&difficulty=easy,medium,hard&shape=square,circle,hex"

static void assert_opaque_with_its_font(Bytes pdf) {
    static const char *const signs[] = {"/Group", "/Transparency", "/ExtGState", "/SMask",
                                        "/XObject"};
    const char *objects = RUN(pdf, "qpdf", "--json", "--json-key=qpdf", "/dev/stdin").data;
    assert_contains(objects, "/MediaBox");
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        assert_int_equal(count_of(objects, signs[i]), 0);
    }
    const char *fonts = RUN(pdf, "pdffonts", "-").data;
    assert_int_equal(count_of(fonts, "\n"), 2 + 1);
    assert_contains(fonts, "yes yes yes");
}

static double required_gutter(int pages) {
    return pages <= 150   ? 0.375
           : pages <= 300 ? 0.5
           : pages <= 500 ? 0.625
           : pages <= 700 ? 0.75
                          : 0.875;
}

/* Returns the narrowest gutter. */
static double assert_margins(Bytes pdf, const char *query) {
    int pages = count_pages(pdf);
    const Margins *blank = margins_of(pdf, 24);
    double gutter = HUGE_VAL;
    for (int page = 1; page <= pages; page++, blank++) {
        double inner = page % 2 == 1 ? blank->left : blank->right;
        double outer = page % 2 == 1 ? blank->right : blank->left;
        if (inner < required_gutter(pages) || fmin(outer, fmin(blank->top, blank->bottom)) < 0.25) {
            fail_msg("%s: page %d of %d has ink in its margins", query, page, pages);
        }
        gutter = fmin(gutter, inner);
    }
    return gutter;
}

static void assert_key_begins_on_the_right(Bytes pdf) {
    const char *text = RUN(pdf, "pdftotext", "-raw", "-", "-").data;
    const char *key = strstr(text, "Answers");
    assert_non_null(key);
    size_t pages_before = count_of(text, "\f") - count_of(key, "\f");
    assert_int_equal(pages_before % 2, 0);
}

static void bound_books_meet_the_rules(void **state) {
    (void)state;
    static const char *const books[] = {
        MIXED "&count=25&size=10-45&paper=8.5x11",
        MIXED "&count=12&size=10-60&paper=6x9&per_page=2&heat&color=0008&bg=fe08",
        "count=9&size=8-30&paper=4x6&look=lines,rounded,corridor&shape=hex,triangle&ends=sides",
        "count=7&size=12-40&paper=a5-landscape&per_page=4&mask=heart,star,none&ends=random",
        "count=3&size=30-50&paper=5x8&weave=50&ends=center",
        "count=2&text=Emma&paper=a4&labels=Hier+geht+es+los,Hier+ist+das+Ziel&ends=sides",
        "count=1&size=200&paper=letter",
    };
    for (size_t i = 0; i < COUNT_OF(books); i++) {
        Bytes pdf = ask("pdf", printed("%s&binding&solve&seed=1", books[i]));
        RUN(pdf, "qpdf", "--check", "/dev/stdin");
        Finest finest = find_finest(pdf);
        if (finest.thinnest_line < 0.75 || finest.smallest_type < 7) {
            fail_msg("%s: lines of %f pt, type of %f pt", books[i], finest.thinnest_line,
                     finest.smallest_type);
        }
        assert_opaque_with_its_font(pdf);
        assert_margins(pdf, books[i]);
        assert_key_begins_on_the_right(pdf);
    }
}

/* The black background shows all the room that a page uses. */
static void the_gutter_grows_with_the_pages_and_their_key(void **state) {
    (void)state;
    static const struct {
        int count, pages;
        const char *size;
    } books[] = {{120, 150, "size=4"},
                 {121, 153, "size=4"},
                 {250, 313, "size=4"},
                 {402, 503, "size=4"},
                 {470, 705, "w=20&h=2"}};
    double before = 0;
    for (size_t i = 0; i < COUNT_OF(books); i++) {
        const char *query = printed("count=%d&%s&paper=4.5x7&bg=000&binding&solve&seed=1",
                                    books[i].count, books[i].size);
        Bytes pdf = ask("pdf", query);
        assert_int_equal(count_pages(pdf), books[i].pages);
        double gutter = assert_margins(pdf, query);
        assert_true(gutter > before + 0.06);
        before = gutter;
    }
}

static void only_a_bound_book_is_mirrored(void **state) {
    (void)state;
    const Margins *bound = margins_of(ask("pdf", "count=2&bg=000&binding&seed=1"), 72);
    const Margins *loose = margins_of(ask("pdf", "count=2&bg=000&seed=1"), 72);
    assert_true(bound[0].left > bound[0].right + 0.1 && bound[1].right > bound[1].left + 0.1);
    assert_true(fabs(loose[0].left - loose[0].right) < 0.03 && loose[0].left == loose[1].left);

    Bytes odd = ask("pdf", "count=3&size=5&binding&solve&seed=1");
    assert_true(isinf(margins_of(odd, 24)[3].left));
    assert_contains(text_of(odd, 5), "\n5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bound_books_meet_the_rules),
        cmocka_unit_test(the_gutter_grows_with_the_pages_and_their_key),
        cmocka_unit_test(only_a_bound_book_is_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
