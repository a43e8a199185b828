/* Sets of up to 64 cells held in one word. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline unsigned lowest_bit(uint64_t bits) {
    return (unsigned)__builtin_ctzll(bits);
}

static inline unsigned count_bits(unsigned bits) {
    return (unsigned)__builtin_popcount(bits);
}

/* A word with its lowest `count` bits set; all of them from 64 up. */
static inline uint64_t low_bits(uint32_t count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* Turns the lowest eight bits into eight bytes, each 0 or 1. */
static inline uint64_t bits_to_bytes(uint64_t bits) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t one_bit_each = ((bits & 0xff) * ones) & UINT64_C(0x8040201008040201);
    return ((one_bit_each + 0x7f * ones) >> 7) & ones;
}

static inline uint64_t load_word(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline void store_word(void *bytes, uint64_t word) {
    memcpy(bytes, &word, sizeof word);
}
