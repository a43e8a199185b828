/* Asks for a URL in process, as the server would. */
#pragma once

#include "api/answer.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    bool ok;
    Buffer body;
    Buffer url; /* canonical */
    maze_error error;
    char parameter[64]; /* a copy of the error's, or "" */
    const Format *format;
    uint64_t body_bound;
} Reply;

/* `url` is like "maze.svg?w=3". Without an extension the fallback is JSON. */
Reply ask(const char *url);
Reply ask_within(const char *url, Limits limits, Cancel cancel);
void reply_release(Reply *reply);

/* Only judges the request, under the server's limits. */
bool is_allowed(const char *url, maze_error *error);
bool is_allowed_within(const char *url, Limits limits, maze_error *error);

void expect_same_bytes(const char *url, const char *other_url);

/* `parameter` may be NULL. */
void expect_refusal(const char *url, const char *parameter, const char *part_of_message);
