/* What a format is given to write. */
#pragma once

#include "draw/style.h"
#include "formats/format.h"
#include "maze/build.h"

/* Maze i of a series has the seed SEED-i. */
typedef struct {
    int32_t count; /* 0 for one maze with the seed itself */
    int64_t first;
} Series;

/* Hears of each finished maze of a series. It may write `out` away and set its length to 0. */
typedef struct {
    bool (*report)(void *context, Buffer *out, int32_t done, int32_t total); /* false stops */
    void *context;
} Progress;

struct RenderJob {
    /* All that a format's estimate() may read. */
    const Blueprint *blueprint;
    const Style *style;
    const char *seed;
    Series series;

    /* Appends the URL of the current maze, alone, in the given format. */
    void (*write_url)(const RenderJob *job, const Format *format, Buffer *out);
    const void *request;

    /* Already built for formats that hold one maze. The others call job_build(). */
    Maze *maze;
    char maze_seed[MAZE_MAX_SEED_BYTES + 1];

    Arena *scratch; /* reserved as estimate() said */
    Buffer *out;
    const Progress *progress; /* or NULL */
};

static inline int32_t job_maze_count(const RenderJob *job) {
    return MAX_OF(job->series.count, 1);
}

/* Makes the job's maze at this index, from 0. */
bool job_build(RenderJob *job, int32_t index, maze_error *error);

bool job_report(const RenderJob *job, int32_t done, int32_t total, maze_error *error);

/* The title, or else a description of the maze written into `room`. */
enum {
    DESCRIPTION_ROOM = 96
};
const char *job_title(const RenderJob *job, char room[DESCRIPTION_ROOM]);

/* An upper bound on the bytes of a URL or a seed, escaped for any format. */
uint64_t job_text_bytes(const RenderJob *job);
