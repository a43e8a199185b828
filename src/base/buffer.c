#include "base/buffer.h"

#include "base/digits.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 512
};

char *buffer_grow(Buffer *buffer, size_t room) {
    size_t needed = buffer->length + room + 1;
    size_t capacity = MAX_OF(MAX_OF(needed, 2 * buffer->capacity), FIRST_CAPACITY);
    char *data = buffer->failed ? NULL : realloc(buffer->data, capacity);
    if (!data) {
        buffer->failed = true;
        return NULL;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return data + buffer->length;
}

void buffer_number(Buffer *buffer, int64_t number) {
    char *at = buffer_reserve(buffer, MAX_DIGITS);
    if (at) {
        buffer_commit(buffer, put_signed(at, number));
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *at = buffer_reserve(buffer, length);
    if (at) {
        va_start(arguments, format);
        buffer->length += (size_t)vsnprintf(at, length + 1, format, arguments);
        va_end(arguments);
    }
}

#define SPAN(first, last) ((UINT64_C(2) << (last) % 64) - (UINT64_C(1) << (first) % 64))

/* By a bit for each ASCII code, since whether a seed goes on with a digit or a letter is a toss. */
static bool is_unreserved(unsigned char byte) {
    static const uint64_t unreserved[4] = {
        SPAN(',', '.') | SPAN('0', '9'),
        SPAN('A', 'Z') | SPAN('_', '_') | SPAN('a', 'z') | SPAN('~', '~'),
    };
    return unreserved[byte / 64] >> byte % 64 & 1;
}

void buffer_percent_encoded(Buffer *buffer, const char *text) {
    char *at = buffer_reserve(buffer, 3 * strlen(text));
    if (!at) {
        return;
    }
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (is_unreserved(byte)) {
            *at++ = *text;
        } else {
            *at++ = '%';
            *at++ = "0123456789ABCDEF"[byte >> 4];
            *at++ = "0123456789ABCDEF"[byte & 15];
        }
    }
    buffer_commit(buffer, at);
}

const char *buffer_string(Buffer *buffer) {
    char *end = buffer_reserve(buffer, 0);
    if (!end) {
        return NULL;
    }
    *end = '\0';
    return buffer->data;
}

void buffer_release(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
