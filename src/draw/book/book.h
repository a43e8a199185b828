/* A puzzle book: pages of mazes, and then, if asked for, their answers. All in points. */
#pragma once

#include "draw/book/panel.h"
#include "draw/book/sheet.h"
#include "query/query.h"

typedef struct {
    /* Given. The canvas has pages the size of the style's paper. */
    Canvas *canvas;
    const Style *style;
    Series series;
    const char *title;
    uint8_t *most_per_page; /* room for each answer's, which the survey finds */

    /* Zero at first. */
    int32_t panels_drawn;
    Sheet sheet;
    int64_t page; /* its number */
    Paragraph heading;
    int32_t per_page, place;
} Book;

/* The most that it could have, whatever its mazes. */
int32_t book_most_pages(const Style *style, Series series);

/* The sheet with the widest gutter that the book could need. */
Sheet book_narrowest_sheet(const Style *style, Series series);

/* Every puzzle is surveyed before any is added, since the gutter depends on the key's length. */
void book_survey(Book *book, const Puzzle *puzzle);

/*
 * Draws the next puzzle or, once all have come, the next answer, and ends the page when that is
 * due. `scratch` needs room for the maze's scene.
 */
void book_add(Book *book, const Puzzle *puzzle, const Maze *model, Arena *scratch);
