/* Reading the request headers that choose an answer. Each accepts NULL for a missing header. */
#pragma once

#include "query/format.h"

/* From Accept. Never NULL: a client that names nothing of ours gets SVG or JSON. */
const Format *negotiate_format(const char *accept);

/* From Accept-Encoding. */
bool negotiate_gzip(const char *accept_encoding);

/* Whether If-None-Match covers this quoted entity tag. */
bool client_has_tag(const char *if_none_match, const char *tag);
