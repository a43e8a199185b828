#include "formats/pdf/file.h"

#include "base/utf8.h"

#include <unistr.h>

static size_t offsets_bytes(int32_t most_pages) {
    return sizeof(int64_t) * (size_t)(OBJECT_FIRST_PAGE + OBJECTS_PER_PAGE * most_pages);
}

size_t pdf_file_scratch_bytes(int32_t most_pages) {
    return offsets_bytes(most_pages) + deflate_scratch_bytes();
}

PdfFile pdf_file_begin(Buffer *out, const int64_t *out_offset, int32_t most_pages, Arena *scratch) {
    /* The last version that cannot hold transparency. High bytes mark the file as binary. */
    buffer_text(out, "%PDF-1.3\n%\xed\xe1\xfa\xe5\n");
    return (PdfFile){.out = out,
                     .out_offset = out_offset,
                     .offsets = arena_take_filled(scratch, offsets_bytes(most_pages), 0),
                     .deflater = deflate_begin(WRAP_ZLIB, scratch)};
}

static int64_t position(const PdfFile *file) {
    return *file->out_offset + (int64_t)file->out->length;
}

void pdf_begin_object(PdfFile *file, int32_t number) {
    file->offsets[number] = position(file);
    file->object_count = MAX_OF(file->object_count, number + 1);
    buffer_printf(file->out, "%d 0 obj\n", number);
}

void pdf_end_object(PdfFile *file) {
    buffer_text(file->out, "\nendobj\n");
}

void pdf_begin_stream(PdfFile *file, int32_t number, const char *entries) {
    pdf_begin_object(file, number);
    buffer_printf(file->out, "<</Filter/FlateDecode/Length %d 0 R%s>>\nstream\n", number + 1,
                  entries);
    file->stream = number;
    file->stream_offset = position(file);
    deflate_restart(file->deflater);
}

void pdf_write_stream(PdfFile *file, const void *bytes, size_t length, bool is_last) {
    deflate_write(file->deflater, bytes, length, is_last, file->out);
    if (is_last) {
        int64_t stream_length = position(file) - file->stream_offset;
        buffer_text(file->out, "\nendstream");
        pdf_end_object(file);
        pdf_begin_object(file, file->stream + 1);
        buffer_number(file->out, stream_length);
        pdf_end_object(file);
    }
}

void pdf_write_character(Buffer *out, uint32_t character) {
    uint16_t units[2];
    int count = u16_uctomb(units, character, COUNT_OF(units));
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%04X", units[i]);
    }
}

/* It has no date, so that the same URL gives the same bytes. */
static void write_info(PdfFile *file, const char *title) {
    pdf_begin_object(file, OBJECT_INFO);
    buffer_text(file->out, "<</Creator(mazed)/Producer(mazed)/Title<FEFF");
    while (*title != '\0') {
        pdf_write_character(file->out, utf8_take(&title));
    }
    buffer_text(file->out, ">>>");
    pdf_end_object(file);
}

void pdf_file_end(PdfFile *file, const char *title) {
    Buffer *out = file->out;
    write_info(file, title);
    pdf_begin_object(file, OBJECT_CATALOG);
    buffer_printf(out, "<</Type/Catalog/Pages %d 0 R>>", OBJECT_PAGE_TREE);
    pdf_end_object(file);

    int64_t index = position(file);
    buffer_printf(out, "xref\n0 %d\n0000000000 65535 f \n", file->object_count);
    for (int32_t number = 1; number < file->object_count; number++) {
        buffer_printf(out, "%010lld 00000 n \n", (long long)file->offsets[number]);
    }
    buffer_printf(out, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%lld\n%%%%EOF\n",
                  file->object_count, OBJECT_CATALOG, OBJECT_INFO, (long long)index);
}
