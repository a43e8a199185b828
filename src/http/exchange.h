/* One request and its reply. All its memory is freed together. */
#pragma once

#include "http/reply.h"
#include "http/work/budget.h"
#include "http/work/task.h"

typedef enum {
    ROUTE_UNKNOWN,
    ROUTE_MAZE,
    ROUTE_ALGORITHMS,
    ROUTE_TILES,
    ROUTE_ASSET,
    ROUTE_HEALTH,
    ROUTE_METRICS,
    ROUTE_COUNT
} Route;

typedef struct {
    /* What the client sent. A missing header is NULL. */
    const char *method;
    const char *target;
    char *path, *query; /* a copy of the target's parts, to edit at will */
    const char *accept, *accept_encoding, *if_none_match;
    bool is_too_long; /* so the target is cut short */
    uint64_t began;

    Route route;
    const Format *format; /* of the maze that was asked for; otherwise NULL */
    Request request;
    Task task;
    char tag[sizeof "\"0123456789abcdef\""]; /* empty if the answer is not permanent */
    Reply reply;

    char text[];
} Exchange;

/* NULL if out of memory. */
Exchange *exchange_new(const char *target);
void exchange_free(Exchange *exchange, Budget *budget);

/* Sets the entity tag from bytes that decide the body, and says whether the client has it. */
bool exchange_tag(Exchange *exchange, const Buffer *identity, bool is_gzipped);

/* Replaces the reply with a problem, in the form that the client can show. */
void exchange_fail(Exchange *exchange, unsigned status, const char *detail, const char *parameter);
