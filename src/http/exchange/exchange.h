/* One request and its reply. All its memory is freed together. */
#pragma once

#include "http/exchange/negotiate.h"
#include "http/exchange/reply.h"
#include "http/work/budget.h"
#include "http/work/task.h"

/* A request header that holds a list, which may come on several lines. */
typedef struct {
    const char *text; /* NULL if it is missing */
    Buffer joined;
} ListHeader;

typedef struct {
    /* What the client sent. */
    const char *method;
    const char *target;
    char *path, *query; /* a copy of the target's parts, to edit at will */
    ListHeader accept, accept_encoding, if_none_match;
    bool is_too_long; /* so the target is cut short */
    uint64_t began;
    bool prefers_length; /* a 304 that does not know its body's length will end the connection */

    unsigned route;       /* its row in the table of routes */
    const Format *format; /* of the maze that was asked for; otherwise NULL */
    Request request;
    Task task;
    char tag[sizeof "W/\"0123456789abcdef\""]; /* empty if the answer is not permanent */
    Match match;
    Reply reply;

    char text[];
} Exchange;

/*
 * NULL if out of memory. A thread keeps one ended exchange in `spare` for the next, since each
 * large allocation makes glibc sweep up its small free blocks, which slows all that follow.
 */
Exchange *exchange_new(const char *target, Exchange **spare);
void exchange_end(Exchange *exchange, Budget *budget, Exchange **spare);

/* For the spare, which may be NULL. */
void exchange_free(Exchange *exchange);

/* Takes note of a request header, whose value must outlive the exchange. False if out of memory. */
bool exchange_read_header(Exchange *exchange, const char *name, const char *value);

/* Of bytes that decide a body, and of the program's version. */
uint64_t digest_of(const void *bytes, size_t length);

/* Sets the entity tag, and how the client's copy matches it. */
void exchange_tag(Exchange *exchange, uint64_t digest, bool is_gzipped);

/* For a body that was made before it was paid for. False if the budget has no room. */
bool exchange_claim_body(Exchange *exchange, Budget *budget);

/* Replaces the reply with a problem, in the form that the client can show. */
void exchange_fail(Exchange *exchange, Status status, const char *detail, const char *parameter);
