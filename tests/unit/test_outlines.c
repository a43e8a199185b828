/* The spellings of a mask, the sides that it takes, and what can be told of it from the plan. */
#include "base/random.h"
#include "graph.h"
#include "grid/bitmaps/packed.h"
#include "grid/grid.h"
#include "query/query.h"

#include <math.h>

static void spellings_give_the_same_maze(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "X..X,....,X..X",
        "x--x,+----+,x--x",
        "X..X%0A....%0AX..X",
        "4x3,X..X,....,X..X",
        "3+X+4%0D%0AX..X+%0D%0A....%0D%0A%0D%0AX..X%0D%0A",
        "0110%0D1111%0D0110",
        "0,1,1,0%0A1,1,1,1%0A0,1,1,0",
        "4x3.b2",
        "4x3.b2A=",
        "1001,0000,1001 invert=1",
        NULL,
    };
    Graph clean = graph_take(make("w=12 h=9 mask=0110,1111,0110"));
    FOR_EACH(spelling, spellings) {
        Graph spelled = graph_take(make("w=12 h=9 invert=0 mask=%s", spelling));
        EXPECT(graph_same_passages(clean, spelled));
        graph_free(spelled);
    }
    graph_free(clean);
}

static void repeats_stand_for_their_digits(void **state) {
    (void)state;
    Graph plain = graph_take(make("w=9 h=6 mask=9x6.AAA_____w"));
    Graph repeated = graph_take(make("w=9 h=6 mask=9x6.A.C_.D.Bw"));
    EXPECT(plain.count == 5 * 6 + 2 && graph_same_passages(plain, repeated));
    graph_free(plain);
    graph_free(repeated);
}

static void any_picture_of_200_by_200_fits_in_a_url(void **state) {
    (void)state;
    static bool ink[200 * 200];
    for (size_t run = 1; run <= 4096; run *= 4) {
        for (size_t i = 0; i < COUNT_OF(ink); i++) {
            ink[i] = random_word(run, i / run) & 1;
        }
        Buffer text = {0};
        packed_write(ink, 200, 200, &text);
        assert_in_range(text.length, 1, run < 64 ? 6675 : 2000);
        Bitmap bitmap;
        maze_error error;
        assert_true(packed_parse(&bitmap, buffer_string(&text), &error));
        PackedRun place = {.next = bitmap.source};
        for (size_t y = 0; y < 200; y += 1 + y % 3) {
            bool row[200];
            packed_read_row(&bitmap, &place, (int32_t)y, row);
            assert_memory_equal(row, ink + 200 * y, sizeof row);
        }
        buffer_release(&text);
    }
}

static void bad_spellings_are_refused_with_the_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"mask=X..X,...", "ragged: row 2"},
        {"mask=2x2%0A..%0A%0A.", "ragged: line 4"},
        {"mask=..%0D%0A.%23", "line 2 of the mask, \"#\" is unclear"},
        {"mask=X.%0A01", "line 2 of the mask, \"0\" is unclear"},
        {"mask=X+X%0AX+X", "line 1 of the mask, \" \" is unclear"},
        {"mask=01,10%0A11,00", "line 1 of the mask, \",\" is unclear"},
        {"mask=5x5,..,..", "says 5x5, but it is 2x2"},
        {"mask=XX,XX", "empty"},
        {"mask=4x3.AA", "empty"},
        {"mask=2x2.D", "empty"},
        {"mask=4x3.b", "has 12 pixels, but this one spells 6"},
        {"mask=4x3.b2.C", "spells 24"},
        {"mask=4x3.b/", "Character 6"},
        {"mask=4x3..B", "Character 5"},
        {"mask=4x3.b2.", "Character 7"},
        {"mask=0x3.b", "at least one"},
        {"mask=10001x1.b", "at most 10000"},
        {"mask=2x2.8", "leaves nothing empty"},
        {"", "Give one"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool inverts = i >= COUNT_OF(cases) - 2;
        maze_error error = refusal("invert=%d %s", inverts, cases[i][0]);
        EXPECT(strstr(error.message, cases[i][1]));
    }
}

static void sides_that_are_not_given(void **state) {
    (void)state;
    static const struct {
        const char *query;
        int width, height;
    } cases[] = {
        {"mask=0110,1111", 20, 20},
        {"mask=0110,1111&w=8", 8, 8},
        {"mask=0110,1111&w=8&h=auto", 8, 4},
        {"mask=0110,1111&w=auto&h=auto", 4, 2},
        {"mask=heart&h=9", 9, 9},
        {"mask=heart&h=9&w=AUTO&shape=triangle", 15, 9},
        {"mask=X..X,....", 4, 2},
        {"mask=X..X,....&h=5", 10, 5},
        {"mask=X..X,....&size=7", 7, 7},
        {"mask=4x3.b2&w=40", 40, 30},
        {"mask=triangle&w=30", 30, 26},
        {"mask=triangle&w=5", 5, 5},
        {"mask=triangle&shape=triangle", 21, 11},
        {"mask=hexagon&shape=hex", 19, 19},
        {"text=L", 12, 21},
        {"text=L&w=24", 24, 42},
        {"text=L&w=9000", 9000, 10000},
        {"text=L&h=3&shape=triangle", 2, 3},
        {"w=auto", 20, 20},
        {"size=auto&mask=0110,1111", 4, 2},
        {"w=auto&h=30&shape=circle", 30, 30},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "%s", cases[i].query);
        Query query;
        maze_error error;
        query_begin(&query, NULL, &json_format);
        assert_true(query_read(&query, text, &error));
        for (int times = 0; times < 2; times++) {
            query_settle(&query);
            if (query.spec.width != cases[i].width || query.spec.height != cases[i].height) {
                fail_msg("%s is %dx%d", cases[i].query, query.spec.width, query.spec.height);
            }
        }
    }
}

