/* The tuned generators make exactly the mazes that their plain twins make, and tell their order. */
#include "maze/build.h"
#include "twins.h"

#include <stdlib.h>
#include <string.h>

typedef void Carver(const Twin *twin);

static Carver *twin_of(const char *algorithm) {
    static const struct {
        const char *algorithm;
        Carver *carve;
    } twins[] = {
        {"kruskal", twin_kruskal},
        {"sidewinder", twin_sidewinder},
        {"binary-tree", twin_binary_tree},
        {"backtracker", twin_backtracker},
        {"prim", twin_prim},
        {"eller", twin_eller},
        {"hunt-and-kill", twin_hunt_and_kill},
        {"growing-tree", twin_growing_tree},
        {"division", twin_division},
        {"aldous-broder", twin_aldous_broder},
        {"wilson", twin_wilson},
    };
    for (size_t i = 0;; i++) {
        EXPECT(i < COUNT_OF(twins));
        if (strcmp(twins[i].algorithm, algorithm) == 0) {
            return twins[i].carve;
        }
    }
}

/* Walks begin in the middle. Others begin where they are told, or at the first cell drawn. */
static Cell find_origin(const Grid *grid, const maze_spec *spec) {
    if (generator_named(spec->algorithm)->traits & TRAIT_RANDOM_WALK) {
        return grid_nearest(grid, grid->shape->landmark(grid, LANDMARK_MIDDLE), false);
    }
    Cell cell = grid_cell_at(grid, spec->origin);
    RandomKey key = random_word(random_key(spec->seed), STREAM_ORIGIN);
    for (uint64_t draw = 0; cell == NO_CELL || !grid_has(grid, cell); draw++) {
        cell = grid->first + random_index(random_word(key, draw), grid->end - grid->first);
    }
    return cell;
}

static RandomKey walls_key(const maze_spec *spec) {
    return random_word(random_key(spec->seed), STREAM_WALLS);
}

static maze *generate(const maze_spec *spec) {
    maze *made = maze_new();
    maze_error error;
    EXPECT(maze_generate(made, spec, &error));
    return made;
}

static void expect_same_order(const Twin *twin) {
    Spec spec = spec_from_released(&twin->spec);
    spec.needing_order = (Wish){"include", "include=carving"};
    Blueprint blueprint;
    maze_error error;
    maze *made = maze_new();
    EXPECT(blueprint_draft(&blueprint, &spec, &error) &&
           maze_build(made, &blueprint, spec.seed, &error));
    const Diary *diary = strcmp(spec.algorithm, "division") == 0 ? twin->built : twin->opened;
    maze_step step;
    for (uint32_t i = 0; i < diary->count; i++) {
        const maze_step *expected = &diary->steps[i];
        EXPECT(maze_carving_step(made, i, &step) && step.builds == expected->builds);
        EXPECT(step.from.x == expected->from.x && step.from.y == expected->from.y);
        EXPECT(step.to.x == expected->to.x && step.to.y == expected->to.y);
    }
    EXPECT(!maze_carving_step(made, diary->count, &step));
    maze_free(made);
}

static void expect_same_as(Carver *carve, maze_spec spec) {
    maze *made = generate(&spec);
    Diary opened = {calloc(made->grid.cell_count, sizeof(maze_step)), 0};
    Diary built = {calloc(made->grid.cell_count, sizeof(maze_step)), 0};
    Twin twin = {graph_read(made), &made->grid, spec, walls_key(&spec), 0, &opened, &built};
    twin.origin = graph_node(twin.graph, grid_position(twin.grid, find_origin(twin.grid, &spec)));
    for (int node = 0; node < twin.graph.count; node++) {
        memset(twin.graph.nodes[node].open, false, SIDES);
    }
    carve(&twin);
    Graph tuned = graph_take(made);
    EXPECT(graph_same_passages(tuned, twin.graph));
    if (carve == twin_of(spec.algorithm)) {
        expect_same_order(&twin);
    }
    free(opened.steps);
    free(built.steps);
    graph_free(tuned);
    graph_free(twin.graph);
}

/* A puzzle's code is its own plain definition, and test_puzzle.c judges what it makes. */
static void expect_twin(maze_spec spec) {
    if (!(generator_named(spec.algorithm)->traits & TRAIT_DESIGNED)) {
        expect_same_as(twin_of(spec.algorithm), spec);
    }
}

static const char *const square_grids[] = {
    "size=1",  "w=1 h=9",  "w=9 h=1",  "size=2",   "w=3 h=5",   "w=14 h=17", "w=15 h=6",
    "size=30", "w=63 h=5", "w=64 h=5", "w=65 h=5", "w=200 h=6", NULL,
};

