/* Pruning, judged against the same maze unpruned. */
#include "graph.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const settings[] = {
    "size=1 ends=none",
    "w=2 h=1 ends=none",
    "w=9 h=1 ends=none",
    "size=13 ends=none",
    "solve=1",
    "solve=1 algo=sidewinder braid=30",
    "solve=1 algo=puzzle mask=heart",
    "solve=1 shape=hex ends=center hub=3",
    "solve=1 shape=triangle ends=longest",
    "solve=1 shape=circle ends=anywhere",
    "solve=1 length=25 wrap=both",
    "solve=1 difficulty=hard rooms=4",
    "rooms=8 ends=none",
    NULL,
};

static bool is_kept(const maze *made, maze_position at) {
    maze_position ends[2];
    bool kept = maze_in_hub(made, at.x, at.y);
    for (int i = 0; i < 2 && maze_get_ends(made, &ends[0], &ends[1]); i++) {
        kept |= ends[i].x == at.x && ends[i].y == at.y;
    }
    for (uint32_t i = 0; i < maze_room_count(made); i++) {
        maze_room room = maze_room_at(made, i);
        kept |= at.x >= room.x && at.x < room.x + room.width && at.y >= room.y &&
                at.y < room.y + room.height;
    }
    return kept;
}

/* The passages of a node that lead to one whose round is at least this. */
static int passages_left(Graph graph, int node, const int *rounds, int round) {
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        count +=
            graph_has_passage(graph, node, side) && rounds[graph.nodes[node].next[side]] >= round;
    }
    return count;
}

/* For each node, the sweep in which it is a tip; INT_MAX if it never is. */
static int *peel(const maze *whole, Graph graph) {
    int *rounds = calloc((size_t)graph.count, sizeof *rounds);
    for (int node = 0; node < graph.count; node++) {
        rounds[node] = INT_MAX;
    }
    for (int round = 0, found = 1; found > 0; round++) {
        found = 0;
        for (int node = 0; node < graph.count; node++) {
            if (rounds[node] == INT_MAX && !is_kept(whole, graph.nodes[node].at) &&
                passages_left(graph, node, rounds, round) == 1) {
                rounds[node] = round;
                found++;
            }
        }
    }
    return rounds;
}

static void expect_share_filled(Graph graph, const int *rounds, const int *stays, int percent) {
    int in_dead_ends = 0;
    int filled = 0;
    int last_filled = -1;
    int first_left = INT_MAX;
    for (int node = 0; node < graph.count; node++) {
        in_dead_ends += rounds[node] != INT_MAX;
        filled += !stays[node];
        last_filled = stays[node] ? last_filled : MAX_OF(last_filled, rounds[node]);
        first_left = stays[node] ? MIN_OF(first_left, rounds[node]) : first_left;
    }
    EXPECT(last_filled <= first_left && last_filled != INT_MAX);
    EXPECT(filled == (MIN_OF(in_dead_ends, graph.count - 1) * percent + 50) / 100);
}

/* The cells that stay keep their walls and distances, and gain a wall towards each filled one. */
static void expect_the_rest_alike(const maze *whole, maze *pruned, Graph graph, const int *stays) {
    bool is_circle = maze_row_length(whole, 0) < graph.width;
    maze_stats counted = {0};
    for (int node = 0; node < graph.count; node++) {
        maze_position at = graph.nodes[node].at;
        int walls = maze_walls(whole, at.x, at.y);
        int own_sides = !is_circle ? SIDES : at.y > 0 ? 3 : 0;
        for (int side = 0; side < own_sides; side++) {
            int next = graph.nodes[node].next[side];
            walls |= (next != NONE && !stays[next]) << side;
        }
        EXPECT(!stays[node] || maze_walls(pruned, at.x, at.y) == walls);
        EXPECT(maze_distance(pruned, at.x, at.y) ==
               (stays[node] ? maze_distance(whole, at.x, at.y) : -1));
        int passages = stays[node] ? passages_left(graph, node, stays, 1) : 0;
        counted.cells += stays[node] != 0;
        counted.dead_ends += passages == 1;
        counted.junctions += passages > 2;
    }
    maze_stats stats = maze_measure(pruned);
    EXPECT(stats.cells == counted.cells && stats.dead_ends == counted.dead_ends &&
           stats.junctions == counted.junctions);
    EXPECT(stats.solution_length == maze_solution_length(whole));
}

static void the_share_nearest_the_tips_is_filled(void **state) {
    (void)state;
    static const int percents[] = {1, 20, 50, 70, 99, 100};
    FOR_EACH(setting, settings) {
        for (int seed = 0; seed < 8; seed++) {
            maze *whole = make("%s seed=%d", setting, seed);
            Graph graph = graph_read(whole);
            int *rounds = peel(whole, graph);
            int *stays = calloc((size_t)graph.count, sizeof *stays);
            for (size_t i = 0; i < COUNT_OF(percents); i++) {
                maze *pruned = make("%s seed=%d prune=%d", setting, seed, percents[i]);
                for (int node = 0; node < graph.count; node++) {
                    maze_position at = graph.nodes[node].at;
                    stays[node] = maze_walls(pruned, at.x, at.y) >= 0;
                }
                expect_share_filled(graph, rounds, stays, percents[i]);
                expect_the_rest_alike(whole, pruned, graph, stays);
                maze_free(pruned);
            }
            free(stays);
            free(rounds);
            graph_free(graph);
            maze_free(whole);
        }
    }
}

static void a_small_share_is_spread_over_the_whole_maze(void **state) {
    (void)state;
    maze *made = make("size=100 prune=10");
    int filled[2] = {0};
    for (int i = 0; i < 100 * 100; i++) {
        filled[i / 5000] += maze_walls(made, i % 100, i / 100) < 0;
    }
    EXPECT(filled[0] > 430 && filled[1] > 430);
    maze_free(made);
}

static void refusals_say_why(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"weave=1", "nothing to cross"},
        {"split=test", "two splits"},
        {"algo=world", "whole maze"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("prune=1 %s", cases[i][0]);
        EXPECT(strcmp(error.parameter, "prune") == 0 && strstr(error.message, cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_share_nearest_the_tips_is_filled),
        cmocka_unit_test(a_small_share_is_spread_over_the_whole_maze),
        cmocka_unit_test(refusals_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
