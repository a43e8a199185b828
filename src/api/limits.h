/* What a query costs, and whether that is allowed. Judged from the query alone. */
#pragma once

#include "query/order.h"

/* 0 means no limit. */
typedef struct {
    uint64_t max_cells;        /* in one maze */
    uint64_t max_series_cells; /* in all its mazes together */
    uint64_t max_kinds;        /* of maze in a series, each of which takes time to judge */
    uint64_t max_body_bytes;
    uint64_t max_nanos;
    uint64_t max_memory_bytes;
} Limits;

/* What a server allows by default, with no limit on memory, and what the command allows. */
Limits server_limits(void);
Limits command_limits(void);

/* The sizes are upper bounds. */
typedef struct {
    uint64_t cells;                    /* in all its mazes, before any mask */
    uint64_t nanos;                    /* roughly how long answering takes */
    uint64_t body_bytes;               /* before compression */
    uint64_t most_cells;               /* in one of them */
    uint64_t maze_bytes, writer_bytes; /* in the two arenas */
    uint64_t library_bytes;            /* that the writer's libraries allocate */
    uint64_t mask_effort; /* of judging a bitmap, in plain mazes; set even if it is refused */
    bool may_lack_room;   /* as a blueprint says of any of them */
} Estimate;

/* The most memory that answering holds at once. */
uint64_t estimate_memory_bytes(const Estimate *estimate, bool is_gzipped);

/* That holds only after this. glibc would otherwise learn to copy and keep blocks up to 32 MiB. */
void tune_allocator(void);

typedef enum {
    VERDICT_FITS,
    VERDICT_TOO_LARGE,
    VERDICT_INVALID
} Verdict;

/* Drafts the query's first maze, and estimates the whole. Unless it fits, `error` says why. */
Verdict weigh(const Query *query, const Limits *limits, Order *first, Estimate *estimate,
              maze_error *error);
