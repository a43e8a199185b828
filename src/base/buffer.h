/* Output bytes. A failure sticks and later writes do nothing, so check once, at the end. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *data; /* from malloc; whoever takes it frees it */
    size_t length, capacity;
    bool failed;
} Buffer;

char *buffer_grow(Buffer *buffer, size_t room);

/* Where to write up to `room` bytes, to be followed by buffer_commit(). NULL on failure. */
static inline char *buffer_reserve(Buffer *buffer, size_t room) {
    if (LIKELY(room < buffer->capacity - buffer->length && !buffer->failed)) {
        return buffer->data + buffer->length;
    }
    return buffer_grow(buffer, room);
}

static inline void buffer_commit(Buffer *buffer, const char *end) {
    buffer->length = (size_t)(end - buffer->data);
}

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    char *at = buffer_reserve(buffer, length);
    if (at) {
        memcpy(at, bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_number(Buffer *buffer, int64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends text with all but letters, digits and -._~, percent-encoded. */
void buffer_percent_encoded(Buffer *buffer, const char *text);

/* The contents with a NUL after them, or NULL on failure. */
const char *buffer_string(Buffer *buffer);

void buffer_release(Buffer *buffer);
