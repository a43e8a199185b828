/* Generation alone: against peers, across shapes, and as mazes grow. */
#include "peers.h"
#include "sections.h"
#include "timing.h"

#include "base/digits.h"
#include "grid/masks/outline.h"
#include "maze/build.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static const int sides[] = {30, 100, 1000};

/* How many times faster than the fastest peer each algorithm is meant to be. */
static const struct {
    const char *algorithm;
    double lead;
} targets[] = {
    {"kruskal", 6},  {"sidewinder", 10},   {"binary-tree", 10},  {"backtracker", 3.5},
    {"prim", 4},     {"eller", 4},         {"hunt-and-kill", 5}, {"growing-tree", 4},
    {"division", 3}, {"aldous-broder", 4}, {"wilson", 3},
};

enum {
    MAX_BYTES_PER_CELL = 16,
    MAX_SHAPE_SLOWDOWN = 3,
    MAX_SCALING_SLOWDOWN = 2,
    MAX_LAYOUTS = 16
};

/* A kind of maze, and what was measured of it. */
typedef struct {
    maze_spec spec;
    int32_t weave, rooms, hub, prune;
    maze_wrap wrap;
    Maze *maze;
    double nanos_per_cell, bytes_per_cell;
} Subject;

static Subject subject_for(Maze *room, const char *algorithm, int side) {
    Subject subject = {.spec = maze_default_spec(), .maze = room};
    subject.spec.algorithm = algorithm;
    subject.spec.width = subject.spec.height = side;
    return subject;
}

static void generate(void *context, uint32_t repetition) {
    const Subject *subject = context;
    char seed[MAX_DIGITS + 1];
    *put_signed(seed, repetition) = '\0';
    Spec spec = spec_from_released(&subject->spec);
    spec.weave = subject->weave;
    spec.rooms = subject->rooms;
    spec.hub = subject->hub;
    spec.prune = subject->prune;
    spec.wrap = subject->wrap;
    Blueprint blueprint;
    maze_error error;
    if (!blueprint_draft(&blueprint, &spec, &error) ||
        !maze_build(subject->maze, &blueprint, seed, &error)) {
        errx(EXIT_FAILURE, "%s: %s", spec.algorithm, error.message);
    }
}

static void subject_sample(Subject *subject, double seconds) {
    double nanos = sample(generate, subject, CLOCK_THREAD_CPUTIME_ID, seconds);
    double peak_bytes = (double)subject->maze->arena.peak;
    double cells = maze_measure(subject->maze).cells + subject->maze->filled_cells;
    keep_best(&subject->nanos_per_cell, nanos / cells);
    subject->bytes_per_cell = peak_bytes / cells;
}

static void race(Subject *subjects, size_t count, double seconds) {
    for (int round = 0; round < round_count(); round++) {
        for (size_t i = 0; i < count; i++) {
            subject_sample(&subjects[i], seconds);
        }
    }
}

/* ---- Against peers ---- */

static double target_lead(const char *algorithm) {
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (strcmp(targets[i].algorithm, algorithm) == 0) {
            return targets[i].lead;
        }
    }
    errx(EXIT_FAILURE, "%s has no target", algorithm);
}

static void compare_with_peers(Maze *room, const char *algorithm) {
    const double seconds = sample_seconds(0.06);
    Contest contest = {.task = algorithm};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Subject ours = subject_for(room, algorithm, sides[i]);
        contest.best_nanos = 0;
        for (int round = 0; round < round_count(); round++) {
            subject_sample(&ours, seconds);
            contest_sample(&contest, sides[i], seconds);
        }
        double cells = sides[i] * sides[i];
        printf("%-14s %5d %7.1f %-6s %8.2f", algorithm, sides[i], ours.bytes_per_cell,
               verdict(ours.bytes_per_cell <= MAX_BYTES_PER_CELL), ours.nanos_per_cell);
        contest_print(&contest, cells, ours.nanos_per_cell * cells, target_lead(algorithm));
    }
}

