/* A response, before libmicrohttpd gets it. A failed allocation sticks until reply_finish(). */
#pragma once

#include "api/answer.h"
#include "http/exchange/status.h"

enum {
    MAX_URL_BYTES = 8192,
    MAX_REPLY_HEADERS = 16,
    CANNED_BYTES = 1024
};

#define URL_TOO_LONG_DETAIL                                                                        \
    "The URL is too long: its path and query may hold 8192 bytes and about 250 parameters."
#define OVERLOADED_DETAIL "The server is too busy for this request. Try again shortly."

typedef struct {
    const char *name;
    const char *value;
    size_t offset; /* in Reply.values, while `value` is NULL */
} Header;

typedef struct {
    Status status;
    Buffer
        body; /* a 304 sends none, but may keep the one that it stands for, to state its length */
    Buffer values; /* of the headers that are not constants */
    size_t header_count;
    Header headers[MAX_REPLY_HEADERS];
} Reply;

/* `value` must outlive the reply. */
void reply_header(Reply *reply, const char *name, const char *value);

/* Begins a header, and returns where to append its value. */
Buffer *reply_open_header(Reply *reply, const char *name);

/* Makes it a 200, with the headers that describe a body of this type. */
void reply_content(Reply *reply, const char *content_type, bool is_gzipped);

/* Gives it a Content-Security-Policy, unless that is NULL. */
void reply_policy(Reply *reply, const char *policy);

/* Replaces the whole reply, in `format` (which may be NULL) if that can show a message. */
void reply_problem(Reply *reply, const Format *format, Status status, const char *detail,
                   const char *parameter);

/* Adds the headers that every reply has, and settles their values. False if memory ran out. */
bool reply_finish(Reply *reply);

void reply_release(Reply *reply);

/* The bytes of body that it has for the client. */
static inline size_t reply_length(const Reply *reply) {
    return reply->status == STATUS_NOT_MODIFIED ? 0 : reply->body.length;
}

/* A whole 414, 431 or 503 response, for when there is no room to build one. It ends at EOF. */
size_t write_canned_response(char text[CANNED_BYTES], Status status, bool has_body);

/* Appends part of a URL as the client sent it, but with only printable ASCII left unescaped. */
void write_printable_url(Buffer *out, const char *url);
