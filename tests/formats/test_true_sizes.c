/* Paper, and lengths in mm and in, as other programs measure them. */
#include "pages.h"

#include <math.h>
#include <stdlib.h>

static void paper_has_its_size(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "595.28 x 841.89 pts (A4)"},     {"a3", "841.89 x 1190.55 pts"},
        {"A5-landscape", "595.28 x 419.53"},  {"letter", "612 x 792 pts"},
        {"legal+landscape", "1008 x 612"},    {"6×9", "432 x 648 pts"},
        {"8.5x11", "612 x 792 pts"},          {"5.5+X+8.25in", "396 x 594 pts"},
        {"148x210mm", "419.53 x 595.28 pts"}, {"21x29.7cm", "595.28 x 841.89 pts"},
        {"9x7-landscape", "648 x 504 pts"},   {"100mmx150mm", "283.46 x 425.2 pts"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes pdf = ask("pdf", printed("seed=1&paper=%s", cases[i][0]));
        assert_contains(RUN(pdf, "pdfinfo", "-").data, cases[i][1]);
    }
}

static void a_pdf_keeps_true_lengths(void **state) {
    (void)state;
    Bytes pdf = ask("pdf", "size=10&cell=0.5in&wall=0.125in&seed=1" BLUE_AND_RED);
    Area walls = walls_on(pdf, 1);
    assert_in_range(walls.right - walls.left, 5 * 72 + 9 - 1, 5 * 72 + 9 + 1);
    assert_true(fabs(find_finest(pdf).thinnest_line - 9) < 0.01);
    const Margins *blank = margins_of(ask("pdf", "margin=1.5in&bg=000&seed=1"), 72);
    assert_true(fabs(blank->left - 1.5) < 0.03 && fabs(blank->right - 1.5) < 0.03);
}

/* librsvg turns an SVG into a page of the size that it states. */
static void an_svg_has_its_true_size(void **state) {
    (void)state;
    static const struct {
        const char *query;
        double width; /* in mm */
    } cases[] = {{"size=15&cell=10mm&wall=0.1mm&margin=5mm", 160.1},
                 {"size=10&cell=1cm", 100 + 1.25 + 2 * 8 * 25.4 / 96},
                 {"size=7&cell=0.375in&wall=0.0625in&margin=0", (7 * 0.375 + 0.0625) * 25.4},
                 {"size=6&shape=circle&margin=1in", (6 * 16 + 2 + 2 * 96) * 25.4 / 96}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes pdf = RUN(ask("svg", cases[i].query), "rsvg-convert", "--format=pdf");
        const char *size = strstr(RUN(pdf, "pdfinfo", "-").data, "Page size:");
        double width = strtod(size + strlen("Page size:"), NULL) * 25.4 / 72;
        assert_true(fabs(width - cases[i].width) < 0.05);
    }
}

static void a_png_says_that_it_has_300_dots_an_inch(void **state) {
    (void)state;
    static const char *const shapes[] = {"square", "hex"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const char *plain = printed("size=4&seed=1&solve&shape=%s", shapes[i]);
        const char *query = printed("%s&cell=0.2in&wall=0.02in&margin=2.54mm", plain);
        const char *in_pixels = printed("%s&cell=60&wall=6&margin=30", plain);
        assert_images_match(ask_image("png", query), ask_image("png", in_pixels), 0);
        assert_contains(RUN(ask("png", query), "pngcheck", "-v").data, "(300 dpi)");
        assert_null(strstr(RUN(ask("png", in_pixels), "pngcheck", "-v").data, "pHYs"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paper_has_its_size),
        cmocka_unit_test(a_pdf_keeps_true_lengths),
        cmocka_unit_test(an_svg_has_its_true_size),
        cmocka_unit_test(a_png_says_that_it_has_300_dots_an_inch),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
