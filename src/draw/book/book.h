/* A puzzle book: pages of mazes, and then, if asked for, their answers. All in points. */
#pragma once

#include "draw/book/panel.h"

enum {
    ANSWERS_PER_PAGE = 4
};

typedef struct {
    double width, height, margin;
} Sheet;

Sheet sheet_of(Paper paper);

typedef struct {
    /* Given. The canvas has pages the size of the style's sheet. */
    Canvas *canvas;
    const Style *style;
    const char *title;
    int32_t maze_count;

    /* Zero at first. */
    int32_t panels_drawn, pages_drawn;
    double top; /* below the page's heading */
} Book;

/*
 * Draws the next puzzle or, once all have come, the next answer, and ends the page when that is
 * due. `scratch` needs room for the maze's scene. False if memory ran out.
 */
bool book_add(Book *book, const Puzzle *puzzle, Arena *scratch);
