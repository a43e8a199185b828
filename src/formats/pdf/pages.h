/*
 * A canvas on a PDF's pages. It is not cairo's, which marks every page as holding transparency,
 * and takes many times as long. It ignores alpha, so give it a flattened palette.
 */
#pragma once

#include "base/cancel.h"
#include "formats/pdf/embed.h"

enum {
    PAGES_CHUNK = 32768
};

typedef struct {
    Canvas canvas; /* first, as in Canvas */
    PdfFile file;
    Point size;
    Cancel cancel;
    bool cancelled; /* after which it writes no more */

    int32_t page_count;
    bool is_page_open;
    bool is_stroke;
    double units; /* of the file, in one of the ink's */
    unsigned segments;
    Point at;
    Subset subset;
    size_t length;
    char chunk[PAGES_CHUNK]; /* what waits to be compressed */
} PdfPages;

void pdf_pages_begin(PdfPages *pages, PdfFile file, Point size, Cancel cancel);
void pdf_pages_end(PdfPages *pages, const char *title);
