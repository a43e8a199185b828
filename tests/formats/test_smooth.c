/* PNGs with smooth edges, against what librsvg makes of the same maze's SVG. */
#include "image.h"

#include <stdlib.h>

static const char *const drawings[] = {
    "shape=hex",
    "shape=triangle",
    "shape=circle",
    "look=rounded&braid=100",
    "look=corridor&wrap=both",
    "look=lines&weave=60&braid=100",
    "shape=hex&look=corridor&mask=ring",
    "shape=triangle&look=rounded",
    "shape=circle&look=corridor",
    "look=rounded&prune=70",
    "shape=hex&look=rounded&prune=70",
    "shape=triangle&look=rounded&prune=70",
    "shape=circle&look=rounded&prune=70",
};

static int green_at(Image image, int at) {
    return (int)(image.pixels[at] >> 16 & 255);
}

/* Hard edges would be 60 levels off on average. The SVG's rounded points account for some. */
static void assert_edges_agree(const char *query) {
    Image png = ask_image("png", query);
    Image svg = ask_image("svg", query);
    assert_images_match(png, svg, 150);
    long edge_pixels = 0;
    long error = 0;
    for (int at = 0; at < png.width * png.height; at++) {
        edge_pixels += green_at(svg, at) % 255 != 0 || green_at(png, at) % 255 != 0;
        error += abs(green_at(png, at) - green_at(svg, at));
    }
    if (error > 16 * edge_pixels) {
        fail_msg("%s: %ld edge pixels are %ld levels off in all", png.name, edge_pixels, error);
    }
}

static void edges_are_as_smooth_as_the_svgs(void **state) {
    (void)state;
    static const char *const sizes[] = {"cell=16", "cell=11&wall=1&margin=0", "cell=37&wall=6"};
    for (size_t i = 0; i < COUNT_OF(drawings) * COUNT_OF(sizes); i++) {
        assert_edges_agree(printed("size=11&seed=%zu&solve&marks=arrows&%s&%s", i,
                                   drawings[i / COUNT_OF(sizes)], sizes[i % COUNT_OF(sizes)]));
    }
}

/* These are painted in several bands, and have more strokes, or larger, than stamps have room for.
 */
static void large_pictures_have_no_seams(void **state) {
    (void)state;
    assert_edges_agree("seed=1&size=64&cell=19&shape=circle&look=rounded");
    assert_edges_agree("seed=1&size=24&cell=61&shape=hex&look=corridor&solve");
    assert_edges_agree("seed=1&w=6&h=4&cell=301&shape=triangle&solve");
}

static void heat_leaves_no_pinholes(void **state) {
    (void)state;
    static const char *const queries[] = {"shape=circle&size=40", "shape=circle&size=5&cell=301",
                                          "shape=hex&size=20&cell=15", "shape=triangle&size=30"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Image image = ask_image("png", printed("%s&seed=1&heat&wall=1&open=false", queries[i]));
        for (int at = image.width; at < image.width * (image.height - 1); at++) {
            const uint32_t *pixel = image.pixels + at;
            if (*pixel == WHITE && pixel[-1] != WHITE && pixel[1] != WHITE &&
                pixel[-image.width] != WHITE && pixel[image.width] != WHITE) {
                fail_msg("%s has a hole at %d,%d", image.name, at % image.width, at / image.width);
            }
        }
    }
}

static void smooth_pictures_are_small(void **state) {
    (void)state;
    for (int seed = 0; seed < 20; seed++) {
        const char *query = printed("w=31&h=29&algo=kruskal&seed=%d", seed);
        assert_in_range(ask("png", printed("%s&shape=hex", query)).length, 1, 12000);
        assert_in_range(ask("png", printed("%s&shape=triangle", query)).length, 1, 12000);
        assert_in_range(ask("png", printed("%s&shape=circle", query)).length, 1, 30000);
    }
}

static void memory_does_not_follow_the_area(void **state) {
    (void)state;
    Workspace small = {0};
    Workspace large = {0};
    ask_in(&small, "png", "shape=hex&size=20&seed=1&solve&cell=64");
    ask_in(&large, "png", "shape=hex&size=20&seed=1&solve&cell=256");
    assert_true(workspace_bytes(&large) < workspace_bytes(&small) * 11 / 10);
    workspace_release(&small);
    workspace_release(&large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_are_as_smooth_as_the_svgs),
        cmocka_unit_test(large_pictures_have_no_seams),
        cmocka_unit_test(heat_leaves_no_pinholes),
        cmocka_unit_test(smooth_pictures_are_small),
        cmocka_unit_test(memory_does_not_follow_the_area),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
