/* Reading the request headers that choose an answer. Each accepts NULL for a missing header. */
#pragma once

#include "query/format.h"

/* From Accept. Never NULL: a client that takes nothing of ours still gets something. */
const Format *negotiate_format(const char *accept);

/* Whether Accept names application/problem+json, and so wants an error as data in any format. */
bool negotiate_problem_json(const char *accept);

/* From Accept-Encoding. */
bool negotiate_gzip(const char *accept_encoding);

typedef enum {
    MATCH_NONE,
    MATCH_ANY, /* "*": the client has whatever answer there is, if there is one */
    MATCH_TAG
} Match;

/* How If-None-Match covers this weak entity tag. */
Match match_tag(const char *if_none_match, const char *tag);
