/* What a format does with the mazes that it is handed, one after another. */
#pragma once

#include "formats/job.h"

/* What writing takes, judged before any work. The sizes are upper bounds. */
typedef struct {
    uint64_t body_bytes, nanos;            /* for one maze, in all passes */
    uint64_t opening_bytes, opening_nanos; /* once, however many mazes there are */
    uint64_t scratch_bytes;                /* in the job's arena */
    uint64_t library_bytes;                /* that are allocated outside it */
    bool is_too_large; /* why the format refused; a smaller cell or maze would do */
} RenderCost;

/* Only `estimate` and `item` are needed. */
typedef struct {
    /* Refuses what the format cannot do, and otherwise says what it costs. */
    bool (*estimate)(const RenderJob *job, RenderCost *cost, maze_error *error);

    /* How often it goes through the series. */
    unsigned (*passes)(const Style *style);

    /* What begin() takes from the arena lasts. end() is called even after a failure. */
    void (*begin)(RenderJob *job);
    void (*survey)(const RenderJob *job); /* sees the plan of every maze, before any is made */
    bool (*item)(RenderJob *job, maze_error *error);
    void (*end)(RenderJob *job);

    /* For what a browser shows: an error message in the same form. */
    void (*write_message)(Buffer *out, const char *heading, const char *message);

    /* For what a browser could run scripts in: its Content-Security-Policy. */
    const char *policy;
} Writer;

#define WRITER_DECLARATION(name, ...) extern const Writer name##_writer;
FORMAT_ROWS(WRITER_DECLARATION)

const Writer *writer_of(const Format *format);

static inline unsigned writer_passes(const Writer *writer, const Style *style) {
    return writer->passes ? writer->passes(style) : 1;
}

/* For an estimate: refuses to give the order of carving for more cells than this. */
bool check_history_size(const RenderJob *job, uint32_t most_cells, RenderCost *cost,
                        maze_error *error);

/* The PNG that Tiled maps refer to as tiles.png. */
void write_tile_sheet(Buffer *out);
