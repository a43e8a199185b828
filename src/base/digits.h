/* Writing numbers where printf would take longer than making the maze. Each returns the end. */
#pragma once

#include "base/bits.h"

/* The room that any of these needs. They may scribble past the end that they return. */
enum {
    MAX_DIGITS = 28
};

/* The eight digits of a number below 10^8, one to a byte, split by halves without a branch. */
static inline uint64_t eight_digits(uint64_t number) {
    uint64_t fours = number / 10000 | (number % 10000) << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007f0000007f);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000f000f000f000f);
    return tens | (twos - 10 * tens) << 8;
}

#define ASCII_ZEROS UINT64_C(0x3030303030303030)

static inline char *put_up_to_eight_digits(char *at, uint64_t number) {
    uint64_t digits = eight_digits(number);
    unsigned leading_zeros = lowest_bit(digits | UINT64_C(1) << 56) / 8;
    store_word(at, (digits + ASCII_ZEROS) >> (8 * leading_zeros));
    return at + 8 - leading_zeros;
}

/* For numbers below 10^16. */
static inline char *put_unsigned(char *at, uint64_t number) {
    const uint64_t eight_places = 100000000;
    if (number < eight_places) {
        return put_up_to_eight_digits(at, number);
    }
    at = put_up_to_eight_digits(at, number / eight_places);
    store_word(at, eight_digits(number % eight_places) + ASCII_ZEROS);
    return at + 8;
}

static inline char *put_signed(char *at, int64_t number) {
    *at = '-';
    return put_unsigned(at + (number < 0), (uint64_t)(number < 0 ? -number : number));
}

/* A fixed-point number in hundredths, with no trailing zeros. */
static inline char *put_hundredths(char *at, int64_t hundredths) {
    uint64_t size = (uint64_t)(hundredths < 0 ? -hundredths : hundredths);
    *at = '-';
    at = put_unsigned(at + (hundredths < 0), size / 100);
    at[0] = '.';
    at[1] = (char)('0' + size / 10 % 10);
    at[2] = (char)('0' + size % 10);
    return at + (size % 100 != 0 ? 2 : 0) + (size % 10 != 0);
}

static inline char *put_text(char *at, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(at, text, length) + length;
}
