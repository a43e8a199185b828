/* Mazes that spell a text. */
#include "base/buffer.h"
#include "graph.h"
#include "grid/bitmaps/glyphs.h"
#include "grid/bitmaps/lettering.h"

static void a_word_looks_like_this(void **state) {
    (void)state;
    static const char *const picture[] = {
        "###........................", //
        "###........................", //
        "###........................", //
        "###........................", //
        "###........................", //
        "###........................", //
        "###...............######...", //
        "###..............########..", //
        "###.............##########.", //
        "###............#####..#####", //
        "###............####....####", //
        "###............###......###", //
        "###............###......###", //
        "###............###......###", //
        "###............###......###", //
        "###............###......###", //
        "###............####....####", //
        "###............#####..#####", //
        "##########################.", //
        "############.....########..", //
        "############......######...", //
    };
    maze *made = make("text=Lo");
    EXPECT(maze_rows(made) == COUNT_OF(picture));
    for (int y = 0; y < maze_rows(made); y++) {
        EXPECT(maze_row_length(made, y) == (int)strlen(picture[y]));
        for (int x = 0; picture[y][x]; x++) {
            EXPECT((maze_walls(made, x, y) >= 0) == (picture[y][x] == '#'));
        }
    }
    maze_free(made);
}

/* Percent-encoded UTF-8, for the basic plane. */
static void append_character(Buffer *text, char32_t character) {
    if (character >= 0x800) {
        buffer_printf(text, "%%%X%%%X", 0xe0 | character >> 12, 0x80 | (character >> 6 & 0x3f));
    } else if (character >= 0x80) {
        buffer_printf(text, "%%%X", 0xc0 | character >> 6);
    }
    buffer_printf(text, "%%%02X", character < 0x80 ? character : 0x80 | (character & 0x3f));
}

static Graph spell(const char *options, char32_t character, char32_t mark) {
    Buffer text = {0};
    append_character(&text, character);
    if (mark) {
        append_character(&text, mark);
    }
    Graph graph = graph_take(make("%s text=%s", options, buffer_string(&text)));
    buffer_release(&text);
    return graph;
}

static void every_letter_of_europe_makes_a_perfect_maze(void **state) {
    (void)state;
    static const char32_t blocks[][2] = {
        {U'0', U'9'}, {U'A', U'Z'}, {U'a', U'z'}, {U'À', U'Ö'}, {U'Ø', U'ö'}, {U'ø', U'ı'},
        {U'Ĵ', U'ķ'}, {U'Ĺ', U'ľ'}, {U'Ł', U'ň'}, {U'Ŋ', U'ž'}, {U'Ș', U'ț'}, {U'Ẁ', U'ẅ'},
    };
    FOR_EACH(shape, lattices) {
        char options[32];
        (void)snprintf(options, sizeof options, "shape=%s", shape);
        for (size_t i = 0; i < COUNT_OF(blocks); i++) {
            for (char32_t character = blocks[i][0]; character <= blocks[i][1]; character++) {
                Graph graph = spell(options, character, 0);
                EXPECT(graph_is_perfect(graph) && graph.count >= 5 * 9);
                graph_free(graph);
            }
        }
    }
}

static void no_two_drawings_are_alike(void **state) {
    (void)state;
    Graph graphs[200];
    size_t count = 0;
    for (unsigned i = 0; sheet_at(i); i++) {
        for (const char32_t *at = sheet_at(i)->characters; *at; at++) {
            assert_true(count < COUNT_OF(graphs));
            Buffer text = {0};
            append_character(&text, *at);
            graphs[count] = graph_take(make("text=H%s", buffer_string(&text)));
            buffer_release(&text);
            for (size_t other = 0; other < count; other++) {
                EXPECT(!graph_same_passages(graphs[other], graphs[count]));
            }
            count++;
        }
    }
    while (count > 0) {
        graph_free(graphs[--count]);
    }
}

