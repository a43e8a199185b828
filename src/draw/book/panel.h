/* One maze on a printed page, with its start, its finish and its caption. All in points. */
#pragma once

#include "draw/book/lettering.h"
#include "draw/book/puzzle.h"
#include "draw/scene.h"

/* A box must be this wide and high. */
enum {
    SMALLEST_PANEL = 90
};

typedef struct {
    double largest_cell; /* that the box has room for */
    double cell, wall;
    double label_size;
    Point label_room; /* on each side of the maze */
    Paragraph caption;
} Panel;

/* Whether `cell` and `wall` leave the thickness of lines to the book. */
bool book_chooses_walls(const Style *style);

/* Before the maze is made, so with room for its labels wherever they may fall. */
Panel panel_plan(const Puzzle *puzzle, Box box);

/* Whether its walls are thick enough to print without being thickened. */
bool panel_is_roomy(const Panel *panel, const Puzzle *puzzle);

/* The thickest that leaves its passages open. */
double panel_thickest_wall(const Panel *panel, const Puzzle *puzzle);

/* `scratch` needs room for the maze's scene. */
void panel_draw(Canvas *canvas, Box box, const Puzzle *puzzle, const Maze *model, bool is_answer,
                Arena *scratch);
