/* Answers that are made on the spot, unlike a maze. */
#pragma once

#include "http/routes/visit.h"

typedef enum {
    LIVE,    /* may differ each time */
    CONSTANT /* changes only with the program, so clients may keep it and ask whether it did */
} Lifetime;

static inline Buffer *document_body(const Visit *visit) {
    return &visit->exchange->reply.body;
}

/* Completes a reply whose body is written: its caching, compression and share of the budget. */
Handled document_finish(const Visit *visit, const char *content_type, Lifetime lifetime);

/* The whole reply with asset_at(index). */
Handled document_of_asset(const Visit *visit, unsigned index);
