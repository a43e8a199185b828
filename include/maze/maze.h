/*
 * libmaze: mazes that follow from a seed.
 *
 * Pass a URL to maze_generate_url(), or a maze_spec to maze_generate(), and read the walls. Equal
 * parameters give equal walls, ends and solution on every machine and in every later release.
 *
 * The library does no I/O and has no global state. Any number of threads may read one maze, or
 * work on different mazes, at once.
 */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MAZE_API __attribute__((visibility("default")))

/* ---- Describing a maze ---- */

#define MAZE_MAX_SIDE 10000
#define MAZE_MAX_SEED_BYTES 128
#define MAZE_MAX_FROM_ROW INT64_C(1000000000000000)

/* Leaves a number in a maze_spec, or the x of a position, to its default. */
#define MAZE_UNSET (-1)

/* Counted from 0 at the top left. On a circle, y is the ring and x runs clockwise from the top. */
typedef struct maze_position {
    int32_t x, y;
} maze_position;

/* The two sides that a binary tree's cells may open. */
typedef enum maze_bias {
    MAZE_BIAS_DEFAULT, /* northeast */
    MAZE_BIAS_NE,
    MAZE_BIAS_NW,
    MAZE_BIAS_SE,
    MAZE_BIAS_SW
} maze_bias;

/* The cell that a growing tree extends. 0 to 100 is the percent of newest; the rest are random. */
enum {
    MAZE_PICK_RANDOM = 0,
    MAZE_PICK_NEWEST = 100,
    MAZE_PICK_OLDEST,
    MAZE_PICK_MIDDLE
};

typedef enum maze_difficulty {
    MAZE_DIFFICULTY_ANY,
    MAZE_DIFFICULTY_EASY,
    MAZE_DIFFICULTY_MEDIUM,
    MAZE_DIFFICULTY_HARD
} maze_difficulty;

typedef enum maze_ends {
    MAZE_ENDS_DEFAULT, /* corners for a puzzle, start, end, solve or difficulty; otherwise none */
    MAZE_ENDS_NONE,
    MAZE_ENDS_CORNERS, /* top left to bottom right */
    MAZE_ENDS_SIDES,   /* west to east */
    MAZE_ENDS_CENTER,  /* the top border to the middle */
    MAZE_ENDS_LONGEST, /* the two border cells furthest apart, before braiding */
    MAZE_ENDS_RANDOM,  /* two border cells, from the seed */
    MAZE_ENDS_TIPS,    /* the topmost border cell to the lowest */
    MAZE_ENDS_ANYWHERE /* any two cells, from the seed */
} maze_ends;

/*
 * Start from maze_default_spec(). Each field means what the URL parameter of its name means.
 * Strings are read only during the call that takes the spec.
 */
typedef struct maze_spec {
    const char *algorithm; /* one of maze_algorithm_name(); "kruskal" */
    const char *shape;     /* "square" (the default), "hex", "triangle" or "circle" */
    int32_t width, height; /* 1 to MAZE_MAX_SIDE; 20 */
    const char *seed;      /* up to MAZE_MAX_SEED_BYTES, compared byte for byte; "0" */
    const char *mask;      /* an outline such as "heart", a bitmap such as "010,111", or NULL */

    maze_bias bias;       /* binary-tree only */
    int32_t pick;         /* growing-tree only; unset means 50 */
    maze_position origin; /* backtracker, prim, hunt-and-kill and growing-tree only */
    int64_t from_row;     /* if set, the rows of an endless maze that begin here */

    int32_t braid; /* the percent of dead ends to remove by opening loops; 0 */
    maze_difficulty difficulty;

    maze_ends ends;
    maze_position start, end; /* each, if set, overrides its half of `ends` */
    bool open;                /* cut the outer wall at ends on the border; true */
    bool solve;               /* find the solution and the distances; false */
} maze_spec;

MAZE_API maze_spec maze_default_spec(void);

/* The names of the algorithms, from index 0. NULL past the last. */
MAZE_API const char *maze_algorithm_name(unsigned index);

/* ---- Making it ---- */

typedef enum maze_status {
    MAZE_OK,
    MAZE_INVALID,   /* the spec asks for something impossible */
    MAZE_NO_MEMORY, /* an allocation failed */
    MAZE_CANCELLED  /* the maze_cancel callback said to stop */
} maze_status;

typedef struct maze_error {
    maze_status status;
    const char *parameter; /* the URL name of the field at fault (static), or NULL */
    char message[480];     /* says what is wrong and what is allowed */
} maze_error;

/* Holds one maze at a time, and keeps its memory for the next. */
typedef struct maze maze;

/* Returns NULL if out of memory. Release with maze_free(), which accepts NULL. */
MAZE_API maze *maze_new(void);
MAZE_API void maze_free(maze *self);

/*
 * maze_generate() stops if `cancel(context)` returns true. It asks before it carves each maze or
 * candidate, and every few milliseconds during a random walk.
 */
typedef bool (*maze_cancel)(void *context);
MAZE_API void maze_set_cancel(maze *self, maze_cancel cancel, void *context);

/*
 * Replaces the maze in `self`, with at most one allocation. On failure it fills in `error` and
 * returns false, and `self` reads as a maze with no rows.
 */
MAZE_API bool maze_generate(maze *self, const maze_spec *spec, maze_error *error);