static void print_squares(Maze *room) {
    printf("\nSquare mazes: peak bytes a cell (at most %d) and time a cell\n", MAX_BYTES_PER_CELL);
    printf("%-14s %5s %7s %-6s %8s", "algorithm", "side", "bytes", "", "ns");
    contest_print_heading("ns");
    for (unsigned i = 0; generator_at(i); i++) {
        if (!(generator_at(i)->traits & (TRAIT_DESIGNED | TRAIT_EDGELESS))) { /* no peer has them */
            compare_with_peers(room, generator_at(i)->name);
        }
    }
}

/* ---- Shapes and masks ---- */

/* Every shape, the square first, then the square under every outline. Returns how many. */
static size_t list_layouts(Subject layouts[MAX_LAYOUTS], Subject square) {
    size_t count = 0;
    for (unsigned i = 0; shape_at(i) && count < MAX_LAYOUTS; i++) {
        layouts[count] = square;
        layouts[count++].spec.shape = shape_at(i)->name;
    }
    for (unsigned i = 0; outline_at(i) && count < MAX_LAYOUTS; i++) {
        layouts[count] = square;
        layouts[count++].spec.mask = outline_at(i)->name;
    }
    return count;
}

static void compare_layouts(Subject square) {
    Subject layouts[MAX_LAYOUTS];
    size_t count = list_layouts(layouts, square);
    race(layouts, count, sample_seconds(0.015));
    printf("%-14s %5d", square.spec.algorithm, square.spec.width);
    double worst = 0;
    for (size_t i = 1; i < count; i++) {
        double slowdown = layouts[i].nanos_per_cell / layouts[0].nanos_per_cell;
        worst = MAX_OF(worst, slowdown);
        printf(" %7.2fx", slowdown);
    }
    printf("  %s\n", verdict(worst <= MAX_SHAPE_SLOWDOWN));
}

static void print_layouts(Maze *room) {
    printf("\nShapes and masks: time for each cell that exists, over the square's (at most %dx)\n",
           MAX_SHAPE_SLOWDOWN);
    printf("%-14s %5s", "algorithm", "side");
    Subject layouts[MAX_LAYOUTS];
    size_t count = list_layouts(layouts, (Subject){0});
    for (size_t i = 1; i < count; i++) {
        printf(" %8s", layouts[i].spec.mask ? layouts[i].spec.mask : layouts[i].spec.shape);
    }
    putchar('\n');
    for (unsigned i = 0; generator_at(i); i++) {
        if (generator_at(i)->traits & TRAIT_ANY_GRID) {
            for (size_t j = 0; j < COUNT_OF(sides); j++) {
                compare_layouts(subject_for(room, generator_at(i)->name, sides[j]));
            }
        }
    }
}

/* ---- Puzzles and weaves ---- */

static void print_slowdown(const char *name, Subject subject, Subject base, double most) {
    Subject pair[] = {subject, base};
    race(pair, COUNT_OF(pair), sample_seconds(0.03));
    double slowdown = pair[0].nanos_per_cell / pair[1].nanos_per_cell;
    printf("%-14s %-13s %5d %8.2f %6.2fx %6.0fx  %s\n", subject.spec.algorithm, name,
           subject.spec.width, pair[0].nanos_per_cell, slowdown, most, verdict(slowdown <= most));
}

static void print_puzzles_and_weaves(Maze *room, int side) {
    Subject ranked = subject_for(room, "kruskal", side);
    ranked.spec.difficulty = MAZE_DIFFICULTY_HARD;
    Subject puzzle = subject_for(room, "puzzle", side);
    print_slowdown("medium", puzzle, ranked, 1);
    puzzle.spec.difficulty = MAZE_DIFFICULTY_HARD;
    print_slowdown("hard", puzzle, ranked, 3);
    static const char *const woven[] = {"kruskal", "backtracker", "puzzle"};
    for (size_t i = 0; i < COUNT_OF(woven); i++) {
        Subject weave = subject_for(room, woven[i], side);
        weave.weave = 100;
        print_slowdown("weave=100", weave, subject_for(room, woven[i], side), 3);
    }
}

