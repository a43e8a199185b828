/*
 * A bitmap as rows of characters: 1 for ink and 0 for none, or else . and X as in the book Mazes
 * for Programmers. The clean form joins the rows with commas, and has nothing else.
 */
#pragma once

#include "grid/bitmaps/bitmap.h"

#include <stddef.h>

/* Whether the text holds only the characters of one clean form. */
bool is_clean_rows(const char *text);

/* For such a text. */
bool rows_parse(Bitmap *bitmap, const char *text, maze_error *error);

void rows_read_row(const Bitmap *bitmap, int32_t y, bool *pixels);

/*
 * Turns rows as people type or save them into the clean form, in place. With `by_lines`, only a
 * line's end ends a row, and commas may part its cells as in a spreadsheet's file.
 */
bool rows_tidy(char *text, bool by_lines, maze_error *error);
