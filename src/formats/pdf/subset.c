/* The font is our own built-in file, so its offsets are trusted. All numbers are big-endian. */
#include "formats/pdf/subset.h"

/* Offsets within tables, and flags, from the OpenType specification. */
enum {
    DIRECTORY_HEADER = 12,
    DIRECTORY_ENTRY = 16,
    HEAD_CHECKSUM = 8,
    HEAD_HAS_LONG_OFFSETS = 50,
    HEAD_UNITS_PER_EM = 18,
    HHEA_METRIC_COUNT = 34,
    MAXP_GLYPH_COUNT = 4,
    GLYPH_LEFT = 2,
    GLYPH_HEADER = 10,

    PART_HAS_LONG_ARGUMENTS = 0x01,
    PART_HAS_SCALE = 0x08,
    PART_IS_FOLLOWED = 0x20,
    PART_HAS_TWO_SCALES = 0x40,
    PART_HAS_MATRIX = 0x80
};

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Span;

static uint32_t load(const uint8_t *at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | at[i];
    }
    return number;
}

static void store(Buffer *out, size_t offset, size_t size, size_t number) {
    for (size_t i = size; !out->failed && i-- > 0; number >>= 8) {
        out->data[offset + i] = (char)number;
    }
}

static void append(Buffer *out, size_t size, size_t number) {
    buffer_append(out, "\0\0\0", size);
    store(out, out->length - size, size, number);
}

static Span find_table(const char *tag) {
    const uint8_t *font = font_bytes();
    const uint8_t *entry = font + DIRECTORY_HEADER;
    while (memcmp(entry, tag, 4) != 0) {
        entry += DIRECTORY_ENTRY;
    }
    return (Span){font + load(entry + 8, 4), load(entry + 12, 4)};
}

static Span find_glyph(uint16_t glyph) {
    size_t size = load(find_table("head").bytes + HEAD_HAS_LONG_OFFSETS, 2) ? 4 : 2;
    size_t unit = 4 / size;
    const uint8_t *offsets = find_table("loca").bytes + glyph * size;
    size_t first = load(offsets, size) * unit;
    return (Span){find_table("glyf").bytes + first, load(offsets + size, size) * unit - first};
}

/* ---- Choosing glyphs ---- */

void subset_begin(Subset *subset) {
    /* Code 0 is the font's own glyph 0, the box for a missing character. */
    memset(subset->codes, 0, sizeof subset->codes);
    subset->glyphs[0] = 0;
    subset->characters[0] = 0;
    subset->count = 1;
}

static uint16_t add_glyph(Subset *subset, uint16_t glyph, uint32_t character) {
    if (glyph != 0 && subset->codes[glyph] == 0) {
        subset->glyphs[subset->count] = glyph;
        subset->characters[subset->count] = character;
        subset->codes[glyph] = subset->count++;
    }
    return subset->codes[glyph];
}

uint16_t subset_code(Subset *subset, uint32_t character) {
    return add_glyph(subset, font_glyph(character), character);
}

/* ---- Tables ---- */

static size_t part_length(uint32_t flags) {
    size_t arguments = flags & PART_HAS_LONG_ARGUMENTS ? 4 : 2;
    size_t factors = flags & PART_HAS_MATRIX       ? 4
                     : flags & PART_HAS_TWO_SCALES ? 2
                                                   : (flags & PART_HAS_SCALE) != 0;
    return 4 + arguments + 2 * factors;
}

/* An accented letter names its parts, which join the subset and so are written later. */
static void write_glyphs(Subset *subset, Buffer *out) {
    for (size_t code = 0; code < subset->count; code++) {
        Span glyph = find_glyph(subset->glyphs[code]);
        size_t copy = out->length;
        buffer_append(out, glyph.bytes, glyph.length);
        bool has_parts = glyph.length > 0 && (int16_t)load(glyph.bytes, 2) < 0;
        for (size_t part = GLYPH_HEADER; has_parts;) {
            uint32_t flags = load(glyph.bytes + part, 2);
            uint16_t named = (uint16_t)load(glyph.bytes + part + 2, 2);
            store(out, copy + part + 2, 2, add_glyph(subset, named, 0));
            part += part_length(flags);
            has_parts = flags & PART_IS_FOLLOWED;
        }
    }
}

static void write_offsets(Subset *subset, Buffer *out) {
    size_t offset = 0;
    append(out, 4, offset);
    for (size_t code = 0; code < subset->count; code++) {
        offset += find_glyph(subset->glyphs[code]).length;
        append(out, 4, offset);
    }
}

static void write_metrics(Subset *subset, Buffer *out) {
    uint32_t em = load(find_table("head").bytes + HEAD_UNITS_PER_EM, 2);
    for (size_t code = 0; code < subset->count; code++) {
        Span glyph = find_glyph(subset->glyphs[code]);
        append(out, 2, (size_t)(font_advance(subset->glyphs[code]) * em + 0.5));
        append(out, 2, glyph.length > 0 ? load(glyph.bytes + GLYPH_LEFT, 2) : 0);
    }
}

static uint32_t checksum(const Buffer *out, size_t from) {
    uint32_t sum = 0;
    for (size_t at = from; !out->failed && at < out->length; at += 4) {
        sum += load((const uint8_t *)out->data + at, 4);
    }
    return sum;
}

/* Those that a PDF needs, in the order of their tags. That puts the glyphs before their count. */
static const struct {
    const char *tag;
    void (*write)(Subset *subset, Buffer *out); /* otherwise it is copied */
    size_t count_field;                         /* where it states the number of glyphs; or 0 */
} tables[] = {
    {.tag = "cvt "},
    {.tag = "fpgm"},
    {.tag = "glyf", .write = write_glyphs},
    {.tag = "head"},
    {.tag = "hhea", .count_field = HHEA_METRIC_COUNT},
    {.tag = "hmtx", .write = write_metrics},
    {.tag = "loca", .write = write_offsets},
    {.tag = "maxp", .count_field = MAXP_GLYPH_COUNT},
    {.tag = "prep"},
};

void subset_write(Subset *subset, Buffer *out) {
    /* TrueType 1.0, nine tables, and three numbers that follow from nine. */
    static const uint8_t header[DIRECTORY_HEADER] = {0, 1, 0, 0, 0, 9, 0, 128, 0, 3, 0, 16};
    static const uint8_t zeros[DIRECTORY_ENTRY];
    buffer_append(out, header, sizeof header);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        buffer_text(out, tables[i].tag);
        buffer_append(out, zeros, DIRECTORY_ENTRY - 4);
    }
    size_t head = 0;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        size_t first = out->length;
        if (tables[i].write) {
            tables[i].write(subset, out);
        } else {
            Span table = find_table(tables[i].tag);
            buffer_append(out, table.bytes, table.length);
        }
        if (tables[i].count_field) {
            store(out, first + tables[i].count_field, 2, subset->count);
        }
        if (strcmp(tables[i].tag, "head") == 0) {
            head = first;
            store(out, head + HEAD_CHECKSUM, 4, 0);
            store(out, head + HEAD_HAS_LONG_OFFSETS, 2, true);
        }
        size_t entry = DIRECTORY_HEADER + i * DIRECTORY_ENTRY;
        store(out, entry + 8, 4, first);
        store(out, entry + 12, 4, out->length - first);
        buffer_append(out, zeros, -out->length % 4);
        store(out, entry + 4, 4, checksum(out, first));
    }
    const uint32_t whole_checksum = 0xb1b0afba;
    store(out, head + HEAD_CHECKSUM, 4, whole_checksum - checksum(out, 0));
}
