/* Whatever colours are accepted, walls, path and marks can be seen. */
#include "picture.h"

#include <math.h>

static const Sizes sizes = {48, 6, 4};

static int channel(uint32_t color, int index) {
    return (int)(color >> (24 - 8 * index) & 255);
}

/* As WCAG defines it. */
static double contrast(uint32_t one, uint32_t other) {
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double lights[] = {0.05, 0.05};
    for (int i = 0; i < 6; i++) {
        double level = channel(i < 3 ? one : other, i % 3) / 255.0;
        level = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
        lights[i / 3] += weights[i % 3] * level;
    }
    return fmax(lights[0] / lights[1], lights[1] / lights[0]);
}

static double distance(uint32_t one, uint32_t other) {
    return hypot(hypot(channel(one, 0) - channel(other, 0), channel(one, 1) - channel(other, 1)),
                 channel(one, 2) - channel(other, 2));
}

/* The colours that a picture turned out to have. */
typedef struct {
    const char *name;
    uint32_t ground, wall, path, start;
} Seen;

/* Each colour is taken from where a plainly coloured twin has the same part. */
typedef struct {
    const char *extension, *query;
    int ground, wall, path, start;
} Probe;

/* The first pixel of this colour that is not on the edge of its patch. */
static int find_patch(Image image, int from, uint32_t color) {
    for (int at = from; at < image.width * (image.height - 1) - 1; at++) {
        int alike = 0;
        for (int i = 0; i < 9; i++) {
            alike += image.pixels[at + (i / 3 - 1) * image.width + i % 3 - 1] == color;
        }
        if (alike == 9) {
            return at;
        }
    }
    fail_msg("%s has no %08x", image.name, color);
    return 0;
}

static Probe make_probe(const char *extension, const Shape *shape) {
    const char *query = printed("size=5&seed=1&shape=%s&solve", shape->name);
    Image twin = ask_picture(extension, printed("%s&bg=ffc" BLUE_AND_RED, query), sizes);
    int wall = find_patch(twin, twin.width + 1, BLUE);
    uint32_t start = strcmp(extension, "pdf") == 0 ? 0x0b5d2aff : 0x15803dff;
    return (Probe){extension,
                   query,
                   find_patch(twin, wall, 0xffffccff),
                   wall,
                   find_patch(twin, wall, RED),
                   find_patch(twin, twin.width + 1, start)};
}

static Seen look_at(const Probe *probe, const char *style) {
    Image image = ask_picture(probe->extension, printed("%s&%s", probe->query, style), sizes);
    const uint32_t *pixels = image.pixels;
    return (Seen){image.name, pixels[probe->ground], pixels[probe->wall], pixels[probe->path],
                  pixels[probe->start]};
}

static void expect(Seen seen, bool holds, const char *what) {
    if (!holds) {
        fail_msg("%s: %s, with ground %08x, wall %08x, path %08x and start %08x", seen.name, what,
                 seen.ground, seen.wall, seen.path, seen.start);
    }
}

enum {
    GIVEN_GROUND = 1,
    GIVEN_WALL = 2,
    GIVEN_PATH = 4
};

/* What the manual promises, less rounding. */
static const double good_contrast = 2.95;
static const double least_contrast = 1.45;
static const double clear_distance = 70;

static void assert_stands_out(Seen seen, unsigned given) {
    double least = given & GIVEN_GROUND ? 1 : least_contrast;
    expect(seen, contrast(seen.wall, seen.ground) >= (given & GIVEN_WALL ? least : good_contrast),
           "faint walls");
    expect(seen, contrast(seen.path, seen.ground) >= (given & GIVEN_PATH ? least : good_contrast),
           "a faint path");
    expect(seen, contrast(seen.start, seen.ground) >= good_contrast, "a faint start");
    expect(seen, distance(seen.wall, seen.ground) >= 7, "no walls");
    expect(seen, distance(seen.path, seen.ground) >= 7, "no path");
    expect(seen, distance(seen.start, seen.path) >= clear_distance, "a start like the end");
    bool are_both_given = given & GIVEN_WALL && given & GIVEN_PATH;
    expect(seen, are_both_given || distance(seen.wall, seen.path) >= clear_distance,
           "a path like a wall");
}

static const char *random_colors(Dice *dice, unsigned given) {
    static const char *const names[] = {"bg", "color", "path_color"};
    /* The usual colours and their neighbours are the likeliest to clash. */
    static const char *const awkward[] = {"white", "black", "red", "green",
                                          "gray",  "111",   "eee", "f66"};
    const char *style = roll(dice, 0, 1) ? "theme=light" : "theme=dark";
    for (unsigned i = 0; i < COUNT_OF(names); i++) {
        const char *color = roll(dice, 0, 1) ? awkward[roll(dice, 0, COUNT_OF(awkward) - 1)]
                                             : printed("%06x", (unsigned)roll(dice, 0, 0xffffff));
        style = given >> i & 1 ? printed("%s&%s=%s", style, names[i], color) : style;
    }
    return style;
}

