/* The maze with no edge, judged by the walls of its windows alone. */
#include "graph.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PROMISED_REACH = 64
};

static const int64_t places[] = {-MAZE_MAX_FROM_ROW, -(INT64_C(1) << 32) - 40, -45, INT32_MAX - 40,
                                 MAZE_MAX_FROM_ROW - 89};

static maze *window(int64_t col, int64_t row, int width, int rows) {
    return make("algo=world seed=earth from_col=%" PRId64 " from_row=%" PRId64 " w=%d h=%d", col,
                row, width, rows);
}

static void expect_part_of(const maze *whole, maze *part, int left, int top) {
    for (int y = 0; y < maze_rows(part); y++) {
        for (int x = 0; x < maze_row_length(part, y); x++) {
            EXPECT(maze_walls(part, x, y) == maze_walls(whole, left + x, top + y));
        }
    }
    maze_free(part);
}

/* The windows straddle zero, and the last of them begin at the limit itself. */
static void any_windows_agree(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(places) * COUNT_OF(places); i++) {
        int64_t col = places[i % COUNT_OF(places)];
        int64_t row = places[i / COUNT_OF(places)];
        maze *whole = window(col, row, 120, 120);
        graph_free(graph_read(whole)); /* which checks that both sides of each wall agree */
        for (int at = 0; at < 90; at++) {
            int top = at * 37 % 90;
            expect_part_of(whole, window(col + at, row + top, 1 + at % 30, 1 + at % 7), at, top);
            expect_part_of(whole, window(col + at, row + at, 1, 1), at, at);
        }
        maze_free(whole);
    }
}

static void the_offsets_are_0_by_default(void **state) {
    (void)state;
    maze *whole = window(-1, -1, 30, 30);
    expect_part_of(whole, make("algo=world seed=earth"), 1, 1);
    expect_part_of(whole, make("algo=world seed=earth from_row=3"), 1, 4);
    expect_part_of(whole, make("algo=world seed=earth from_col=-1"), 0, 1);
    maze_free(whole);
}

static void places_and_seeds_differ(void **state) {
    (void)state;
    Graph home = graph_take(window(0, 0, 12, 12));
    maze *others[] = {window(INT64_C(1) << 32, 0, 12, 12), window(0, INT64_C(1) << 32, 12, 12),
                      window(168, 168, 12, 12), make("algo=world size=12 seed=mars")};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        Graph other = graph_take(others[i]);
        EXPECT(!graph_same_passages(home, other));
        graph_free(other);
    }
    graph_free(home);
}

static int distance(maze_position one, maze_position other) {
    return MAX_OF(abs(one.x - other.x), abs(one.y - other.y));
}

/* Follows the wall from one of its sides round to the other. Returns the steps that it took. */
static int walk_round(Graph graph, int node, int side, int hand, int *reach) {
    int goal = graph.nodes[node].next[side];
    maze_position home = graph.nodes[node].at;
    int steps = 0;
    for (*reach = 0; node != goal && *reach <= PROMISED_REACH && steps < 20000; steps++) {
        while (!graph.nodes[node].open[side]) {
            side = (side + hand) % 4;
        }
        node = graph.nodes[node].next[side];
        side = (side + 4 - hand) % 4;
        *reach = MAX_OF(*reach, MIN_OF(distance(graph.nodes[node].at, home),
                                       distance(graph.nodes[node].at, graph.nodes[goal].at)));
    }
    return node == goal ? steps : NONE;
}

static void neighbours_are_joined_within_64_cells(void **state) {
    (void)state;
    enum {
        EDGE = PROMISED_REACH + 3,
        SIDE = 2 * EDGE + 50
    };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Graph graph = graph_take(window(places[i], places[(i + 2) % COUNT_OF(places)], SIDE, SIDE));
        for (int turn = 0; turn < 2 * 50 * 50; turn++) {
            int node = graph_node(graph, (maze_position){EDGE + turn / 100, EDGE + turn % 50});
            int side = 1 + turn / 50 % 2;
            bool is_joined = graph.nodes[node].open[side];
            for (int hand = 1; hand <= 3 && !is_joined; hand += 2) {
                int reach;
                is_joined = walk_round(graph, node, side, hand, &reach) != NONE;
                is_joined &= reach <= PROMISED_REACH;
            }
            EXPECT(is_joined);
        }
        graph_free(graph);
    }
}

static bool is_inner_post(int post, int side) {
    return post % side > 0 && post % side < side - 1 && post / side > 0 && post / side < side - 1;
}

