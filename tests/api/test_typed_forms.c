/* URLs as people type them give the clean URL's bytes, or a message that names the cause. */
#include "ask.h"

#include "query/parameters.h"

#include <stdio.h>

static void forms_equal_the_clean_url(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"W=7&H=5&Algo=PRIM", "w=7&h=5&algo=prim"},
        {"width=7&height=5&algorithm=prim", "w=7&h=5&algo=prim"},
        {"cols=7&rows=5", "columns=7&h=5"},
        {"w=7", "w=7&h=7"},
        {"h=7", "size=7"},
        {"size=7&w=7", "w=7"},
        {"size=auto&mask=011,110", "w=auto&h=auto&mask=011,110"},
        {"text=a%0D%0Ab", "text=a|b"},
        {"weave=&rooms=0&room_size=3-6", ""},
        {"algo=Hunt_and_Kill", "algo=hunt-and-kill"},
        {"algo=hunt+and%20kill", "algo=hunt-and-kill"},
        {"algo=AldousBroder", "algo=aldous-broder"},
        {"algo=Kruskal's", ""},
        {"algo=Wilson%E2%80%99s", "algo=wilson"},
        {"algo=prims", "algo=prim"},
        {"algo=DFS", "algo=recursive_backtracker"},
        {"algo=recursive-backtracking", "algo=backtracker"},
        {"algo=recursive-division", "algo=division"},
        {"w=+7%20&%20h%20=5%0A", "w=7&h=5"},
        {"w=007&h=5.0", "w=7&h=5"},
        {"cell=12px&wall=3PX&margin=0+px", "cell=12&wall=3&margin=0"},
        {"braid=50%", "braid=50"},
        {"w=&algo=&title=&color=&mask=&start=&format=&h=+", ""},
        {"solve", "solve=true"},
        {"solve=&heat=&animate=+&open=&marks=&w=7", "w=7"},
        {"solve&open=&marks=", "solve=1"},
        {"solution=true&shape=rectangular", "solve"},
        {"first=1", ""},
        {"include=stats&include=graph,stats", "include=stats,graph"},
        {"solve=YES", "solve=on"},
        {"solve=no&heat=0&animate=Off", ""},
        {"w=7&amp;h=5&amp;amp;solve", "w=7&h=5&solve"},
        {"w=7&amp%3Bh=5", "w=7&h=5"},
        {"&&w=7&&&h=5&", "w=7&h=5"},
        {"w=7&width=07&seed=s&color=red&fg=f00", "w=7&color=red"},
        {"_=1&_ga=%ff&utm_source=x&t=1&ts=2&v=3&cb=4&r=5&rand=6&nocache&fbclid=7&gclid=8", ""},
        {"1700000000&0.5731", ""},
        {"colour=%23F00&background=Light+Blue", "color=ff0000&bg=add8e6"},
        {"color=f008&bg=transparent", "color=ff000088&bg=00000000"},
        {"path-color=navy&solve", "pathColor=000080&solve"},
        {"start=%5B1,+2%5D&end=(3,4)", "start=1,2&end=3,4"},
        {"start=1%2C2", "start=1,2&ends=corners"},
        {"mask=011,+111,%0D%0A110", "mask=011,111,110"},
        {"mask=HEART&ends=Centre", "mask=heart&ends=center"},
        {"include=Graph,+stats,", "include=stats,graph"},
        {"algo=growing-tree&pick=100", "algo=growing-tree&pick=newest"},
        {"algo=growing-tree&pick=50", "algo=growing-tree"},
        {"algo=binary-tree&bias=North-East", "algo=binary-tree"},
        {"mask=None&difficulty=none", ""},
        {"per_page=002", "per_page=2.00"},
        {"title=100%", "title=100%25"},
        {"per_page=04&paper=Letter", "per_page=4.0&paper=letter"},
    };
    static const char *const paths[] = {"maze.json", "maze.SVG"};
    for (size_t i = 0; i < COUNT_OF(pairs) * COUNT_OF(paths); i++) {
        char urls[2][256];
        for (size_t side = 0; side < 2; side++) {
            (void)snprintf(urls[side], sizeof urls[side], "%s?seed=s&%s", paths[i % 2],
                           pairs[i / 2][side]);
        }
        expect_same_bytes(urls[0], urls[1]);
    }
    expect_same_bytes("maze?seed=s&format=Text", "maze.txt?seed=s&format=.txt");
}