static void an_accent_may_be_typed_apart(void **state) {
    (void)state;
    /* From Unicode's decompositions, one for each accent, and the letters drawn in their own way.
     */
    static const char32_t *const cases[] = {
        U"èe\u0300", U"íi\u0301", U"ÔO\u0302", U"ñn\u0303", U"ūu\u0304", U"ğg\u0306",
        U"İI\u0307", U"üu\u0308", U"ÅA\u030a", U"őo\u030b", U"ŠS\u030c", U"țt\u0326",
        U"çc\u0327", U"ęe\u0328", U"ďd\u030c", U"ģg\u0327", U"įi\u0328",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Graph whole = spell("", cases[i][0], 0);
        Graph apart = spell("", cases[i][1], cases[i][2]);
        Graph plain = spell("", cases[i][1], 0);
        EXPECT(graph_same_passages(whole, apart) && !graph_same_passages(whole, plain));
        graph_free(whole);
        graph_free(apart);
        graph_free(plain);
    }
}

static void typed_forms_spell_the_same(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"I❤\ufe0fU", "I♥U"}, {"♥\ufe0f", "♥"},
        {"O’Neil", "O'Neil"}, {"“a–b”", "\"a-b\""},
        {"a+|+b|", "a|b"},    {"a\u00a0b", "a+b"},
        {"a%0Ab", "a|b"},     {"a%0D%0A%0D%0Ab%0D%0A", "a||b"},
        {"a%0Db", "a|b"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Graph typed = graph_take(make("text=%s", cases[i][0]));
        Graph clean = graph_take(make("text=%s", cases[i][1]));
        EXPECT(graph_same_passages(typed, clean));
        graph_free(typed);
        graph_free(clean);
    }
}

static void the_solution_runs_through_the_whole_name(void **state) {
    (void)state;
    static const char *const names[] = {"Emma", "Jo", "ali", "Åsa", "Lucy", "OTTO", NULL};
    FOR_EACH(shape, lattices) {
        FOR_EACH(name, names) {
            maze *made = make("text=%s shape=%s solve=1", name, shape);
            int letter = strcmp(shape, "triangle") == 0 ? 20 : 12;
            maze_position start;
            maze_position end;
            EXPECT(maze_get_ends(made, &start, &end));
            EXPECT(start.x < letter && end.x >= maze_row_length(made, 0) - letter);
            maze_free(made);
        }
    }
    maze *made = make("text=Emma");
    EXPECT(maze_row_length(made, 0) <= 75);
    maze_free(made);
}

static void every_algorithm_for_masks_takes_text(void **state) {
    (void)state;
    static const char *const forms[] = {"weave=100", "shape=hex invert=1", "shape=triangle w=30",
                                        NULL};
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(form, forms) {
            Graph graph = graph_take(make("text=Jiří|♥ %s %s solve=1 open=1", variant, form));
            EXPECT(graph_is_perfect(graph) && graph_gaps(graph) == 2 &&
                   graph_opens_outwards(graph));
            graph_free(graph);
        }
    }
}

static void inverted_text_has_a_frame(void **state) {
    (void)state;
    maze *plain = make("text=L");
    maze *inverted = make("text=L invert=1");
    EXPECT(maze_rows(inverted) == maze_rows(plain) + 8);
    for (int y = 0; y < maze_rows(inverted); y++) {
        for (int x = 0; x < maze_row_length(inverted, y); x++) {
            EXPECT((maze_walls(inverted, x, y) >= 0) == (maze_walls(plain, x - 4, y - 4) < 0));
        }
    }
    maze_free(plain);
    maze_free(inverted);
}