static const char *const other_grids[] = {
    "shape=hex w=1 h=6",
    "shape=hex w=17 h=12",
    "shape=triangle w=2 h=7",
    "shape=triangle w=21 h=10",
    "shape=circle size=3",
    "shape=circle size=15",
    "mask=heart size=15",
    "mask=ring shape=hex size=14",
    "mask=star shape=triangle w=29 h=16",
    NULL,
};

static void on_squares(void **state) {
    (void)state;
    FOR_EACH(variant, every_variant) {
        FOR_EACH(grid, square_grids) {
            for (int seed = 0; seed < 4; seed++) {
                expect_twin(recipe("%s %s seed=%d", variant, grid, seed));
            }
        }
    }
}

static void on_other_shapes_and_masks(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(grid, other_grids) {
            for (int seed = 0; seed < 4; seed++) {
                expect_twin(recipe("%s %s seed=%d", variant, grid, seed));
            }
        }
    }
}

static void from_a_given_origin(void **state) {
    (void)state;
    for (unsigned i = 0; generator_at(i); i++) {
        if (generator_at(i)->traits & TRAIT_ORIGIN) {
            expect_twin(recipe("algo=%s origin=3,11", generator_at(i)->name));
        }
    }
}

/* Large enough for many rounds of Kruskal, for large bags, and for walks to step by habit. */
static void on_large_grids(void **state) {
    (void)state;
    expect_twin(recipe("algo=kruskal size=300"));
    expect_twin(recipe("algo=prim size=500 origin=250,250"));
    expect_twin(recipe("algo=growing-tree size=250 origin=125,125"));
    expect_twin(recipe("algo=wilson shape=circle size=90"));
    expect_twin(recipe("algo=aldous-broder shape=circle size=90"));
    expect_twin(recipe("algo=division w=300 h=280"));
}

static void kruskal_equals_weighted_prim(void **state) {
    (void)state;
    FOR_EACH(grid, square_grids) {
        expect_same_as(twin_weighted_prim, recipe("algo=kruskal %s seed=prim", grid));
    }
    FOR_EACH(grid, other_grids) {
        expect_same_as(twin_weighted_prim, recipe("algo=kruskal %s seed=prim", grid));
    }
}

/* The same cells with every wall standing, and a table in place of the lattice's arithmetic. */
static Grid through_table(const Grid *lattice, Arena *arena) {
    Grid grid = *lattice;
    grid.topology = NEIGHBOR_TABLE;
    grid.open = arena_take_filled(arena, grid.slots, 0);
    grid.table = ARENA_ARRAY(arena, uint32_t, (size_t)grid.slots * MAX_SIDES);
    for (Cell cell = 0; cell < grid.slots; cell++) {
        for (unsigned side = 0; side < MAX_SIDES; side++) {
            unsigned facing = (side + grid.side_count / 2) % grid.side_count;
            grid.table[(size_t)cell * MAX_SIDES + side] =
                grid.links[cell] >> side & 1 ? table_entry(cell + (Cell)grid.step[side], facing)
                                             : table_entry(cell, side);
        }
    }
    return grid;
}

static void expect_same_through_table(maze_spec spec) {
    maze *made = generate(&spec);
    Arena arena = {0};
    EXPECT(arena_reserve(&arena, 100 * (size_t)made->grid.slots));
    Grid grid = through_table(&made->grid, &arena);
    Carving job = {
        .grid = &grid,
        .arena = &arena,
        .key = walls_key(&spec),
        .origin = find_origin(&made->grid, &spec),
        .pick = spec.pick == MAZE_UNSET ? 50 : spec.pick,
        .start = made->ends.start.cell,
        .end = made->ends.end.cell,
        .difficulty = spec.difficulty ? spec.difficulty : MAZE_DIFFICULTY_MEDIUM,
    };
    EXPECT(generator_named(spec.algorithm)->carve(&job));
    EXPECT(memcmp(grid.open, made->grid.open, grid.slots) == 0);
    arena_release(&arena);
    maze_free(made);
}

static void a_lattice_forced_through_the_table(void **state) {
    (void)state;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(grid, square_grids) {
            expect_same_through_table(recipe("%s %s", variant, grid));
        }
        FOR_EACH(shape, lattices) {
            expect_same_through_table(recipe("%s shape=%s mask=ring", variant, shape));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_squares),
        cmocka_unit_test(on_other_shapes_and_masks),
        cmocka_unit_test(from_a_given_origin),
        cmocka_unit_test(on_large_grids),
        cmocka_unit_test(kruskal_equals_weighted_prim),
        cmocka_unit_test(a_lattice_forced_through_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
