/* What the pages of a book have in common: size, margins, and how mazes share them. In points. */
#pragma once

#include "draw/book/lettering.h"

enum {
    POINTS_PER_INCH = 72,
    FOOTER_SIZE = 8
};

static inline double points_of(Length length) {
    return length_inches(length) * POINTS_PER_INCH;
}

typedef struct {
    Point size;
    double margin;
    double inner_margin; /* at the spine */
} Sheet;

/* For a book whose last page has that number. */
Sheet sheet_of(const Style *style, int64_t last_page);

/* The page within its margins. Odd pages lie on the right. */
Box sheet_area(const Sheet *sheet, int64_t page);

Paragraph heading_of(const char *words, Box area);

/* The share of one of `per_page` mazes, between the heading and the page's number. */
Box share_of(Box area, const Paragraph *heading, int32_t per_page, int32_t place);
