#include "formats/pdf/embed.h"

#include <stdio.h>

/* Programs that join PDFs take fonts of one name for the same, so the name follows the glyphs. */
static void name_subset(const Subset *subset, char *name) {
    uint32_t hash = 0;
    for (size_t code = 0; code < subset->count; code++) {
        hash = hash * 65599 + subset->glyphs[code];
    }
    for (; *name != '+'; name++, hash /= 26) {
        *name = (char)('A' + hash % 26);
    }
}

static void write_buffer(PdfFile *file, int32_t number, const char *entries, Buffer *bytes) {
    file->out->failed |= bytes->failed;
    pdf_begin_stream(file, number, entries);
    pdf_write_stream(file, bytes->data, bytes->failed ? 0 : bytes->length, true);
    buffer_release(bytes);
}

static void write_font_file(PdfFile *file, Subset *subset) {
    Buffer font = {0};
    subset_write(subset, &font);
    char entries[40];
    (void)snprintf(entries, sizeof entries, "/Length1 %zu", font.length);
    write_buffer(file, OBJECT_FONT_FILE, entries, &font);
}

/* Lets a reader search and copy the text. */
static void write_characters(PdfFile *file, const Subset *subset) {
    Buffer map = {0};
    buffer_text(&map, "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                      "/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n"
                      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                      "1 begincodespacerange <0000> <FFFF> endcodespacerange\n");
    for (unsigned code = 0; code < subset->count; code++) {
        if (subset->characters[code] != 0) {
            buffer_printf(&map, "1 beginbfchar <%04X> <", code);
            pdf_write_character(&map, subset->characters[code]);
            buffer_text(&map, "> endbfchar\n");
        }
    }
    buffer_text(&map, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    write_buffer(file, OBJECT_FONT_CHARACTERS, "", &map);
}

static void write_widths(PdfFile *file, const Subset *subset, const char *name) {
    pdf_begin_object(file, OBJECT_FONT_WIDTHS);
    buffer_printf(file->out,
                  "<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %d 0 R"
                  "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
                  "/CIDToGIDMap/Identity/W[0[",
                  name, OBJECT_FONT_DESCRIPTOR);
    for (size_t code = 0; code < subset->count; code++) {
        buffer_printf(file->out, "%d\n", (int)(1000 * font_advance(subset->glyphs[code]) + 0.5));
    }
    buffer_text(file->out, "]]>>");
    pdf_end_object(file);
}

void pdf_embed_font(PdfFile *file, Subset *subset) {
    write_font_file(file, subset);
    write_characters(file, subset);
    char name[] = "SUBSET+DejaVuSans";
    name_subset(subset, name);
    write_widths(file, subset, name);

    pdf_begin_object(file, OBJECT_FONT_DESCRIPTOR);
    buffer_printf(file->out,
                  "<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-1021 -463 1794 1233]"
                  "/ItalicAngle 0/Ascent 928/Descent -236/CapHeight 729/StemV 90"
                  "/FontFile2 %d 0 R>>",
                  name, OBJECT_FONT_FILE);
    pdf_end_object(file);

    pdf_begin_object(file, OBJECT_FONT);
    buffer_printf(file->out,
                  "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"
                  "/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
                  name, OBJECT_FONT_WIDTHS, OBJECT_FONT_CHARACTERS);
    pdf_end_object(file);
}