static void print_wraps(Maze *room, int side) {
    for (unsigned i = 0; generator_at(i); i++) {
        Subject plain = subject_for(room, generator_at(i)->name, side);
        Subject torus = plain;
        torus.wrap = MAZE_WRAP_BOTH;
        if (generator_at(i)->traits & TRAIT_ANY_GRID) {
            print_slowdown("wrap=both", torus, plain, 3);
        }
    }
}

static void print_levels(Maze *room, int side) {
    Subject plain = subject_for(room, "kruskal", side);
    Subject level = plain;
    level.rooms = MIN_OF(side * side / 50, 10000);
    print_slowdown("rooms", level, plain, 3);
    level = plain;
    level.hub = 5;
    print_slowdown("hub=5", level, plain, 3);
    level = plain;
    level.prune = 70;
    print_slowdown("prune=70", level, plain, 3);
    Subject world = subject_for(room, "world", side);
    print_slowdown("at 0", world, plain, 3);
    world.spec.from_row = MAZE_MAX_FROM_ROW;
    print_slowdown("at 10^15", world, plain, 3);
}

static void print_designs(Maze *room) {
    printf(
        "\nTime a cell: puzzles over kruskal&difficulty=hard, and the others over plain mazes\n");
    printf("%-14s %-13s %5s %8s %7s %7s\n", "algorithm", "option", "side", "ns", "ratio", "most");
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        print_puzzles_and_weaves(room, sides[i]);
        print_wraps(room, sides[i]);
        print_levels(room, sides[i]);
    }
}

/* ---- Scaling ---- */

static void compare_sizes(Subject small, const char *option) {
    const double linear_growth = 1.1; /* leaves room for luck in how deep a stack gets */
    Subject sizes[] = {small, small};
    Subject *large = &sizes[1];
    large->spec.width = large->spec.height = 10 * small.spec.width;
    race(sizes, COUNT_OF(sizes), sample_seconds(0.05));

    double slowdown = large->nanos_per_cell / sizes[0].nanos_per_cell;
    double growth = large->bytes_per_cell / sizes[0].bytes_per_cell;
    bool walks = generator_named(small.spec.algorithm)->traits & TRAIT_RANDOM_WALK;
    printf("%-14s %-13s %8.2f %8.2f %6.2fx  %-6s %8.1f %8.1f %6.2fx  %s\n", small.spec.algorithm,
           option, sizes[0].nanos_per_cell, large->nanos_per_cell, slowdown,
           walks ? "walk" : verdict(slowdown <= MAX_SCALING_SLOWDOWN), sizes[0].bytes_per_cell,
           large->bytes_per_cell, growth, verdict(growth <= linear_growth));
}

static void compare_sizes_with_options(Subject plain) {
    Subject solved = plain;
    solved.spec.solve = true;
    compare_sizes(solved, "solve");
    Subject longest = plain;
    longest.spec.ends = MAZE_ENDS_LONGEST;
    compare_sizes(longest, "ends=longest");
    Subject braided = plain;
    braided.spec.braid = 50;
    compare_sizes(braided, "braid=50");
}

static void print_scaling(Maze *room) {
    const int side = 200;
    printf("\nFrom 200 to 2000 a side: time a cell (at most %dx, random walks aside) and bytes a "
           "cell (level)\n",
           MAX_SCALING_SLOWDOWN);
    printf("%-14s %-13s %8s %8s %7s  %-6s %8s %8s %7s\n", "algorithm", "option", "ns 200",
           "ns 2000", "ratio", "", "B 200", "B 2000", "ratio");
    for (unsigned i = 0; generator_at(i); i++) {
        compare_sizes(subject_for(room, generator_at(i)->name, side), "");
    }
    compare_sizes_with_options(subject_for(room, "kruskal", side));
    /* Sidewinder costs next to nothing, so these rows show the options alone. */
    compare_sizes_with_options(subject_for(room, "sidewinder", side));
}

void bench_generate(void) {
    Maze *room = maze_new();
    if (!room) {
        errx(EXIT_FAILURE, "out of memory");
    }
    print_squares(room);
    print_layouts(room);
    print_designs(room);
    print_scaling(room);
    maze_free(room);
}