static void try_random_colors(Dice *dice, const Probe *probe) {
    unsigned given = (unsigned)roll(dice, 1, 7);
    const char *style = random_colors(dice, given);
    if (is_accepted(probe->extension, printed("solve&%s", style))) {
        assert_stands_out(look_at(probe, style), given);
    } else {
        assert_true(given & GIVEN_GROUND && given != GIVEN_GROUND);
    }
}

static void colors_that_were_not_given_stand_out(void **state) {
    (void)state;
    Dice dice = {.key = random_key("colors")};
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        int rounds = strcmp(picture_formats[i], "png") == 0 ? 100 : 4;
        for (unsigned j = 0; shape_at(j); j++) {
            Probe probe = make_probe(picture_formats[i], shape_at(j));
            for (int round = 0; round < rounds; round++) {
                try_random_colors(&dice, &probe);
            }
        }
    }
}

static void the_usual_clashes_are_mended(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++) {
        Probe probe = make_probe(picture_formats[i], &square_shape);
        assert_stands_out(look_at(&probe, "bg=black"), GIVEN_GROUND);
        assert_stands_out(look_at(&probe, "color=white"), GIVEN_WALL);
        assert_stands_out(look_at(&probe, "theme=dark&bg=fff3c4"), GIVEN_GROUND);
    }
    Probe paper = make_probe("pdf", &square_shape);
    assert_stands_out(look_at(&paper, "theme=dark&bg=transparent"), GIVEN_GROUND);
}

static bool shows_on_heat(uint32_t line, uint32_t heat) {
    return contrast(line, heat) >= least_contrast || distance(line, heat) >= clear_distance;
}

static void lines_stand_out_from_every_level_of_heat(void **state) {
    (void)state;
    /* One corridor, with a level for each cell. Its path is at y = 14, and bare floor at 7. */
    const char *query = "w=32&h=1&seed=1&solve&heat&cell=24&wall=4&margin=0";
    Dice dice = {.key = random_key("heat")};
    for (int round = 0; round < 300; round++) {
        const char *style = random_colors(&dice, 1U << roll(&dice, 0, 2));
        Image image = ask_image("png", printed("%s&%s", query, style));
        Seen seen = {image.name, 0, pixel_at(image, 38, 1), pixel_at(image, 38, 14),
                     pixel_at(image, 14, 14)};
        for (int level = 0; level < 32; level++) {
            seen.ground = pixel_at(image, 24 * level + 14, 7);
            expect(seen, contrast(seen.wall, seen.ground) >= least_contrast, "faint walls");
            expect(seen, shows_on_heat(seen.path, seen.ground), "a faint path");
            expect(seen, shows_on_heat(seen.start, seen.ground), "a faint start");
        }
    }
}

static void a_pdfs_letter_stands_out_from_its_disc(void **state) {
    (void)state;
    const char *query = "size=3&seed=1&ends=corners&open=false&path_color=ff0&bg=00f";
    Image page = render_page(ask("pdf", query), 1, 144);
    Area disc = bounds_of(page, whole(page), 0xffff00ff, 0);
    assert_int_not_equal(bounds_of(page, disc, BLACK, 0).right, 0);
}

static void only_what_cannot_be_seen_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *query, *blamed;
    } cases[] = {
        {"color=red&bg=red", "color"},
        {"color=transparent", "color"},
        {"color=transparent&heat", "color"},
        {"color=0000ff80&bg=blue", "color"},
        {"color=00000001&bg=transparent", "color"},
        {"path_color=fc0&bg=fc0&solve&marks=false", "path_color"},
        {"path_color=transparent&ends=corners", "path_color"},
        {"path_color=fc0&bg=fc0&ends=none", NULL},
        {"path_color=transparent&ends=corners&marks=false", NULL},
        {"color=eee&bg=white", NULL},
        {"color=white&bg=white&heat", NULL},
        {"color=black&bg=transparent&theme=dark", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(picture_formats); i++) {
        const char *format = picture_formats[i / COUNT_OF(cases)];
        const char *query = cases[i % COUNT_OF(cases)].query;
        const char *blamed = cases[i % COUNT_OF(cases)].blamed;
        assert_true(is_accepted("json", query));
        if (blamed) {
            assert_string_equal(refusal_of(format, query).parameter, blamed);
        } else {
            assert_true(is_accepted(format, query));
        }
    }
    /* A page may be dark, but paper is not. */
    assert_true(is_accepted("svg", "color=white&bg=transparent"));
    refusal_of("pdf", "color=white&bg=transparent");
}

static void a_clear_background_keeps_the_themes_walls(void **state) {
    (void)state;
    assert_int_equal(pixel_at(ask_image("png", "bg=transparent&margin=0"), 0, 0), BLACK);
    assert_int_equal(pixel_at(ask_image("png", "bg=transparent&margin=0&theme=dark"), 0, 0),
                     0xe6e9eeff);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_that_were_not_given_stand_out),
        cmocka_unit_test(the_usual_clashes_are_mended),
        cmocka_unit_test(lines_stand_out_from_every_level_of_heat),
        cmocka_unit_test(a_pdfs_letter_stands_out_from_its_disc),
        cmocka_unit_test(only_what_cannot_be_seen_is_refused),
        cmocka_unit_test(a_clear_background_keeps_the_themes_walls),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
