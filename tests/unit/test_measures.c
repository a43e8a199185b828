/* Decisions, wasted and spread, against a solver that walks the maze. */
#include "solver_model.h"

#include <math.h>

static const char *const options[] = {
    "size=2",
    "w=9 h=1",
    "size=7",
    "w=31 h=23",
    "size=24 ends=center",
    "size=20 ends=random",
    "size=15 start=1,3 end=1,3",
    NULL,
};

static void expect_measures(maze *made, const char *shape) {
    maze_puzzle_stats stats;
    EXPECT(maze_measure_puzzle(made, &stats));
    Sheet sheet = sheet_read(made, shape);
    EXPECT((int)stats.decisions == model_wrong_turns(sheet, 10));
    EXPECT(stats.wasted == model_wasted(sheet, (Solver){5, 0}));
    EXPECT(stats.spread == model_spread(sheet));
    sheet_free(sheet);
    maze_free(made);
}

static void on_every_shape(void **state) {
    (void)state;
    int seed = 0;
    FOR_EACH(shape, shapes) {
        FOR_EACH(variant, graph_variants) {
            FOR_EACH(option, options) {
                expect_measures(
                    make("shape=%s %s %s solve=1 seed=%d", shape, variant, option, seed++), shape);
            }
        }
    }
}

static void under_masks_and_through_crossings(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(mask, outlines) {
            FOR_EACH(shape, lattices) {
                expect_measures(make("shape=%s %s mask=%s size=27 solve=1", shape, variant, mask),
                                shape);
            }
            expect_measures(make("%s mask=%s size=27 weave=80 solve=1", variant, mask), "square");
        }
    }
}

/* The mask is the maze. Its one wrong turn runs along the top, and ends just above the goal. */
static void on_a_maze_worked_by_hand(void **state) {
    (void)state;
    maze *made = make("w=12 h=5 solve=1 start=0,0 end=11,2 "
                      "mask=111111111111,100000000000,100000000001,100000000001,111111111111");
    maze_puzzle_stats stats;
    assert_true(maze_measure_puzzle(made, &stats));
    assert_int_equal(stats.decisions, 1);
    assert_true(stats.wasted == 0); /* from the goal, there is no fork before the start */
    assert_true(stats.spread == 9.0 / 12);
    maze_free(made);
}

static void only_a_solved_maze_without_loops_has_them(void **state) {
    (void)state;
    static const char *const others[] = {"ends=corners", "solve=1 braid=1", NULL};
    FOR_EACH(other, others) {
        maze *made = make("size=30 %s", other);
        maze_puzzle_stats stats;
        EXPECT(!maze_measure_puzzle(made, &stats));
        maze_free(made);
    }
}

static void a_circle_of_whole_numbers_is_round(void **state) {
    (void)state;
    maze *made = make("shape=circle size=100");
    for (maze_position at = {0, 1}; at.y < maze_rows(made); at.y++) {
        for (at.x = 0; at.x < maze_row_length(made, at.y); at.x++) {
            Spot spot = spot_of(made, "circle", at);
            double radius = 256 * (at.y + 0.5);
            double angle = 2 * M_PI * (at.x + 0.5) / maze_row_length(made, at.y);
            EXPECT(fabs((double)spot.x - radius * sin(angle)) < 1 + radius / 500);
            EXPECT(fabs((double)spot.y + radius * cos(angle)) < 1 + radius / 500);
        }
    }
    maze_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_shape),
        cmocka_unit_test(under_masks_and_through_crossings),
        cmocka_unit_test(on_a_maze_worked_by_hand),
        cmocka_unit_test(only_a_solved_maze_without_loops_has_them),
        cmocka_unit_test(a_circle_of_whole_numbers_is_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
