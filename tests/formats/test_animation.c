/* A maze that makes itself, in frames that are cut from its text. tests/browser plays the rules. */
#include "picture.h"

#include <stdlib.h>

/* What the rules would show at this time, with all fading done. */
static Image frame_at(Bytes svg, double seconds) {
    const char *works = strstr(svg.data, " visibility=\"hidden\"");
    const char *waits = strstr(svg.data, "<g class=\"mazed-waits\"");
    assert_non_null(works);
    Buffer frame = {0};
    buffer_append(&frame, svg.data, (size_t)((waits ? waits : works) - svg.data));
    buffer_text(&frame, waits ? "<rect width='100%' height='100%' fill='white'/><g" : "");
    const char *rest = works + strlen(" visibility=\"hidden\"");
    for (const char *path; (path = strstr(rest, "<path style=\"--t:"));) {
        bool is_past = strtod(path + strlen("<path style=\"--t:"), NULL) <= seconds;
        const char *end = strstr(path, "/>") + 2;
        buffer_append(&frame, rest, (size_t)((is_past == !waits ? path : end) - rest));
        rest = end;
    }
    buffer_text(&frame, rest);
    return render_svg(bytes_of(&frame));
}

static Spot center_of(const cJSON *graph, const cJSON *step, int first) {
    int index = 0;
    const cJSON *cell = member(graph, "cells")->child;
    for (; number_at(cell, 0) != number_at(step, first) ||
           number_at(cell, 1) != number_at(step, first + 1);
         index++) {
        cell = cell->next;
    }
    const cJSON *center = cJSON_GetArrayItem(member(graph, "centers"), index);
    return (Spot){number_at(center, 0), number_at(center, 1)};
}

/* Whether the straight way between a step's two cells is dark, where it is not in `clear`. */
static bool is_blocked(Image image, Image clear, const cJSON *graph, const cJSON *step) {
    Spot from = center_of(graph, step, 0);
    Spot to = center_of(graph, step, 2);
    bool is_dark = false;
    for (int i = 0; i <= 64; i++) {
        int x = from.x + (to.x - from.x) * i / 64;
        int y = from.y + (to.y - from.y) * i / 64;
        is_dark |= colors_match(pixel_at(image, x, y), BLACK, 100) &&
                   colors_match(pixel_at(clear, x, y), WHITE, 0);
    }
    return is_dark;
}

/* These are small enough for each step to have a cue of its own, and the cues are evenly apart. */
static void expect_frames_to_follow_the_steps(const char *options) {
    const char *query = printed("size=6&seed=7&cell=40&wall=4&%s", options);
    Bytes svg = ask("svg", printed("%s&animate=carve&duration=100", query));
    const cJSON *json = ask_json(printed("%s&include=graph,carving", query));
    const cJSON *carving = member(json, "carving");
    bool builds = strcmp(cJSON_GetStringValue(member(carving, "kind")), "build") == 0;
    int count = cJSON_GetArraySize(member(carving, "steps"));
    assert_true(count >= 18);
    Image clear = builds ? frame_at(svg, 0) : ask_image("svg", query);
    for (int done = 0; done <= count; done += count / 2) {
        Image frame = frame_at(svg, 100 * (done + 0.5) / (count + 1));
        for (int i = 0; i < count; i++) {
            const cJSON *step = cJSON_GetArrayItem(member(carving, "steps"), i);
            if (is_blocked(frame, clear, member(json, "graph"), step) != (builds == (i < done))) {
                fail_msg("%s: step %d is wrong after %d", query, i, done);
            }
        }
    }
}

static void frames_follow_the_steps(void **state) {
    (void)state;
    const Parameter *look = parameter_named("look");
    for (unsigned i = 0; look->choice(i).name; i++) {
        const char *name = look->choice(i).name;
        for (unsigned j = 0; shape_at(j); j++) {
            expect_frames_to_follow_the_steps(
                printed("look=%s&shape=%s&braid=50", name, shape_at(j)->name));
        }
        expect_frames_to_follow_the_steps(printed("look=%s&algo=division", name));
    }
    expect_frames_to_follow_the_steps("algo=wilson");
    expect_frames_to_follow_the_steps("algo=sidewinder");
}

static void a_still_viewer_sees_the_finished_maze(void **state) {
    (void)state;
    static const char *const mazes[] = {
        "size=1", "solve&heat", "algo=division&solve&bg=transparent", "wrap=both&weave=80&solve",
        "shape=circle&look=rounded&theme=auto"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        const char *query = printed("seed=1&%s", mazes[i]);
        assert_images_match(ask_image("svg", printed("%s&animate=carve", query)),
                            ask_image("svg", query), 0);
    }
}

static void it_is_small_and_has_a_limit(void **state) {
    (void)state;
    for (unsigned i = 0; generator_at(i); i++) {
        const char *query =
            printed("size=30&seed=1&animate=carve&solve&algo=%s", generator_at(i)->name);
        if (!(generator_at(i)->traits & TRAIT_EDGELESS)) {
            assert_in_range(ask("svg", query).length, 10000, 40000);
        }
    }
    assert_true(is_accepted("svg", "size=100&animate=carve"));
    assert_contains(refusal_of("svg", "size=101&animate=carve").message, "animate=carve is 10000");
    assert_true(is_accepted("png", "size=101&animate=carve"));
    assert_true(is_accepted("json", "size=500&include=carving"));
    assert_contains(refusal_of("json", "size=501&include=carving").message, "carving is 250000");
    assert_contains(refusal_of("svg", "algo=world&animate=carve").message, "needs an order");
}

static void duration_is_that_of_what_is_animated(void **state) {
    (void)state;
    assert_contains(ask("svg", "size=5&animate&duration=7s").data, "--t:0s;--time:7s");
    assert_contains(ask("svg", "size=5&animate=carve&duration=7&solve").data, "--t:7s;--time:2s");
    assert_null(strstr(ask("svg", "size=5&animate=carve").data, "mazed-draw"));
    assert_same_bytes(ask("svg", "seed=1&duration=7"), ask("svg", "seed=1"));
}

static void the_pieces_of_a_solution_take_turns(void **state) {
    (void)state;
    const char *rest =
        ask("svg", "seed=1&wrap=both&weave=100&algo=backtracker&animate&duration=90").data;
    double reached = 0;
    int pieces = 0;
    for (; (rest = strstr(rest + 1, "style=\"--t:")); pieces++) {
        double begins = strtod(rest + strlen("style=\"--t:"), NULL);
        assert_float_equal(begins, reached, 0.02);
        reached = begins + strtod(strstr(rest, "--time:") + strlen("--time:"), NULL);
    }
    assert_true(pieces > 3);
    assert_float_equal(reached, 90, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_follow_the_steps),
        cmocka_unit_test(a_still_viewer_sees_the_finished_maze),
        cmocka_unit_test(it_is_small_and_has_a_limit),
        cmocka_unit_test(duration_is_that_of_what_is_animated),
        cmocka_unit_test(the_pieces_of_a_solution_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
