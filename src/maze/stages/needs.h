/* What a stage may need of the rest of a spec. Each refusal says what would do. */
#pragma once

#include "maze/blueprint.h"

typedef bool (*ShapeTest)(const Shape *shape);

bool need_algorithm(const Blueprint *blueprint, Wish wish, Trait trait, maze_error *error);
bool need_shape(const Blueprint *blueprint, Wish wish, ShapeTest will_do, maze_error *error);

/* Square cells, and an algorithm that follows their links wherever they lead. */
bool need_square_graph(const Blueprint *blueprint, Wish wish, maze_error *error);

/* Rather than a window of an endless one. */
bool need_whole_maze(const Blueprint *blueprint, Wish wish, maze_error *error);

/* A position that is not set passes both. The first takes a plan, and the second a built grid. */
bool need_on_grid(const Grid *plan, const char *parameter, Position position, maze_error *error);
bool need_unmasked(const Grid *grid, const char *parameter, Position position, maze_error *error);

/* These end a refusal with a list, and return false. A NULL test lists all. */
bool list_generators(unsigned traits, maze_error *error);
bool list_shapes(ShapeTest will_do, maze_error *error);
