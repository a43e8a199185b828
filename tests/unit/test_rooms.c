/* Rooms and the hub, judged on a graph that is read through the public calls alone. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    HUB = 1 << 30
};

/* The index of the room that holds a place; HUB; or NONE. */
static int room_of(const maze *made, maze_position at) {
    for (uint32_t i = 0; i < maze_room_count(made); i++) {
        maze_room room = maze_room_at(made, i);
        if (at.x >= room.x && at.x < room.x + room.width && at.y >= room.y &&
            at.y < room.y + room.height) {
            return (int)i;
        }
    }
    return maze_in_hub(made, at.x, at.y) ? HUB : NONE;
}

typedef struct {
    int hub_cells, hub_doors;
    int loops; /* with each room as one cell */
} Census;

/* Also checks that all is connected, and that rooms are open within and touch no other. */
static Census take_census(maze *made) {
    Graph graph = graph_read(made);
    int *distances = graph_distances(graph, 0);
    Census census = {0};
    int ordinary_cells = 0;
    int passage_ends = 0;
    for (int node = 0; node < graph.count; node++) {
        EXPECT(distances[node] != NONE);
        int room = room_of(made, graph.nodes[node].at);
        EXPECT(room == NONE || !graph_on_border(graph, node));
        ordinary_cells += room == NONE;
        census.hub_cells += room == HUB;
        for (int side = 0; side < SIDES; side++) {
            int next = graph.nodes[node].next[side];
            bool is_open = graph_has_passage(graph, node, side);
            int other = next == NONE ? NONE : room_of(made, graph.nodes[next].at);
            bool is_within = room != NONE && other != NONE;
            EXPECT(!is_within || (room == other && is_open));
            passage_ends += is_open && !is_within;
            census.hub_doors += is_open && !is_within && room == HUB;
        }
    }
    int cells = ordinary_cells + (int)maze_room_count(made) + (census.hub_cells > 0);
    census.loops = passage_ends / 2 - (cells - 1);
    free(distances);
    graph_free(graph);
    maze_free(made);
    return census;
}

static void with_each_room_as_one_cell_the_maze_is_perfect(void **state) {
    (void)state;
    static const char *const settings[] = {
        "size=5 rooms=3",
        "size=4 rooms=1 room_size=2",
        "w=40 h=5 rooms=99",
        "rooms=8",
        "size=30 rooms=999 room_size=2-100",
        "rooms=8 hub=4",
        "rooms=20 mask=heart size=27 hub=3",
        "rooms=20 mask=ring size=33 room_size=2-4",
        "rooms=4 text=O w=30 h=30",
        "rooms=8 weave=100 size=24",
        "hub=5 weave=100",
        "rooms=30 hub=2 weave=100 wrap=both room_size=2-3",
        "rooms=5 wrap=x w=5 h=20",
        "rooms=1 room_size=18 start=5,5 end=9,9",
        "rooms=8 ends=anywhere",
        "hub=6 ends=center start=9,9",
        NULL,
    };
    int seed = 0;
    FOR_EACH(variant, graph_variants) {
        FOR_EACH(setting, settings) {
            for (int turn = 0; turn < 3; turn++) {
                Census census = take_census(make("%s %s seed=%d", variant, setting, seed++));
                EXPECT(census.loops == 0 && census.hub_doors == (census.hub_cells > 0));
            }
        }
    }
}

static void rooms_have_the_sizes_asked_and_keep_apart(void **state) {
    (void)state;
    unsigned widths = 0;
    uint32_t placed = 0;
    for (int seed = 0; seed < 100; seed++) {
        maze *made = make("rooms=8 seed=%d", seed);
        uint32_t count = maze_room_count(made);
        EXPECT(count <= 8 && maze_room_at(made, count).width == 0);
        placed += count;
        for (uint32_t i = 0; i < count * count; i++) {
            maze_room one = maze_room_at(made, i / count);
            maze_room other = maze_room_at(made, i % count);
            EXPECT(one.height >= 3 && one.height <= 6);
            widths |= 1U << one.width;
            EXPECT(i / count == i % count || one.x > other.x + other.width ||
                   other.x > one.x + one.width || one.y > other.y + other.height ||
                   other.y > one.y + one.height);
        }
        maze_free(made);
    }
    EXPECT(placed > 100 * 8 * 95 / 100);
    EXPECT(widths == (1 << 3 | 1 << 4 | 1 << 5 | 1 << 6));
}

static void rooms_stay_put_for_any_algorithm_ends_or_loops(void **state) {
    (void)state;
    static const char *const options[] = {"algo=puzzle", "algo=prim origin=10,10",
                                          "ends=center", "difficulty=hard",
                                          "braid=100",   "prune=100",
                                          "weave=50",    NULL};
    maze *plain = make("rooms=8");
    FOR_EACH(option, options) {
        maze *made = make("rooms=8 %s", option);
        for (uint32_t i = 0; i <= maze_room_count(plain); i++) {
            maze_room rooms[] = {maze_room_at(plain, i), maze_room_at(made, i)};
            EXPECT(memcmp(&rooms[0], &rooms[1], sizeof *rooms) == 0);
        }
        maze_free(made);
    }
    maze_free(plain);
}

static void an_origin_may_lie_in_a_room(void **state) {
    (void)state;
    EXPECT(take_census(make("algo=prim origin=3,3 size=7 rooms=1 room_size=5")).loops == 0);
    EXPECT(take_census(make("algo=backtracker origin=0,0 shape=circle hub=5")).loops == 0);
}

