/* A PDF's numbered objects, and the index that ends it. It is written once, from front to back. */
#pragma once

#include "encode/deflate.h"

/* A stream's length follows it as the next object. */
enum {
    OBJECT_CATALOG = 1,
    OBJECT_INFO,
    OBJECT_PAGE_TREE,
    OBJECT_FONT,
    OBJECT_FONT_WIDTHS,
    OBJECT_FONT_DESCRIPTOR,
    OBJECT_FONT_FILE,
    OBJECT_FONT_CHARACTERS = OBJECT_FONT_FILE + 2,
    OBJECT_FIRST_PAGE = OBJECT_FONT_CHARACTERS + 2,
    OBJECTS_PER_PAGE = 3 /* the page, and then its stream */
};

typedef struct {
    Buffer *out;
    const int64_t *out_offset; /* where in the file `out` begins at the moment */
    int64_t *offsets;          /* of each object */
    int32_t object_count;
    Deflater *deflater;
    int32_t stream;
    int64_t stream_offset;
} PdfFile;

size_t pdf_file_scratch_bytes(int32_t most_pages);
PdfFile pdf_file_begin(Buffer *out, const int64_t *out_offset, int32_t most_pages, Arena *scratch);

/* What is written to `out` between these two is the object. */
void pdf_begin_object(PdfFile *file, int32_t number);
void pdf_end_object(PdfFile *file);

/* `entries` go into its dictionary. The stream ends with its last piece, which alone may be empty.
 */
void pdf_begin_stream(PdfFile *file, int32_t number, const char *entries);
void pdf_write_stream(PdfFile *file, const void *bytes, size_t length, bool is_last);

/* In hexadecimal UTF-16, so that no text can be taken for syntax. */
void pdf_write_character(Buffer *out, uint32_t character);

void pdf_file_end(PdfFile *file, const char *title);
