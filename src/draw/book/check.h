/* Whether a book can be printed as it was asked for. */
#pragma once

#include "draw/book/book.h"

/* Refuses text that the font lacks, and what the paper has no room for. */
bool check_printable(const Puzzle *puzzle, Series series, const char *title, maze_error *error);