/* To within half a cell, by the geometry of regular hexagons and triangles. */
static void auto_sides_make_a_square_picture(void **state) {
    (void)state;
    for (int given = 3; given < 300; given += 7) {
        maze *hex = make("shape=hex w=%d h=auto", given);
        EXPECT(fabs((1.5 * maze_rows(hex) + 0.5) / sqrt(3) - (given + 0.5)) < 0.45);
        maze *triangles = make("shape=triangle h=%d w=auto", given);
        EXPECT(fabs((maze_row_length(triangles, 0) + 1) / 2.0 - given * sqrt(3) / 2) < 0.26);
        maze_free(hex);
        maze_free(triangles);
    }
}

static void triangles_and_hexagons_are_regular_on_their_own_cells(void **state) {
    (void)state;
    static const struct {
        const char *recipe;
        uint32_t cells;
    } cases[] = {
        {"mask=triangle shape=triangle", 11 * 11},
        {"mask=triangle shape=hex", 21 * 22 / 2},
        {"mask=hexagon shape=triangle", 6 * 5 * 5},
        {"mask=hexagon shape=hex", 3 * 10 * 9 + 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze *made = make("invert=0 %s", cases[i].recipe);
        EXPECT(maze_measure(made).cells == cases[i].cells);
        maze_free(made);
    }
}

/* All but a few cells, of bridges and tips, can be told from the plan. Returns how many cannot. */
static uint32_t expect_covered_cells_to_exist(const char *shape, Spec spec) {
    maze *made =
        make("algo=backtracker shape=%s w=%d h=%d invert=%d %s=%s", shape, spec.width, spec.height,
             spec.invert, spec.text ? "text" : "mask", spec.text ? spec.text : spec.mask);
    Grid plan = grid_plan(shape_named(shape), spec.width, spec.height);
    Mask mask;
    maze_error error;
    EXPECT(spec_read_mask(&spec, &mask, &error));
    uint32_t untold = maze_measure(made).cells;
    for (Position at = {0, 0}; at.y < spec.height; at.y++) {
        for (at.x = 0; at.x < spec.width; at.x++) {
            bool is_covered = mask_covers(&mask, &plan, at, at);
            EXPECT(!is_covered || maze_walls(made, at.x, at.y) >= 0);
            untold -= is_covered;
        }
    }
    maze_free(made);
    return untold;
}

static void a_covered_position_has_a_cell(void **state) {
    (void)state;
    static const int sides[] = {5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 23, 60};
    FOR_EACH(shape, lattices) {
        for (size_t i = 0; i < 2 * COUNT_OF(sides) * COUNT_OF(sides); i++) {
            Spec spec = {.width = sides[i / 2 % COUNT_OF(sides)],
                         .height = sides[i / 2 / COUNT_OF(sides)],
                         .invert = i % 2};
            uint32_t few = 8 * (uint32_t)spec.height + 3 * (uint32_t)spec.width;
            FOR_EACH(outline, outlines) {
                spec.mask = outline;
                EXPECT(expect_covered_cells_to_exist(shape, spec) < few);
            }
            spec.mask = "10110,00100,01001";
            EXPECT(expect_covered_cells_to_exist(shape, spec) < few);
            spec.text = "Hi";
            bool reads = spec.width >= 20 && spec.height >= 12;
            EXPECT(!reads || expect_covered_cells_to_exist(shape, spec) < few);
        }
    }
}

static void an_inverted_name_is_a_hole_in_a_frame(void **state) {
    (void)state;
    FOR_EACH(outline, outlines) {
        maze *plain = make("mask=%s size=30", outline);
        maze *inverted = make("mask=%s size=40 invert=1", outline);
        int differing = 0;
        for (int i = 0; i < 40 * 40; i++) {
            bool is_in_outline = maze_walls(plain, i % 40 - 5, i / 40 - 5) >= 0;
            differing += is_in_outline == (maze_walls(inverted, i % 40, i / 40) >= 0);
        }
        EXPECT(differing <= (strcmp(outline, "ring") == 0 ? 9 : 0)); /* a bridge to its middle */
        maze_free(plain);
        maze_free(inverted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_give_the_same_maze),
        cmocka_unit_test(repeats_stand_for_their_digits),
        cmocka_unit_test(any_picture_of_200_by_200_fits_in_a_url),
        cmocka_unit_test(bad_spellings_are_refused_with_the_reason),
        cmocka_unit_test(sides_that_are_not_given),
        cmocka_unit_test(auto_sides_make_a_square_picture),
        cmocka_unit_test(triangles_and_hexagons_are_regular_on_their_own_cells),
        cmocka_unit_test(a_covered_position_has_a_cell),
        cmocka_unit_test(an_inverted_name_is_a_hole_in_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
