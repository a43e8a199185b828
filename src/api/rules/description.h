/* The body of /parameters: how a query is read, and what each parameter can do beside it. */
#pragma once

#include "base/buffer.h"

/* `query` is raw, without its '?', and in printable ASCII. No fault in it is an error. */
void description_write(const char *query, Buffer *out);
