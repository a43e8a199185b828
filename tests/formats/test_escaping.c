/* People's text stays text: in titles, in seeds, and in the errors that quote it. */
#include "image.h"

static const char *const awkward_texts[] = {
    "a) Tj (b \\ c \\) d",
    "</title><script>alert(1)</script>",
    "Tom & Jerry &amp; &#60; ]]> <!--",
    "\"double\" and 'single' \\\" \\u0041",
    "%s %n 100% {\"walls\":[]} #1?a=b+c",
};

static char *xpath(Bytes svg, const char *expression) {
    char *value = RUN(svg, "xmllint", "--nonet", "--xpath", expression, "-").data;
    value[strcspn(value, "\n")] = '\0';
    return value;
}

static const char *query_with(const char *text) {
    const char *encoded = percent_encoded(text);
    return printed("size=4&title=%s&seed=%s", encoded, encoded);
}

static void svg_titles_stay_text(void **state) {
    (void)state;
    Bytes plain = ask("svg", "size=4&seed=1");
    assert_string_equal(xpath(plain, "string(/*[@role='img']/*[1])"), "4 by 4 square maze");
    for (size_t i = 0; i < COUNT_OF(awkward_texts); i++) {
        Bytes svg = ask("svg", query_with(awkward_texts[i]));
        assert_string_equal(xpath(svg, "string(/*/*[local-name()='title'])"), awkward_texts[i]);
        assert_string_equal(xpath(svg, "count(//*)"), xpath(plain, "count(//*)"));
    }
}

static void pdf_titles_and_seeds_stay_text(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(awkward_texts); i++) {
        Bytes pdf = ask("pdf", query_with(awkward_texts[i]));
        RUN(pdf, "qpdf", "--check", "/dev/stdin");
        assert_contains(RUN(pdf, "pdfinfo", "-").data, awkward_texts[i]);
        assert_int_equal(count_of(RUN(pdf, "pdftotext", "-raw", "-", "-").data, awkward_texts[i]),
                         2);
    }
}

static void json_seeds_stay_text(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(awkward_texts); i++) {
        const char *text = awkward_texts[i];
        const char *query = query_with(text);
        assert_string_equal(member(ask_json(query), "seed")->valuestring, text);

        const cJSON *line = parse_json(ask("ndjson", printed("%s&count=1", query)).data);
        assert_string_equal(member(line, "seed")->valuestring, printed("%s-1", text));

        const cJSON *seed = member(parse_json(ask("tmj", query).data), "properties")->child;
        assert_string_equal(member(seed, "name")->valuestring, "seed");
        assert_string_equal(member(seed, "value")->valuestring, text);
    }
}

static void text_and_png_leave_titles_out(void **state) {
    (void)state;
    const char *titled = printed("size=4&seed=1&title=%s", percent_encoded(awkward_texts[1]));
    assert_same_bytes(ask("txt", titled), ask("txt", "size=4&seed=1"));
    assert_same_bytes(ask("png", titled), ask("png", "size=4&seed=1"));
}

static Bytes problem_as(const Format *format, const char *detail) {
    Buffer body = {0};
    const char *type = problem_write(&(Problem){400, "Bad Request", detail, "w"}, format, &body);
    assert_string_equal(type, format ? format->content_type : "application/problem+json");
    return bytes_of(&body);
}

static void errors_quote_text_as_text(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(awkward_texts); i++) {
        maze_error error = refusal_of("svg", printed("w=%s", percent_encoded(awkward_texts[i])));
        assert_contains(error.message, awkward_texts[i]);
        const cJSON *json = parse_json(problem_as(NULL, error.message).data);
        assert_string_equal(member(json, "detail")->valuestring, error.message);

        Bytes svg = problem_as(&svg_format, error.message);
        assert_string_equal(xpath(svg, "string(/*/*[local-name()='title'])"), error.message);
        Buffer shown = {0};
        for (int line = 2; line <= (int)count_of(svg.data, "<text"); line++) {
            buffer_text(&shown, line > 2 ? " " : "");
            buffer_text(&shown, xpath(svg, printed("string(//*[local-name()='text'][%d])", line)));
        }
        assert_string_equal(bytes_of(&shown).data, error.message);
    }
}

static void errors_are_valid_xml_whatever_they_quote(void **state) {
    (void)state;
    static const char *const queries[] = {"%01%1B=1", "algo=%EF%BF%BE", "%FF%C0=1", "w=%0C%7F"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        RUN(problem_as(&svg_format, refusal_of("svg", queries[i]).message), "xmllint", "-");
    }
}

static int ink_in(Image image, Area area) {
    int count = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            count += !colors_match(pixel_at(image, x, y), image.pixels[0], 100);
        }
    }
    return count;
}

/* librsvg sets the same lines with Pango, so each band of the PNG should hold about as much ink. */
static void error_images_show_the_whole_message(void **state) {
    (void)state;
    static const char *const queries[] = {"widht=3", "zzzzzzzz=1", "algo=Łucja", "w=9999",
                                          "algo=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    const int band = 20;
    const int heading = 40;
    const int tail_ink = 4; /* the last band may hold only the tail of one letter */
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        maze_error error = refusal_of("png", queries[i]);
        Bytes encoded = problem_as(&png_format, error.message);
        RUN(encoded, "pngcheck");
        Image png = decode_png(encoded);
        Image svg = render_svg(problem_as(&svg_format, error.message));
        assert_int_equal(png.height, svg.height);
        assert_true(ink_in(png, whole(png)) > 10 * (int)strlen(error.message));
        for (int top = heading; top + band <= png.height; top += band) {
            Area line = {0, top, png.width, top + band};
            int ink = ink_in(svg, line);
            assert_in_range(ink_in(png, line), ink / 2, ink * 2 + tail_ink);
        }
        assert_int_equal(ink_in(png, (Area){png.width - 2, 0, png.width, png.height}), 0);
        assert_int_equal(ink_in(png, (Area){0, png.height - 2, png.width, png.height}), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_titles_stay_text),
        cmocka_unit_test(pdf_titles_and_seeds_stay_text),
        cmocka_unit_test(json_seeds_stay_text),
        cmocka_unit_test(text_and_png_leave_titles_out),
        cmocka_unit_test(errors_quote_text_as_text),
        cmocka_unit_test(errors_are_valid_xml_whatever_they_quote),
        cmocka_unit_test(error_images_show_the_whole_message),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
