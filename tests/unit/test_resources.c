/* Memory, cost estimates and cancellation. */
#include "maze/build.h"
#include "recipe.h"

#include <string.h>

static int allocations;
static bool allocations_fail;

// NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap uses
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__wrap_aligned_alloc(size_t alignment, size_t size);

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    allocations++;
    return allocations_fail ? NULL : __real_aligned_alloc(alignment, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static Blueprint draft(maze_spec spec) {
    Blueprint blueprint;
    maze_error error;
    Spec whole = spec_from_released(&spec);
    EXPECT(blueprint_draft(&blueprint, &whole, &error));
    return blueprint;
}

static maze_status generate(maze *target, maze_spec spec) {
    maze_error error = {.status = MAZE_OK};
    bool made = maze_generate(target, &spec, &error);
    EXPECT(made == (error.status == MAZE_OK) && made == (maze_rows(target) > 0));
    return error.status;
}

static void generating_takes_at_most_16_bytes_a_cell(void **state) {
    (void)state;
    static const size_t sides[] = {30, 100, 400};
    FOR_EACH(variant, every_variant) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            maze *made = make("%s size=%zu", variant, sides[i]);
            EXPECT(made->arena.peak <= 16 * sides[i] * sides[i]);
            maze_free(made);
        }
    }
}

static void expect_within_estimate(maze_spec spec) {
    const size_t rounding = 1024; /* each piece is rounded up to a cache line */
    Blueprint blueprint = draft(spec);
    maze *made = maze_new();
    EXPECT(generate(made, spec) == MAZE_OK);
    maze_measure(made);
    maze_measure_puzzle(made, &(maze_puzzle_stats){0});
    EXPECT(made->arena.peak <= blueprint.bytes + rounding);
    maze_free(made);
}

static void expect_options_within_estimate(const char *variant, const char *grid) {
    expect_within_estimate(recipe("%s %s", variant, grid));
    const char *ends = is_designed(variant) ? "tips" : "longest";
    expect_within_estimate(recipe("%s %s ends=%s braid=100 solve=1", variant, grid, ends));
    expect_within_estimate(recipe("%s %s ends=random solve=1", variant, grid));
}

static void the_memory_estimate_is_a_bound(void **state) {
    (void)state;
    static const char *const squares[] = {"size=1",    "size=2",  "w=1 h=400", "w=400 h=1",
                                          "w=2 h=300", "size=70", NULL};
    static const char *const others[] = {
        "shape=hex size=1",
        "shape=hex w=1 h=300",
        "shape=hex w=300 h=2",
        "shape=hex size=70",
        "shape=triangle w=400 h=1",
        "shape=triangle w=2 h=150",
        "shape=circle size=1",
        "shape=circle size=3",
        "shape=circle size=50",
        "shape=circle size=96",
        "mask=ring w=5 h=300",
        "mask=star shape=hex size=60",
        "mask=111111111,101010101 w=9 h=300",
        "mask=101010101,010101010 w=9 h=300",
        "mask=10001,00000,10001 shape=triangle size=60",
        NULL,
    };
    FOR_EACH(grid, squares) {
        FOR_EACH(variant, every_variant) {
            expect_options_within_estimate(variant, grid);
        }
        expect_within_estimate(recipe("algo=sidewinder %s difficulty=hard ends=longest", grid));
    }
    FOR_EACH(grid, others) {
        FOR_EACH(variant, graph_variants) {
            expect_options_within_estimate(variant, grid);
        }
    }
}

static uint64_t nanos(const char *text) {
    Blueprint blueprint = draft(recipe("%s", text));
    return blueprint.nanos;
}

static void the_time_estimate_sees_what_cells_alone_do_not(void **state) {
    (void)state;
    assert_true(nanos("algo=aldous-broder w=1 h=10000") >
                100 * nanos("algo=aldous-broder size=100"));
    assert_true(nanos("difficulty=hard") > 20 * nanos("solve=1"));
    assert_true(nanos("solve=1") > nanos("solve=0"));
    assert_int_equal(nanos("algo=sidewinder from_row=1000000000000000"),
                     nanos("algo=sidewinder from_row=0"));
}

static void memory_is_allocated_once_and_reused(void **state) {
    (void)state;
    allocations = 0;
    maze *made = make("size=100 mask=heart difficulty=hard braid=10 solve=1");
    assert_int_equal(generate(made, recipe("algo=prim size=50 solve=1")), MAZE_OK);
    assert_int_equal(allocations, 1);
    maze_free(made);
}

static void a_failed_allocation_fails_one_maze(void **state) {
    (void)state;
    maze *made = make("size=5");
    allocations_fail = true;
    maze_status status = generate(made, recipe("size=100"));
    allocations_fail = false;
    assert_int_equal(status, MAZE_NO_MEMORY);
    assert_int_equal(generate(made, recipe("size=5")), MAZE_OK);
    maze_free(made);
}

static bool run_out_of_patience(void *patience) {
    return --*(int *)patience <= 0;
}

static void long_work_stops_when_cancelled(void **state) {
    (void)state;
    static const struct {
        const char *recipe;
        int patience;
    } cases[] = {
        {"algo=kruskal", 1},
        {"difficulty=hard", 10},
        {"algo=puzzle size=300 difficulty=hard", 2},
        {"algo=aldous-broder w=1 h=10000", 3},
        {"algo=wilson w=10000 h=1", 3},
        {"algo=aldous-broder shape=circle size=600", 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze *made = maze_new();
        int patience = cases[i].patience;
        maze_set_cancel(made, run_out_of_patience, &patience);
        EXPECT(generate(made, recipe("%s", cases[i].recipe)) == MAZE_CANCELLED);
        EXPECT(patience == 0);
        patience = 1000;
        EXPECT(generate(made, recipe("algo=wilson")) == MAZE_OK);
        maze_free(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generating_takes_at_most_16_bytes_a_cell),
        cmocka_unit_test(the_memory_estimate_is_a_bound),
        cmocka_unit_test(the_time_estimate_sees_what_cells_alone_do_not),
        cmocka_unit_test(memory_is_allocated_once_and_reused),
        cmocka_unit_test(a_failed_allocation_fails_one_maze),
        cmocka_unit_test(long_work_stops_when_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
