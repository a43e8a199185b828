/* Writing numbers where printf would take longer than making the maze. Each returns the end. */
#pragma once

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

/* The room that any of these needs. They may scribble past the end that they return. */
enum {
    MAX_DIGITS = 28
};

/* "000" to "999", and a spare so that a read may begin inside the last. */
extern const char digit_triples[1001][4];

static ALWAYS_INLINE char *put_triple(char *at, uint64_t number) {
    return (char *)memcpy(at, digit_triples[number], 4) + 3;
}

static ALWAYS_INLINE char *put_below_thousand(char *at, uint64_t number) {
    /* The sign bits of differences, because a comparison might become a branch. */
    size_t zeros = ((number - 10) >> 63) + ((number - 100) >> 63);
    return (char *)memcpy(at, (const char *)digit_triples + 4 * number + zeros, 4) + 3 - zeros;
}

/* For 1,000 and up. */
char *put_thousands(char *at, uint64_t number);

static ALWAYS_INLINE char *put_unsigned(char *at, uint64_t number) {
    if (LIKELY(number < 1000)) {
        return put_below_thousand(at, number);
    }
    if (number < 1000000) {
        return put_triple(put_below_thousand(at, number / 1000), number % 1000);
    }
    if (number < 1000000000) {
        at = put_triple(put_below_thousand(at, number / 1000000), number / 1000 % 1000);
        return put_triple(at, number % 1000);
    }
    return put_thousands(at, number);
}

static inline char *put_signed(char *at, int64_t number) {
    *at = '-';
    return put_unsigned(at + (number < 0), (uint64_t)(number < 0 ? -number : number));
}

/* A fixed-point number in hundredths, with no trailing zeros. */
static inline char *put_hundredths(char *at, int64_t hundredths) {
    uint64_t size = (uint64_t)(hundredths < 0 ? -hundredths : hundredths);
    uint64_t fraction = size % 100;
    *at = '-';
    at = put_unsigned(at + (hundredths < 0), size / 100);
    put_triple(at, fraction);
    *at = '.';
    size_t shown = (size_t)(fraction != 0) + (digit_triples[fraction][2] != '0');
    return at + shown + (shown > 0);
}

static ALWAYS_INLINE char *put_text(char *at, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(at, text, length) + length;
}
