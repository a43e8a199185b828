/* The canonical URL holds all that affects an answer and nothing else. The ETag rests on it. */
#include "options.h"

#include <stdio.h>
#include <stdlib.h>

static void holds_only_what_matters(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"maze?solve&h=2&seed=42&w=3", "maze.json?algo=kruskal&w=3&h=2&seed=42&solve=true"},
        {"maze?size=3&seed=%C5%81+%26&color=red&cell=9&open=no&braid=0&shape=square&ends=none",
         "maze.json?algo=kruskal&w=3&h=3&seed=%C5%81%20%26"},
        {"maze?w=3&seed=1&heat", "maze.json?algo=kruskal&w=3&h=3&seed=1&ends=corners"},
        {"maze?w=3&seed=1&include=graph&cell=24&wall=3&span=2",
         "maze.json?algo=kruskal&w=3&h=3&seed=1&cell=24&include=graph"},
        {"maze.svg?w=3&seed=1&heat&ends=corners&bg=red&include=stats",
         "maze.svg?algo=kruskal&w=3&h=3&seed=1&bg=ff0000&heat=true"},
        {"maze.pdf?w=3&seed=1&paper=11x8.50in&margin=9&labels=Start,Finish,Answers",
         "maze.pdf?algo=kruskal&w=3&h=3&seed=1&paper=letter-landscape"},
        {"maze.pdf?w=3&seed=1&paper=15x21cm&margin=.5IN&caption=%7Bn%7D",
         "maze.pdf?algo=kruskal&w=3&h=3&seed=1&margin=0.5in&paper=150x210mm&caption=%7Bn%7D"},
        {"maze.svg?w=3&seed=1&cell=1+cm&wall=1.250mm",
         "maze.svg?algo=kruskal&w=3&h=3&seed=1&cell=10mm"},
        {"maze.pdf?w=3&seed=1&ends=none&count=2&first=1",
         "maze.pdf?algo=kruskal&w=3&h=3&seed=1&ends=none&count=2"},
        {"maze.txt?w=3&seed=1&span=2&wall_char=X", "maze.txt?algo=kruskal&w=3&h=3&seed=1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = ask(cases[i][0]);
        assert_true(reply.ok);
        assert_string_equal(buffer_string(&reply.url), cases[i][1]);
        reply_release(&reply);
    }
}

/* Only the built grid shows that an outline misses a position, or leaves a search no room. */
static bool is_fault_of_outline(const char *url, const Reply *reply) {
    bool has_outline = strstr(url, "&mask=") || strstr(url, "&text=");
    const char *message = reply->error.message;
    return strstr(message, "outside the mask") ||
           (has_outline && strstr(message, "Use a larger") && !strstr(message, "None of"));
}

static void gives_the_same_bytes(void **state) {
    (void)state;
    unsigned answered = 0;
    bool used[PARAMETERS_IN_ALL] = {[PARAMETER_W] = true,
                                    [PARAMETER_H] = true,
                                    [PARAMETER_SIZE] = true,
                                    [PARAMETER_SEED] = true};
    for (unsigned trial = 0; trial < 1600; trial++) {
        Buffer url = {0};
        buffer_printf(&url, "maze.%s?w=7&h=8&seed=x", format_at(trial % FORMATS_IN_ALL)->extension);
        append_allowed_options(&url, 10, random_word(0, trial), used);
        Reply reply = ask(buffer_string(&url));
        if (reply.ok) {
            answered++;
            expect_same_bytes(url.data, buffer_string(&reply.url));
            assert_in_range(reply.body.length, 1, reply.body_bound);
        } else if (!is_fault_of_outline(url.data, &reply)) {
            fail_msg("%s: %s", url.data, reply.error.message);
        }
        reply_release(&reply);
        buffer_release(&url);
    }
    assert_in_range(answered, 1350, 1600);
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        if (!used[id]) {
            fail_msg("the sweep never used %s", parameter_at(id)->name);
        }
    }
}

static char *passages_of(const char *url) {
    Reply reply = ask(url);
    assert_true(reply.ok);
    const char *passages = strstr(buffer_string(&reply.body), "\"passages\"");
    char *copy = strndup(passages, strcspn(passages, "}"));
    reply_release(&reply);
    return copy;
}

static void solving_moves_no_inner_wall(void **state) {
    (void)state;
    static const char *const features[] = {"", "prune=60", "weave=100&wrap=both"};
    unsigned compared = 0;
    for (unsigned trial = 0; trial < 900; trial++) {
        Buffer url = {0};
        buffer_printf(&url, "maze.json?w=7&h=8&seed=%u&include=graph&%s", trial,
                      features[trial % COUNT_OF(features)]);
        append_allowed_options(&url, 6, random_word(3, trial), NULL);
        char *solved_url = NULL;
        assert_true(asprintf(&solved_url, "%s&solve", buffer_string(&url)) > 0);
        Reply solved = ask(solved_url);
        if (solved.ok) {
            char *without = passages_of(url.data);
            char *with = passages_of(solved_url);
            if (strcmp(without, with) != 0) {
                fail_msg("solve moves a wall of %s", url.data);
            }
            compared++;
            free(without);
            free(with);
        }
        reply_release(&solved);
        free(solved_url);
        buffer_release(&url);
    }
    assert_true(compared > 700);
}

static void a_fresh_seed_is_reported(void **state) {
    (void)state;
    Reply fresh = ask("maze.json");
    Reply again = ask(buffer_string(&fresh.url));
    assert_string_equal(buffer_string(&fresh.body), buffer_string(&again.body));
    reply_release(&fresh);
    reply_release(&again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_only_what_matters),
        cmocka_unit_test(gives_the_same_bytes),
        cmocka_unit_test(solving_moves_no_inner_wall),
        cmocka_unit_test(a_fresh_seed_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
