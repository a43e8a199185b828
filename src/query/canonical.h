/* The one URL of an answer: what affects it, in the table's order, with no default spelled out. */
#pragma once

#include "query/query.h"

/* Appends a relative URL in this format, such as maze.json?algo=kruskal&w=3&h=2&seed=42. */
void query_write_url(const Query *query, const Format *format, Buffer *out);
