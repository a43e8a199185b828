/* The table of formats. */
#pragma once

#include "base/buffer.h"

#include <maze/maze.h>

typedef struct RenderJob RenderJob;

/* One bit each, so that a parameter can say which formats it affects. */
typedef enum {
    FORMAT_JSON = 1 << 0,
    FORMAT_SVG = 1 << 1,
    FORMAT_PNG = 1 << 2,
    FORMAT_PDF = 1 << 3,
    FORMAT_TEXT = 1 << 4,
    FORMAT_TILED = 1 << 5,
    FORMAT_NDJSON = 1 << 6
} FormatBit;

/* What writing a request takes, judged before any work. The sizes are upper bounds. */
typedef struct {
    uint64_t body_bytes;
    uint64_t scratch_bytes; /* in the job's arena */
    uint64_t library_bytes; /* that cairo allocates itself */
    uint64_t nanos;
    bool is_too_large; /* why the format refused; a smaller cell or maze would do */
} RenderCost;

typedef struct {
    FormatBit bit;
    const char *extension;    /* without the dot; also the value of `format` */
    const char *aliases;      /* other values of `format`, separated by spaces; or NULL */
    const char *media_type;   /* as named in Accept */
    const char *content_type; /* the same, with its charset if it needs one */
    bool compressible;
    bool squares_only;
    int32_t max_count; /* 0 if it holds one maze */

    /* Refuses what the format cannot do, and otherwise says what it costs. */
    bool (*estimate)(const RenderJob *job, RenderCost *cost, maze_error *error);
    bool (*write)(RenderJob *job, maze_error *error);

    /* Image formats only: a picture of an error message. */
    void (*write_message)(Buffer *out, const char *heading, const char *message);
} Format;

extern const Format json_format, svg_format, png_format, pdf_format, text_format, tiled_format,
    ndjson_format;

/* In the order that settles ties in Accept. NULL past the last. */
const Format *format_at(unsigned index);

/* Ignores case. NULL if there is none. */
const Format *format_with_extension(const char *extension);

/* The PNG that Tiled maps refer to as tiles.png. */
void write_tile_sheet(Buffer *out);
