#include "draw/book/check.h"

#include "base/error.h"
#include "draw/legibility.h"

#include <unistr.h>

static bool check_characters(const char *parameter, const char *text, maze_error *error) {
    uint32_t missing = text ? font_first_unprintable(text) : 0;
    if (!missing) {
        return true;
    }
    uint8_t character[8] = {0};
    u8_uctomb(character, missing, sizeof character - 1);
    return refuse(error, parameter,
                  "A PDF's font cannot print \"%s\" (U+%04X) in the %s. It has Latin, Greek, "
                  "Cyrillic and many symbols.",
                  (const char *)character, missing, parameter);
}

static bool check_text(const Puzzle *puzzle, maze_error *error) {
    const Style *style = puzzle->style;
    const size_t longest_caption = MAX_LINE_BYTES * 3 / 4; /* later numbers have more digits */
    return check_characters("title", style->title, error) &&
           check_characters("caption", style->caption, error) &&
           check_characters("labels", style->labels, error) &&
           (strlen(puzzle->caption) <= longest_caption ||
            refuse(error, "caption", "Once it is filled in, a caption may have %zu bytes.",
                   longest_caption));
}

/* Empty if it is too small for a panel. */
static Box find_share(Box area, const char *heading, int32_t per_page) {
    if (MIN_OF(area.width, area.height) < SMALLEST_PANEL) {
        return (Box){0};
    }
    Paragraph paragraph = heading_of(heading, area);
    Box box = share_of(area, &paragraph, per_page, 0);
    return MIN_OF(box.width, box.height) < SMALLEST_PANEL ? (Box){0} : box;
}

static bool refuse_room(const Style *style, bool fits_alone, maze_error *error) {
    if (fits_alone) {
        return refuse(error, "per_page", "This paper is too small for %d mazes. Try per_page=1.",
                      style->per_page);
    }
    if (length_is_true(style->typed.margin)) {
        return refuse(error, "margin", "That margin leaves too little of this paper for a maze.");
    }
    return refuse(error, "paper", "This paper is too small for a maze beside its gutter.");
}

static bool check_sizes(const Puzzle *puzzle, Box box, maze_error *error) {
    const Lengths *typed = &puzzle->style->typed;
    Panel panel = panel_plan(puzzle, box);
    if (length_is_true(typed->cell) && panel.largest_cell < points_of(typed->cell)) {
        return refuse(error, "cell",
                      "With cell=%s this maze is larger than its share of the page, which holds "
                      "cells of %s. Leave cell out to fill it, or choose a larger paper.",
                      length_text(typed->cell).text,
                      length_advice(panel.largest_cell / POINTS_PER_INCH, typed->cell.unit).text);
    }
    if (puzzle->style->binding && book_chooses_walls(puzzle->style) && panel.wall < THINNEST_LINE) {
        return refuse(error, "binding",
                      "A bound book needs lines of 0.75 pt, which would close a maze this fine. "
                      "Choose a smaller maze, a larger paper, or fewer per_page.");
    }
    double thickest = panel_thickest_wall(&panel, puzzle);
    return !length_is_true(typed->wall) || panel.wall <= thickest ||
           refuse(error, "wall",
                  "On this paper, walls thicker than %s would close the maze's passages.",
                  length_advice(thickest / POINTS_PER_INCH, typed->wall.unit).text);
}

bool check_printable(const Puzzle *puzzle, Series series, const char *title, maze_error *error) {
    const Style *style = puzzle->style;
    Sheet sheet = book_narrowest_sheet(style, series);
    Box area = sheet_area(&sheet, 1);
    Box box = find_share(area, title, style->per_page);
    Box lone_box = find_share(area, title, 1);
    Box answer_box =
        style->solution ? find_share(area, puzzle->labels.words[LABEL_ANSWERS], 1) : box;
    if (box.width == 0 || answer_box.width == 0) {
        return refuse_room(style, box.width == 0 && lone_box.width > 0, error);
    }
    /* A true wall is judged against the cell that the page gives it. */
    Style proportions = *style;
    proportions.wall = length_is_true(style->typed.wall) ? 1 : style->wall;
    return check_legibility(puzzle->blueprint, &proportions, ON_PAPER, error) &&
           check_text(puzzle, error) && check_sizes(puzzle, box, error);
}
