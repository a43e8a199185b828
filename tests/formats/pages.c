#include "pages.h"

#include <math.h>
#include <stdlib.h>

char *text_of(Bytes pdf, int page) {
    const char *number = printed("%d", page);
    return RUN(pdf, "pdftotext", "-raw", "-f", number, "-l", number, "-", "-").data;
}

int count_pages(Bytes pdf) {
    return (int)strtol(RUN(pdf, "qpdf", "--show-npages", "/dev/stdin").data, NULL, 10);
}

Area walls_on(Bytes pdf, int page) {
    Image image = render_page(pdf, page, 72);
    return bounds_of(image, whole(image), BLUE, 100);
}

/* Follows the scale through every page's operators. None of ours turns or shears. */
Finest find_finest(Bytes pdf) {
    Bytes plain = RUN(pdf, "qpdf", "--qdf", "--normalize-content=n", "/dev/stdin", "-");
    Finest finest = {HUGE_VAL, HUGE_VAL};
    char *end = plain.data + plain.length;
    for (char *at = plain.data; (at = memmem(at, (size_t)(end - at), "%% Contents for", 15));) {
        char *stream = strstr(at, "stream\n");
        at = strstr(stream, "endstream");
        *at++ = '\0';
        double scales[8] = {1};
        double *scale = scales;
        double operands[6] = {0};
        for (char *word; (word = strsep(&stream, " \n"));) {
            if (strcmp(word, "q") == 0) {
                scale[1] = scale[0];
                scale++;
            } else if (strcmp(word, "Q") == 0) {
                scale--;
            } else if (strcmp(word, "cm") == 0) {
                *scale *= operands[0];
            } else if (strcmp(word, "w") == 0) {
                finest.thinnest_line = fmin(finest.thinnest_line, operands[5] * *scale);
            } else if (strcmp(word, "Tf") == 0) {
                finest.smallest_type = fmin(finest.smallest_type, operands[5] * *scale);
            } else if (*word != '\0') {
                memmove(operands, operands + 1, 5 * sizeof *operands);
                operands[5] = strtod(word, NULL);
            }
        }
    }
    assert_true(isfinite(finest.thinnest_line) && isfinite(finest.smallest_type));
    return finest;
}

/* Takes one page off a series of grey maps. */
static Margins take_margins(char **maps, int dots_per_inch) {
    int width = (int)strtol(*maps + strlen("P5"), maps, 10);
    int height = (int)strtol(*maps, maps, 10);
    *maps += strlen("\n255\n");
    Margins blank = {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    double dot = 1.0 / dots_per_inch;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if ((uint8_t) * (*maps)++ != 255) {
                blank = (Margins){fmin(blank.left, x * dot), fmin(blank.top, y * dot),
                                  fmin(blank.right, (width - 1 - x) * dot),
                                  fmin(blank.bottom, (height - 1 - y) * dot)};
            }
        }
    }
    return blank;
}

Margins *margins_of(Bytes pdf, int dots_per_inch) {
    int pages = count_pages(pdf);
    Margins *margins = take_zeroed((size_t)pages, sizeof *margins);
    char *maps = RUN(pdf, "pdftoppm", "-gray", "-r", printed("%d", dots_per_inch), "-").data;
    for (int page = 0; page < pages; page++) {
        margins[page] = take_margins(&maps, dots_per_inch);
    }
    return margins;
}
