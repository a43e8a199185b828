/* Any picture format as pixels, and dice to choose what to ask for. */
#pragma once

#include "base/random.h"
#include "graph.h"
#include "square.h"

extern const char *const picture_formats[3];

typedef struct {
    RandomKey key;
    uint64_t rolls;
} Dice;

static inline int roll(Dice *dice, int from, int to) {
    return from + (int)(random_word(dice->key, dice->rolls++) % (uint64_t)(to - from + 1));
}

/* Of a PDF, the answer page if the query has "&solve". */
Image ask_picture(const char *extension, const char *query, Sizes sizes);

/* The same, for a query in BLUE_AND_RED, and where the maze lies in it. */
View ask_view(const char *extension, const char *query, Sizes sizes);

/* The graph of the solved maze, in the same pixels. */
Graph ask_solved_graph(const char *query, Sizes sizes);

/* The cell at this place on the solution, from 1; or NULL. */
const Node *node_at_step(const Graph *graph, int step);
