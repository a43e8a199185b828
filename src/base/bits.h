/* Sets of up to 64 cells held in one word. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline unsigned lowest_bit(uint64_t bits) {
    return (unsigned)__builtin_ctzll(bits);
}

static inline unsigned highest_bit(uint64_t bits) {
    return 63 - (unsigned)__builtin_clzll(bits);
}

static inline unsigned count_bits(unsigned bits) {
    return (unsigned)__builtin_popcount(bits);
}

/* A word with its lowest `count` bits set; all of them from 64 up. */
static inline uint64_t low_bits(uint32_t count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* `yes` where `mask` is all ones and `no` where it is zero: for when a branch is a coin toss. */
static inline uint32_t choose(uint32_t mask, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & mask);
}

/* Rounded down. */
static inline uint32_t square_root(uint64_t number) {
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << (63 - __builtin_clzll(number | 1)) / 2; bit; bit >>= 1) {
        root |= (root | bit) * (root | bit) <= number ? bit : 0;
    }
    return (uint32_t)root;
}

/* Every way to fill the lowest two, four or six bytes of a word with 0 or 1, in counting order. */
#define TWO_BYTES(high) (high), (high) + 1, (high) + 0x100, (high) + 0x101
#define FOUR_BYTES(high)                                                                           \
    TWO_BYTES(high), TWO_BYTES((high) + 0x10000), TWO_BYTES((high) + 0x1000000),                   \
        TWO_BYTES((high) + 0x1010000)
#define SIX_BYTES(high)                                                                            \
    FOUR_BYTES(high), FOUR_BYTES((high) + 0x100000000), FOUR_BYTES((high) + 0x10000000000),        \
        FOUR_BYTES((high) + 0x10100000000)

/* Turns the lowest eight bits into eight bytes, each 0 or 1. */
static inline uint64_t bits_to_bytes(uint64_t bits) {
    static const uint64_t bytes[256] = {SIX_BYTES(0), SIX_BYTES(0x1000000000000),
                                        SIX_BYTES(0x100000000000000), SIX_BYTES(0x101000000000000)};
    return bytes[bits & 0xff];
}

/* Gathers the lowest bit of each of eight bytes. */
static inline unsigned bytes_to_bits(uint64_t bytes) {
    return (unsigned)(((bytes & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080)) >>
                      56);
}

static inline uint64_t load_word(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline void store_word(void *bytes, uint64_t word) {
    memcpy(bytes, &word, sizeof word);
}

/* The same bit of each of up to 64 bytes. Reads them eight at a time. */
static inline uint64_t gather_bits(const uint8_t *bytes, uint32_t count, unsigned bit) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < count; i += 8) {
        bits |= (uint64_t)bytes_to_bits(load_word(bytes + i) >> bit) << i;
    }
    return bits & low_bits(count);
}