static void the_hub_has_the_documented_cells(void **state) {
    (void)state;
    static const struct {
        const char *shape;
        int cells[7];
    } cases[] = {
        {"square", {1, 4, 9, 16, 25, 36, 49}},
        {"hex", {1, 4, 7, 14, 19, 30, 37}},
        {"triangle", {2, 6, 6, 16, 16, 24, 24}},
        {"circle", {1, 1, 7, 7, 19, 19, 43}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int across = 1; across <= 7; across++) {
            Census census = take_census(make("shape=%s hub=%d size=21", cases[i].shape, across));
            EXPECT(census.hub_cells == cases[i].cells[across - 1]);
        }
    }
}

/* The largest hub leaves the least maze round it, so it is the one that could cut the grid. */
static void expect_the_advised_hub_to_do(const char *grid, const char *variant) {
    maze_error error = refusal("%s hub=100", grid);
    const char *advice = strstr(error.message, "Use hub=");
    EXPECT(strcmp(error.parameter, "hub") == 0 && (advice || strstr(error.message, "Leave out")));
    int largest = advice ? (int)strtol(advice + strlen("Use hub="), NULL, 10) : 0;
    refusal("%s hub=%d", grid, largest + 1);
    if (largest > 0) {
        maze *made = make("%s %s hub=%d ends=center", grid, variant, largest);
        maze_position start;
        maze_position end;
        EXPECT(maze_get_ends(made, &start, &end) && maze_in_hub(made, end.x, end.y));
        Census census = take_census(made);
        EXPECT(census.loops == 0 && census.hub_doors == 1);
    }
}

static void the_largest_hub_has_one_door_on_every_shape(void **state) {
    (void)state;
    char grid[64];
    const char *const *variant = graph_variants;
    FOR_EACH(shape, shapes) {
        for (int i = 0; i < 14 * 14; i++, variant = variant[1] ? variant + 1 : graph_variants) {
            (void)snprintf(grid, sizeof grid, "shape=%s w=%d h=%d", shape, 2 + i % 14, 1 + i / 14);
            expect_the_advised_hub_to_do(grid, *variant);
        }
    }
    FOR_EACH(shape, lattices) {
        FOR_EACH(outline, outlines) {
            (void)snprintf(grid, sizeof grid, "shape=%s size=27 mask=%s", shape, outline);
            expect_the_advised_hub_to_do(grid, "");
        }
        (void)snprintf(grid, sizeof grid, "shape=%s size=23 mask=010,111,010", shape);
        expect_the_advised_hub_to_do(grid, "");
    }
}

static void loops_open_no_second_door_in_the_hub(void **state) {
    (void)state;
    static const char *const options[] = {"hub=1", "hub=5", "hub=5 algo=puzzle ends=center",
                                          "hub=3 difficulty=hard", NULL};
    FOR_EACH(shape, shapes) {
        FOR_EACH(option, options) {
            Census census = take_census(make("shape=%s %s braid=100", shape, option));
            EXPECT(census.loops > 0 && census.hub_doors == 1);
        }
    }
}

static void refusals_say_what_would_do(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"rooms=1 shape=hex", "rooms", "do: square."},
        {"rooms=1 algo=eller", "rooms", "backtracker"},
        {"rooms=1 algo=world", "rooms", "backtracker"},
        {"rooms=1 w=4 h=50", "rooms", "at least 5"},
        {"rooms=1 room_size=1-4", "room_size", "from 2 to 100"},
        {"rooms=3 text=Emma", "rooms", "No part of this outline"},
        {"rooms=1 size=10 hub=2", "rooms", "w or h of at least 11"},
        {"room_size=4", "room_size", "needs rooms"},
        {"hub=3 algo=division", "hub", "backtracker"},
        {"hub=19", "hub", "Use hub=18"},
        {"hub=1 mask=ring", "hub", "Leave out hub"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        maze_error error = refusal("%s", cases[i][0]);
        EXPECT(strcmp(error.parameter, cases[i][1]) == 0 && strstr(error.message, cases[i][2]));
    }
}

static void ends_anywhere_share_no_room(void **state) {
    (void)state;
    static const char *const settings[] = {"size=8 hub=6", "rooms=2 room_size=8",
                                           "size=8 hub=6 start=4,4", NULL};
    FOR_EACH(setting, settings) {
        for (int seed = 0; seed < 100; seed++) {
            maze *made = make("%s ends=anywhere seed=%d", setting, seed);
            maze_position start;
            maze_position end;
            EXPECT(maze_get_ends(made, &start, &end));
            EXPECT(room_of(made, start) == NONE || room_of(made, start) != room_of(made, end));
            maze_free(made);
        }
    }
}

static void the_only_space_for_a_room_is_found(void **state) {
    (void)state;
    static const char *const settings[] = {
        "w=11 h=5 hub=2", "w=5 h=12 hub=3",
        "w=45 h=30 mask=000000001,000000000,000000000,000000000,000000000,000000000", NULL};
    FOR_EACH(setting, settings) {
        for (int seed = 0; seed < 50; seed++) {
            maze *made = make("%s rooms=1 seed=%d", setting, seed);
            EXPECT(maze_room_count(made) == 1 && take_census(made).loops == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_each_room_as_one_cell_the_maze_is_perfect),
        cmocka_unit_test(rooms_have_the_sizes_asked_and_keep_apart),
        cmocka_unit_test(rooms_stay_put_for_any_algorithm_ends_or_loops),
        cmocka_unit_test(an_origin_may_lie_in_a_room),
        cmocka_unit_test(the_hub_has_the_documented_cells),
        cmocka_unit_test(the_largest_hub_has_one_door_on_every_shape),
        cmocka_unit_test(loops_open_no_second_door_in_the_hub),
        cmocka_unit_test(refusals_say_what_would_do),
        cmocka_unit_test(ends_anywhere_share_no_room),
        cmocka_unit_test(the_only_space_for_a_room_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