static void seeds_are_compared_byte_for_byte(void **state) {
    (void)state;
    static const char *const urls[] = {
        "maze.txt?seed=42", "maze.txt?seed=042", "maze.txt?seed=42+", "maze.txt?seed=42.0",
        "maze.txt?seed=a",  "maze.txt?seed=A",   "maze.txt",          "maze.txt?seed="};
    Reply replies[COUNT_OF(urls)];
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        replies[i] = ask(urls[i]);
        assert_true(replies[i].ok);
        for (size_t j = 0; j < i; j++) {
            assert_memory_not_equal(replies[i].body.data, replies[j].body.data,
                                    replies[i].body.length);
        }
    }
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        reply_release(&replies[i]);
    }
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"maze?widht=3", "widht", "Did you mean width?"},
        {"maze?sede=3", "sede", "Did you mean seed?"},
        {"maze?xyzzy=3", "xyzzy", "There are: algo, w, h"},
        {"maze?30=x", "30", "no parameter \"30\""},
        {"maze?=x", NULL, "no parameter"},
        {"maze?%ff%01=1", NULL, "\"\ufffd\ufffd\""},
        {"maze?algo=kruskall", "algo", "Did you mean kruskal?"},
        {"maze?algo=nope", "algo", "one of: kruskal, sidewinder"},
        {"maze?color=gren", "color", "Did you mean green?"},
        {"maze?color=12345", "color", "hex digits"},
        {"maze?include=stats,grpah", "include", "Did you mean graph?"},
        {"maze?w=30abc", "w", "from 1 to 10000"},
        {"maze?w=1,000", "w", "whole number"},
        {"maze?w=1.000", "w", "whole number"},
        {"maze?w=2.5", "w", "whole number"},
        {"maze?w=3+0", "w", "whole number"},
        {"maze?w=30px", "w", "whole number"},
        {"maze?w=0", "w", "from 1"},
        {"maze?w=-3", "w", "from 1"},
        {"maze?w=10001", "w", "10000"},
        {"maze?w=18446744073709551617", "w", "10000"},
        {"maze?per_page=3", "per_page", "1, 2, 4, 6"},
        {"maze?per_page=12", "per_page", "valid per_page. It takes one of"},
        {"maze?shape=hexagon", "shape", "Did you mean hex?"},
        {"maze.txt?style=blocks&solve&wall_char=*", "wall_char", "already"},
        {"maze.txt?style=blocks&ends=sides&floor_char=G", "floor_char", "already"},
        {"maze?size=5000", "size", " size=2048 fits"},
        {"maze.png?size=2000&cell=32&wall=12", "cell", "cell=8&wall=1 fits"},
        {"maze?solve=maybe", "solve", "true or false"},
        {"maze?w=3&width=4", "w", "twice"},
        {"maze?seed=a&seed=b", "seed", "twice"},
        {"maze?size=3&h=4", "size", "both"},
        {"maze.svg?format=png", "format", "disagrees with svg"},
        {"maze?seed=a%00b", "seed", "NUL"},
        {"maze?w%00=1", NULL, "NUL"},
        {"maze?seed=%ff", "seed", "UTF-8"},
        {"maze?seed=a%0Ab", "seed", "U+000A"},
        {"maze?title=%EF%BF%BF", "title", "U+FFFF"},
        {"maze?w=3&color=", "color", "fragment"},
        {"maze?wall_char=", "wall_char", "%23"},
        {"maze?wall_char=ab", "wall_char", "one character"},
        {"maze.txt?style=blocks&floor_char=%23", "floor_char", "already"},
        {"maze?start=3", "start", "x,y"},
        {"maze?w=5&end=5,0", "end", "from 0 to 4"},
        {"maze?mask=heart&start=0,19", "start", "outside the mask"},
        {"maze?cell=4&wall=4", "wall", "from 1 to 3"},
        {"maze?mask=01+11", "mask", "commas"},
        {"maze?mask=10,0", "mask", "ragged"},
        {"maze?bias=nw", "bias", "binary-tree"},
        {"maze?algo=eller&shape=hex", "shape", "kruskal, backtracker"},
        {"maze?heat&ends=none", "ends", "heat needs"},
        {"maze.svg?include=distances&ends=none", "ends", "include=distances needs"},
        {"maze?algo=sidewinder&from_row=5&heat", "heat", "window"},
        {"maze.txt?shape=hex", "shape", "square"},
        {"maze.tmj?shape=circle", "shape", "square"},
        {"maze?shape=hex&include=tiles", "include", "square"},
        {"maze.svg?count=2", "count", "pdf (up to 500), ndjson (up to 10000000)"},
        {"maze.pdf?count=501", "count", "pdf (up to 500)"},
        {"maze.ndjson?first=2", "first", "needs count"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], cases[i][1], cases[i][2]);
    }
}

static void a_series_seed_leaves_room_for_its_number(void **state) {
    (void)state;
    char url[256];
    maze_error error;
    (void)snprintf(url, sizeof url, "maze.ndjson?count=10&seed=%0125d", 0);
    assert_true(is_allowed(url, &error));
    (void)snprintf(url, sizeof url, "maze.ndjson?count=10&seed=%0126d", 0);
    expect_refusal(url, "seed", "125 bytes");
    (void)snprintf(url, sizeof url, "maze?seed=%0129d", 0);
    expect_refusal(url, "seed", "limit is 128");
}

static void a_format_after_a_fault_still_counts(void **state) {
    (void)state;
    Reply reply = ask("maze?w=x&h=y&format=png");
    assert_ptr_equal(reply.format, &png_format);
    assert_string_equal(reply.parameter, "w");
}

static void a_bare_name_is_refused_with_an_example(void **state) {
    (void)state;
    /* Release 1.0.0 ignored these, so stored URLs may hold them. */
    static const char released[] =
        " algo w h size seed shape mask bias pick origin braid difficulty from_row ends start end "
        "count first format cell wall margin color bg path_color theme title include style span "
        "wall_char floor_char paper per_page ";
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        const Parameter *parameter = parameter_at(id);
        char text[64];
        (void)snprintf(text, sizeof text, " %s ", parameter->name);
        bool may_be_bare = strstr(released, text) || parameter_is_switch(parameter);
        Query query;
        maze_error error;
        query_begin(&query, NULL, &json_format);
        assert_int_equal(query_read(&query, text, &error), may_be_bare);
        if (!may_be_bare) {
            char *example = strrchr(error.message, ' ') + 1;
            example[strlen(example) - strlen(".")] = '\0';
            maze_error later;
            assert_true(query_read(&query, example, &later) && query.given[id]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_equal_the_clean_url),
        cmocka_unit_test(seeds_are_compared_byte_for_byte),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_series_seed_leaves_room_for_its_number),
        cmocka_unit_test(a_format_after_a_fault_still_counts),
        cmocka_unit_test(a_bare_name_is_refused_with_an_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
