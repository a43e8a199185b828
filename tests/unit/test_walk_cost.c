/* The estimate for random walks, held against the rolls that they really make. */
#include "generators/dice.h"
#include "generators/walk_cost.h"
#include "grid/grid.h"
#include "recipe.h"

enum {
    WORDS_PER_CALL = 32768, /* of the cancel callback */
    SEEDS = 4
};

static const uint64_t work_limit = UINT64_C(6000000000);
static const char *const walks[] = {"aldous-broder", "wilson", NULL};

typedef bool (*Pattern)(int x, int y, int columns, int rows);

static bool dumbbell(int x, int y, int columns, int rows) {
    return x == 0 || x == columns - 1 || y == rows / 2;
}

static bool snake(int x, int y, int columns, int rows) {
    (void)rows;
    return y % 2 == 0 || x == (y % 4 == 1 ? 0 : columns - 1);
}

static bool comb(int x, int y, int columns, int rows) {
    (void)columns;
    return x % 2 == 0 || y == rows - 1;
}

/* A broad body with a thin handle. */
static bool mug(int x, int y, int columns, int rows) {
    return x < columns / 4 || y == 0 || y == rows - 1 || x == columns - 1;
}

/* Every row is long, yet each meets the next in one column only. */
static bool fishbone(int x, int y, int columns, int rows) {
    (void)rows;
    return y % 2 ? x <= columns / 2 : x >= columns / 2;
}

/* Lasts until the next call. */
static const char *bitmap(Pattern pattern, int columns, int rows) {
    static char text[4096];
    assert_true((columns + 1) * rows <= (int)sizeof text);
    char *at = text;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            *at++ = pattern(x, y, columns, rows) ? '1' : '0';
        }
        *at++ = ',';
    }
    at[-1] = '\0';
    return text;
}

static WalkCost estimate(maze_spec spec) {
    Grid plan = grid_plan(shape_named(spec.shape), spec.width, spec.height);
    Mask mask = {0};
    maze_error error;
    EXPECT(!spec.mask || mask_parse(&mask, spec.mask, false, &error));
    return walk_cost(&plan, &mask, generator_named(spec.algorithm));
}

static maze_spec masked(maze_spec spec, const char *mask) {
    spec.mask = mask;
    return spec;
}

static bool count_call(void *calls) {
    ++*(uint64_t *)calls;
    return false;
}

static uint64_t calls_to_cancel(maze_spec spec) {
    uint64_t calls = 0;
    maze *made = maze_new();
    maze_error error;
    maze_set_cancel(made, count_call, &calls);
    EXPECT(maze_generate(made, &spec, &error));
    maze_free(made);
    return calls;
}

/* No seed may pass the promised margin, and the estimate may not be far above their mean. */
static void expect_honest(maze_spec spec) {
    const uint64_t most_excess = 25;
    Grid plan = grid_plan(shape_named(spec.shape), spec.width, spec.height);
    uint64_t rolls_per_call = (uint64_t)WORDS_PER_CALL * rolls_per_word(plan.side_count);
    uint64_t estimated = estimate(spec).rolls;
    maze_spec walkless = spec;
    walkless.algorithm = "backtracker";
    uint64_t other_calls = calls_to_cancel(walkless);
    uint64_t total = 0;
    for (unsigned i = 0; i < SEEDS; i++) {
        const char seed[] = {(char)('a' + i), '\0'};
        spec.seed = seed;
        uint64_t rolls = (calls_to_cancel(spec) - other_calls) * rolls_per_call;
        EXPECT(rolls <= estimated * WALK_WORST_PERCENT / 100);
        total += rolls;
    }
    EXPECT(estimated <= most_excess * total / SEEDS);
}

static void open_grids_and_outlines_are_judged_honestly(void **state) {
    (void)state;
    FOR_EACH(shape, shapes) {
        expect_honest(recipe("algo=aldous-broder shape=%s size=300", shape));
    }
    FOR_EACH(walk, walks) {
        expect_honest(recipe("algo=%s w=2400 h=1", walk));
        expect_honest(recipe("algo=%s shape=triangle w=2 h=1500", walk));
        expect_honest(recipe("algo=%s shape=hex w=2000 h=3", walk));
        expect_honest(recipe("algo=%s mask=ring w=7 h=2000", walk));
    }
    expect_honest(recipe("algo=aldous-broder mask=star w=1500 h=12"));
}

