/* The playground, the reference page and the spec, embedded at build time. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; /* "/", "/docs", "/openapi.yaml", "/openapi.json", "/assets/…" */
    const char *content_type;
    const unsigned char *bytes;
    size_t length;
} Asset;

/* NULL past the last. */
const Asset *asset_at(unsigned index);