static void bad_texts_are_refused_with_the_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"text=aЖ", "\"Ж\", U+0416"},
        {"text=🙂", "U+1F642"},
        {"text=q\u0301", "U+0301"},
        {"text=a%07b", "no U+0007"},
        {"text=|+|", "no letter"},
        {"text=12345678901234567890123456789012345678901", "41 characters; the limit is 40"},
        {"text=Emma size=20", "w=75&h=21 fits"},
        {"text=Emma w=75 h=6", "could not be read"},
        {"text=a mask=heart", "just one"},
        {"text=a shape=circle", "square, hex, triangle"},
        {"text=a algo=eller", "kruskal, backtracker"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, "text") == 0 && strstr(error.message, cases[i][1]));
    }
    Buffer longest = {0};
    for (int i = 0; i < 40; i++) {
        buffer_text(&longest, "W\u0302");
    }
    maze_free(make("text=%s", buffer_string(&longest)));
    buffer_release(&longest);
}

/* The solution's cells in the rows of a line reach its first letter, and then its last. */
static void expect_line_to_be_read(const maze *made, const Lettering *lettering, LineBox box,
                                   uint32_t *step) {
    const int letter = 12;
    int first_x = NONE;
    int last_x = NONE;
    for (; *step < maze_solution_length(made); ++*step) {
        maze_position at = maze_solution_step(made, *step);
        int x = (2 * at.x + 1) * lettering->columns / (2 * maze_row_length(made, 0));
        int y = (2 * at.y + 1) * lettering->rows / (2 * maze_rows(made));
        if (y >= box.bottom + 2 * STROKE) {
            break;
        }
        if (y >= box.top && y < box.bottom) {
            first_x = first_x == NONE ? x : first_x;
            last_x = x;
        }
    }
    EXPECT(first_x != NONE && first_x < box.left + letter && last_x >= box.right - letter);
}

static void the_solution_reads_every_line_from_end_to_end(void **state) {
    (void)state;
    static const char *const texts[] = {"Happy|Anniversary",   "Hi|Grandma", "Happy Birthday|Jo",
                                        "Merry|Christmas|Sam", "Bob||Amy",   NULL};
    FOR_EACH(shape, lattices) {
        FOR_EACH(text, texts) {
            Lettering lettering;
            maze_error error;
            assert_true(lettering_set(&lettering, text, 0, &error));
            char url[64];
            (void)snprintf(url, sizeof url, "solve&shape=%s&text=%s", shape, text);
            maze *made = maze_new();
            assert_true(maze_generate_url(made, url, 0, &error));
            uint32_t step = 0;
            for (int32_t line = 0; line < lettering.box_count; line++) {
                expect_line_to_be_read(made, &lettering, lettering.boxes[line], &step);
            }
            maze_free(made);
        }
    }
}

static void lines_hold_together_however_they_are_squeezed(void **state) {
    (void)state;
    static const char *const texts[] = {"I|I", ".|.|.", "LI|IL", "I|ab|!", "_||'", NULL};
    maze *made = maze_new();
    int tried = 0;
    FOR_EACH(shape, lattices) {
        FOR_EACH(text, texts) {
            for (int size = 0; size < 20 * 40; size++) {
                const char *url = recipe_url("text=%s shape=%s w=%d h=%d", text, shape,
                                             1 + size % 20, 5 + size / 20);
                maze_error error;
                if (maze_generate_url(made, url, 0, &error)) {
                    Graph graph = graph_read(made);
                    EXPECT(graph_is_perfect(graph));
                    graph_free(graph);
                    tried++;
                }
            }
        }
    }
    assert_true(tried > 5000);
    maze_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_looks_like_this),
        cmocka_unit_test(every_letter_of_europe_makes_a_perfect_maze),
        cmocka_unit_test(no_two_drawings_are_alike),
        cmocka_unit_test(an_accent_may_be_typed_apart),
        cmocka_unit_test(typed_forms_spell_the_same),
        cmocka_unit_test(the_solution_runs_through_the_whole_name),
        cmocka_unit_test(every_algorithm_for_masks_takes_text),
        cmocka_unit_test(inverted_text_has_a_frame),
        cmocka_unit_test(bad_texts_are_refused_with_the_reason),
        cmocka_unit_test(the_solution_reads_every_line_from_end_to_end),
        cmocka_unit_test(lines_hold_together_however_they_are_squeezed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
