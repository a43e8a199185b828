/* The three routes to an answer. Each has a Step whose context is the struct above it. */
#pragma once

#include "timing.h"

#include "api/answer.h"

#include <curl/curl.h>

enum {
    QUERY_ROOM = 192
};

/* What to ask for. A step adds the seed. */
typedef struct {
    const Format *format;
    char query[QUERY_ROOM];
    bool gzip;
} Trial;

/* Reads a query, which must stay in place, under a server's limits. */
bool read_request(Request *request, const Format *format, char *query, maze_error *error);

/* In this process, from the query to the bytes. Release the workspace afterwards. */
typedef struct {
    const Trial *trial;
    Workspace workspace;
    /* Of the last answer. */
    size_t body_bytes;
    double estimated_nanos, estimated_bytes;
    int32_t maze_count;
} Library;

/* Returns false if the trial is refused. The step exits instead. */
bool library_answer(Library *library, uint32_t seed);
void library_step(void *context, uint32_t repetition);

/* One request at a time, on one connection. The body is dropped as it comes, still compressed. */
typedef struct {
    const Trial *trial;
    const char *url;
    CURL *curl;
} Client;

Client client_open(const char *url);
void client_step(void *context, uint32_t repetition);

/* A `mazed generate` for each answer, writing to /dev/null. It has no gzip. */
typedef struct {
    const Trial *trial;
    const char *program;
} Command;

void command_step(void *context, uint32_t repetition);
