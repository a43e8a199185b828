/* What is prepared once, when the server starts, so that no request has to. */
#pragma once

#include "encode/deflate.h"

typedef struct {
    uint64_t digest; /* of its plain bytes */
    Buffer gzipped;
} PackedAsset;

typedef struct {
    Codebook *svg_codebook;
    PackedAsset *assets; /* in the order of asset_at() */
    unsigned asset_count;
} Pantry;

/* False if out of memory. Either way it must be released. */
bool pantry_stock(Pantry *pantry);
void pantry_release(Pantry *pantry);