/* The number of posts that walls join to this one, or 0 if they reach the window's edge. */
static int island_posts(const maze *made, int first, bool *seen, int *queue) {
    int side = maze_rows(made);
    bool is_whole = true;
    int count = 1;
    queue[0] = first;
    seen[first] = true;
    for (int next = 0; next < count; next++) {
        int x = queue[next] % side;
        int y = queue[next] / side;
        int southeast = maze_walls(made, x, y);
        int northwest = maze_walls(made, x - 1, y - 1);
        const int steps[] = {southeast & MAZE_NORTH ? 1 : 0, southeast & MAZE_WEST ? side : 0,
                             northwest & MAZE_SOUTH ? -1 : 0, northwest & MAZE_EAST ? -side : 0};
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            int post = queue[next] + steps[i];
            bool is_inner = is_inner_post(post, side);
            is_whole &= is_inner;
            queue[count] = post;
            count += is_inner && !seen[post];
            seen[post] = true;
        }
    }
    return is_whole ? count : 0;
}

/* Each loop runs round an island of wall, so it is as long as that is large. */
static void loops_are_few_and_long(void **state) {
    (void)state;
    enum {
        SIDE = 1000
    };
    maze *made = window(-500, -500, SIDE, SIDE);
    bool *seen = calloc((size_t)SIDE * SIDE, sizeof *seen);
    int *queue = calloc((size_t)SIDE * SIDE, sizeof *queue);
    int islands = 0;
    for (int post = SIDE; post < SIDE * (SIDE - 1); post++) {
        bool is_new = is_inner_post(post, SIDE) && !seen[post];
        int posts = is_new ? island_posts(made, post, seen, queue) : 0;
        islands += posts > 0;
        EXPECT(posts == 0 || posts > 100);
    }
    EXPECT(islands > 0 && islands < SIDE * SIDE / 800);
    free(seen);
    free(queue);
    maze_free(made);
}

/* How far the most unusual line's walls lie from the mean, in a fair coin's deviations. */
static double worst_line(const maze *made, bool by_rows, int wall, int period) {
    int side = maze_rows(made);
    double worst = 0;
    for (int phase = 0; phase < period; phase++) {
        int cells = 0;
        int walls = 0;
        for (int line = phase; line < side; line += period) {
            for (int i = 0; i < side; i++, cells++) {
                walls += (maze_walls(made, by_rows ? i : line, by_rows ? line : i) & wall) != 0;
            }
        }
        worst = fmax(worst, abs(2 * walls - cells) / sqrt(cells));
    }
    return worst;
}

/* Lines are judged alone, and pooled by the periods that the plots or machine words could leave. */
static void no_row_or_column_has_more_wall(void **state) {
    (void)state;
    static const int periods[] = {8, 14, 42, 64, 600};
    maze *made = window(-300, -300, 600, 600);
    for (size_t i = 0; i < 4 * COUNT_OF(periods); i++) {
        EXPECT(worst_line(made, i & 1, i & 2 ? MAZE_NORTH : MAZE_WEST, periods[i / 4]) < 4.5);
    }
    maze_free(made);
}

static void count_patterns(maze *made, double shares[16]) {
    int side = maze_rows(made);
    for (int i = 0; i < side * side; i++) {
        shares[maze_walls(made, i % side, i / side)] += 1.0 / (side * side);
    }
    maze_free(made);
}

static void cells_are_like_those_of_a_kruskal_maze(void **state) {
    (void)state;
    double world[16] = {0};
    double kruskal[16] = {0};
    count_patterns(window(7, -900, 400, 400), world);
    count_patterns(make("size=400"), kruskal);
    for (int walls = 0; walls < 16; walls++) {
        EXPECT(fabs(world[walls] - kruskal[walls]) < 0.01);
    }
}

static void refusals_say_what_would_do(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"algo=sidewinder from_row=-1", "from_row", "do: world."},
        {"algo=binary-tree from_row=-1000000000000000", "from_row", "do: world."},
        {"algo=sidewinder from_col=0", "from_col", "do: world."},
        {"algo=world from_col=-1000000000000001", "from_col", "-1000000000000000 to"},
        {"algo=world from_row=-1x", "from_row", "whole number"},
        {"algo=world solve=1", "solve", "algo=world gives a window"},
        {"algo=world braid=5", "braid", "whole maze"},
        {"algo=world shape=hex", "shape", "kruskal"},
        {"algo=world mask=heart", "mask", "kruskal"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, cases[i][1]) == 0 && strstr(error.message, cases[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_windows_agree),
        cmocka_unit_test(the_offsets_are_0_by_default),
        cmocka_unit_test(places_and_seeds_differ),
        cmocka_unit_test(neighbours_are_joined_within_64_cells),
        cmocka_unit_test(loops_are_few_and_long),
        cmocka_unit_test(no_row_or_column_has_more_wall),
        cmocka_unit_test(cells_are_like_those_of_a_kruskal_maze),
        cmocka_unit_test(refusals_say_what_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