static void necks_and_corridors_are_judged_honestly(void **state) {
    (void)state;
    FOR_EACH(walk, walks) {
        FOR_EACH(shape, lattices) {
            const char *mask = bitmap(dumbbell, 3, 61);
            expect_honest(masked(recipe("algo=%s shape=%s w=360 h=61", walk, shape), mask));
            mask = bitmap(snake, 3, 21);
            expect_honest(masked(recipe("algo=%s shape=%s w=210 h=42", walk, shape), mask));
        }
        expect_honest(masked(recipe("algo=%s w=61 h=400", walk), bitmap(comb, 61, 8)));
        expect_honest(masked(recipe("algo=%s w=900 h=40", walk), bitmap(mug, 8, 40)));
        expect_honest(masked(recipe("algo=%s w=20 h=1500", walk), bitmap(fishbone, 20, 190)));
    }
}

static void bridges_are_judged_honestly(void **state) {
    (void)state;
    static const char *const masks[] = {"100001", "1000,0000,0000,0001", NULL};
    FOR_EACH(walk, walks) {
        FOR_EACH(shape, lattices) {
            FOR_EACH(mask, masks) {
                expect_honest(masked(recipe("algo=%s shape=%s w=400 h=50", walk, shape), mask));
            }
        }
    }
}

static void a_neck_is_told_from_a_broad_way(void **state) {
    (void)state;
    FOR_EACH(walk, walks) {
        maze_spec spec = recipe("algo=%s w=5000 h=801", walk);
        EXPECT(estimate(masked(spec, bitmap(dumbbell, 3, 801))).nanos > work_limit);
        EXPECT(estimate(masked(spec, bitmap(dumbbell, 3, 3))).nanos < work_limit / 2);
    }
}

static void every_plain_square_grid_fits_the_limit(void **state) {
    (void)state;
    FOR_EACH(walk, walks) {
        for (int shorter = 1; shorter <= 2048; shorter++) {
            int longer = MIN_OF(2048 * 2048 / shorter, MAZE_MAX_SIDE);
            EXPECT(estimate(recipe("algo=%s w=%d h=%d", walk, longer, shorter)).nanos <
                   work_limit * 9 / 10);
        }
    }
}

/* Small grids skip the search, so a long series of them must not slip through. */
static void a_small_corridor_is_not_judged_as_open_ground(void **state) {
    (void)state;
    const uint64_t half_length = 16 * 32 / 2;
    FOR_EACH(walk, walks) {
        maze_spec spec = masked(recipe("algo=%s w=32 h=31", walk), bitmap(snake, 32, 31));
        EXPECT(estimate(spec).rolls > 4 * half_length * half_length);
    }
}

static void bitmaps_that_leave_pieces_or_nothing_get_an_estimate(void **state) {
    (void)state;
    WalkCost whole = estimate(recipe("algo=wilson shape=hex size=99"));
    WalkCost corners = estimate(recipe("algo=wilson shape=hex size=99 mask=100,010,001"));
    EXPECT(corners.rolls > whole.rolls / 4 && corners.rolls < 4 * whole.rolls);
    EXPECT(estimate(recipe("algo=aldous-broder w=1 h=2000 mask=100")).rolls == 0);
}

/* Wraps, weaves and rooms turn a lattice into a table, which leaves it just as thin. */
static void a_rewired_strip_is_not_judged_as_open_ground(void **state) {
    (void)state;
    Grid strip = grid_plan(&square_shape, 3, 3000);
    Grid rewired = strip;
    rewired.topology = NEIGHBOR_TABLE;
    FOR_EACH(walk, walks) {
        const Generator *generator = generator_named(walk);
        EXPECT(walk_cost(&rewired, &(Mask){0}, generator).rolls >=
               walk_cost(&strip, &(Mask){0}, generator).rolls);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_grids_and_outlines_are_judged_honestly),
        cmocka_unit_test(necks_and_corridors_are_judged_honestly),
        cmocka_unit_test(bridges_are_judged_honestly),
        cmocka_unit_test(a_neck_is_told_from_a_broad_way),
        cmocka_unit_test(every_plain_square_grid_fits_the_limit),
        cmocka_unit_test(a_small_corridor_is_not_judged_as_open_ground),
        cmocka_unit_test(a_rewired_strip_is_not_judged_as_open_ground),
        cmocka_unit_test(bitmaps_that_leave_pieces_or_nothing_get_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