/*
 * The same for the maze that a URL names, whole or as its query alone: "algo=prim&size=30&seed=7".
 * This takes every parameter of the service, also those that a maze_spec lacks. Without a seed it
 * uses "0". With `count`, `index` chooses a maze of the series, from 0; otherwise it must be 0.
 * It also allocates a copy of the URL while it runs. With `unique` it makes every earlier maze too,
 * but keeps its place, in 16 bytes for each of `count`, so that rising indexes cost one maze each.
 */
MAZE_API bool maze_generate_url(maze *self, const char *url, uint32_t index, maze_error *error);

/* ---- Reading it ---- */

/* The bits of maze_walls() on squares and triangles. A triangle lacks north or south. */
enum {
    MAZE_NORTH = 1,
    MAZE_EAST = 2,
    MAZE_SOUTH = 4,
    MAZE_WEST = 8
};

enum {
    MAZE_HEX_NORTHEAST = 1,
    MAZE_HEX_EAST = 2,
    MAZE_HEX_SOUTHEAST = 4,
    MAZE_HEX_SOUTHWEST = 8,
    MAZE_HEX_WEST = 16,
    MAZE_HEX_NORTHWEST = 32
};

enum {
    MAZE_CIRCLE_INWARD = 1,
    MAZE_CIRCLE_CLOCKWISE = 2,
    MAZE_CIRCLE_COUNTERCLOCKWISE = 4,
    MAZE_CIRCLE_OUTWARD = 8 /* on the outermost ring only */
};

/* The number of rows (rings), and of positions in row y; 0 if there is no such row. */
MAZE_API int32_t maze_rows(const maze *self);
MAZE_API int32_t maze_row_length(const maze *self, int32_t y);

/* The sum of the walls that stand around a cell, or -1 if it is masked, pruned or off the grid. */
MAZE_API int maze_walls(const maze *self, int32_t x, int32_t y);

/* The way that the upper passage runs, where `weave` has put another under a cell. */
typedef enum maze_crossing {
    MAZE_NO_CROSSING,
    MAZE_CROSSING_EAST_WEST,
    MAZE_CROSSING_NORTH_SOUTH
} maze_crossing;

/*
 * A crossing's walls are those of its upper passage. The lower one joins the cells on either side
 * directly: they have no wall towards the crossing, and are one step apart.
 */
MAZE_API maze_crossing maze_crossing_at(const maze *self, int32_t x, int32_t y);

/* The directions in which `wrap` has joined the two edges. */
typedef enum maze_wrap {
    MAZE_WRAP_NONE,
    MAZE_WRAP_X, /* east of the last column lies the first */
    MAZE_WRAP_Y, /* south of the last row lies the first */
    MAZE_WRAP_BOTH
} maze_wrap;

MAZE_API maze_wrap maze_get_wrap(const maze *self);

/* A rectangle of cells, from its top left. */
typedef struct maze_room {
    int32_t x, y, width, height;
} maze_room;

/* Those of `rooms`, from index 0. Past the last, all four numbers are 0. */
MAZE_API uint32_t maze_room_count(const maze *self);
MAZE_API maze_room maze_room_at(const maze *self, uint32_t index);

/* Whether a cell is part of the `hub`. */
MAZE_API bool maze_in_hub(const maze *self, int32_t x, int32_t y);

/* Stores the ends and returns true, if the maze has any. */
MAZE_API bool maze_get_ends(const maze *self, maze_position *start, maze_position *end);

/* The number of cells on the shortest path, both ends included; 0 without `solve`. */
MAZE_API uint32_t maze_solution_length(const maze *self);

/* A cell of that path, from 0 at the start. Both coordinates are -1 past its end. */
MAZE_API maze_position maze_solution_step(const maze *self, uint32_t step);

/* Steps from the start to a cell; -1 without `solve`, or where there is no cell. */
MAZE_API int32_t maze_distance(const maze *self, int32_t x, int32_t y);

/* One step in the making of a maze, on the wall between two neighbouring cells. */
typedef struct maze_step {
    maze_position from, to;
    bool builds; /* it adds that wall, as division does. Every other algorithm opens it. */
} maze_step;

/*
 * With `include=carving` in its URL, a maze keeps the order in which the textbook algorithm makes
 * it. Stores the step at this index, from 0, and returns true if there is one.
 */
MAZE_API bool maze_carving_step(const maze *self, uint32_t index, maze_step *step);

typedef struct maze_stats {
    uint32_t cells;
    uint32_t dead_ends;       /* cells with one passage to another cell */
    uint32_t junctions;       /* cells with three or more */
    uint32_t solution_length; /* 0 without `solve` */
    uint32_t difficulty;      /* the score that maze_difficulty ranks by; 0 without `solve` */
} maze_stats;

/* Uses the maze's scratch memory, so no other thread may call it on the same maze meanwhile. */
MAZE_API maze_stats maze_measure(maze *self);

/* How good a puzzle a maze is, by a model of a solver. docs/algorithms.md has the definitions. */
typedef struct maze_puzzle_stats {
    uint32_t decisions; /* wrong turns off the solution that are at least 10 cells deep */
    double wasted;      /* the share of all cells that the solver enters off the solution */
    double spread;      /* the share of the maze's 4 by 4 zones that the solution visits */
} maze_puzzle_stats;

/*
 * Fills in `stats` and returns true, if the maze is solved and has no loops. It uses the maze's
 * scratch memory, as maze_measure() does.
 */
MAZE_API bool maze_measure_puzzle(maze *self, maze_puzzle_stats *stats);

#ifdef __cplusplus
}
#endif

#endif
