/*
 * The table of formats. A format's traits decide which parameters affect it and so, through its
 * ends, which maze its URL names. That is why the library has this much of it.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    /* What it shows. Each parameter of the style names the traits that it affects. */
    FORMAT_DATA = 1 << 0,
    FORMAT_IMAGE = 1 << 1,
    FORMAT_PAGES = 1 << 2,
    FORMAT_TEXT = 1 << 3,
    FORMAT_TILES = 1 << 4,
    FORMAT_TITLED = 1 << 5,
    FORMAT_ANIMATED = 1 << 6,
    FORMAT_PLAYED = 1 << 7,
    FORMAT_DRAWN = FORMAT_IMAGE | FORMAT_PAGES,

    /* What its bytes are like. */
    FORMAT_BINARY = 1 << 8, /* not for a terminal */
    FORMAT_RASTER = 1 << 9, /* they grow with `cell` */
    FORMAT_STATES_SEED = 1 << 10,
    FORMAT_COMPRESSED = 1 << 11
} FormatTrait;

enum {
    MAX_COUNT = 10000000
};

typedef struct Format Format;
struct Format {
    unsigned index;           /* in the table */
    const char *extension;    /* without the dot; also the value of `format` */
    const char *aliases;      /* other values of `format`, separated by spaces; or NULL */
    const char *media_type;   /* as named in Accept */
    const char *content_type; /* as it is sent */
    unsigned traits;
    int32_t max_count;        /* 0 if it holds one maze */
    const Format *url_format; /* of the URL that it gives for each maze; or NULL */
};

/* Row NAME makes NAME_format, and needs a NAME_writer in src/formats. Earlier rows win ties. */
/* clang-format off */
#define FORMAT_ROWS(ROW) \
    ROW(json, "json", NULL, "application/json", "application/json", \
        .traits = FORMAT_DATA | FORMAT_STATES_SEED, .url_format = &json_format) \
    ROW(svg, "svg", NULL, "image/svg+xml", "image/svg+xml", \
        .traits = FORMAT_IMAGE | FORMAT_TITLED | FORMAT_ANIMATED) \
    ROW(png, "png", NULL, "image/png", "image/png", \
        .traits = FORMAT_IMAGE | FORMAT_BINARY | FORMAT_COMPRESSED | FORMAT_RASTER) \
    ROW(pdf, "pdf", NULL, "application/pdf", "application/pdf", \
        .traits = FORMAT_PAGES | FORMAT_TITLED | FORMAT_BINARY | FORMAT_COMPRESSED | \
                  FORMAT_STATES_SEED, .max_count = 500) \
    ROW(text, "txt", "text", "text/plain", "text/plain; charset=utf-8", \
        .traits = FORMAT_TEXT) \
    ROW(tiled, "tmj", "tiled", "application/x-tiled-tmj", "application/json", \
        .traits = FORMAT_TILES, .url_format = &tiled_format) \
    ROW(ndjson, "ndjson", "jsonl", "application/x-ndjson", "application/x-ndjson", \
        .traits = FORMAT_DATA | FORMAT_STATES_SEED, .max_count = MAX_COUNT, \
        .url_format = &json_format) \
    ROW(npy, "npy", "numpy", "application/x-npy", "application/x-npy", \
        .traits = FORMAT_TILES | FORMAT_BINARY, .max_count = MAX_COUNT) \
    ROW(html, "html", NULL, "text/html", "text/html; charset=utf-8", \
        .traits = FORMAT_IMAGE | FORMAT_TITLED | FORMAT_ANIMATED | FORMAT_PLAYED)

#define FORMAT_DECLARATION(name, ...) extern const Format name##_format;
FORMAT_ROWS(FORMAT_DECLARATION)

#define FORMAT_INDEX(name, ...) FORMAT_INDEX_##name,
enum { FORMAT_ROWS(FORMAT_INDEX) FORMATS_IN_ALL };
/* clang-format on */

/* NULL past the last. */
const Format *format_at(unsigned index);

/* Ignores case. NULL if there is none. */
const Format *format_with_extension(const char *extension);

static inline bool format_is(const Format *format, unsigned any_of_traits) {
    return format->traits & any_of_traits;
}

/* Whether it lays a maze out as characters or tiles, which only plain square cells allow. */
static inline bool format_needs_squares(const Format *format) {
    return format_is(format, FORMAT_TEXT | FORMAT_TILES);
}

static inline bool format_is_compressible(const Format *format) {
    return !format_is(format, FORMAT_COMPRESSED);
}
