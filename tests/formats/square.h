/* A square maze as its JSON tells it, and the pictures that follow from that alone. */
#pragma once

#include "image.h"

enum {
    MASKED = -1
};

typedef struct {
    int x, y;
} Spot;

typedef struct {
    int width, height;
    int *walls;
    bool *is_filled, *is_in_room;
    bool has_ends;
    Spot start, end;
    Spot *solution;
    int solution_length;
} Square;

Square ask_square(const char *query);

/* MASKED outside the grid too. */
int square_walls(const Square *square, int x, int y);

/* Whether the top left corner of a cell lies inside a room. */
bool square_lacks_post(const Square *square, int x, int y);

typedef struct {
    int cell, wall, margin;
} Sizes;

static inline const char *sized(const char *query, Sizes sizes) {
    return printed("%s&cell=%d&wall=%d&margin=%d", query, sizes.cell, sizes.wall, sizes.margin);
}

/* The walls in `ink` on `paper`, with a post at each corner of each cell. */
Image paint_walls(const Square *square, Sizes sizes, uint32_t ink, uint32_t paper);

/* A pixel for each tile of a game map: solid `wall`, with cells and doors cut out as `floor`. */
Image paint_tiles(const Square *square, int span, uint32_t wall, uint32_t floor);

/* Queries for square mazes that between them take every path through a renderer. */
extern const char *const square_mazes[];
