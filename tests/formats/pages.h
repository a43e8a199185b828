/* A PDF's pages, as qpdf and Poppler read them back. They count from 1. */
#pragma once

#include "image.h"

int count_pages(Bytes pdf);
char *text_of(Bytes pdf, int page);

/* Around the blue on a page, in points. */
Area walls_on(Bytes pdf, int page);

typedef struct {
    double thinnest_line, smallest_type; /* in points */
} Finest;

Finest find_finest(Bytes pdf);

typedef struct {
    double left, top, right, bottom; /* in inches; infinite on a blank page */
} Margins;

/* What stays blank on each page, from the first. */
Margins *margins_of(Bytes pdf, int dots_per_inch);
