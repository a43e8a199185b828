/*
 * Counter-based random numbers: each is a function of a key and a counter, and of nothing drawn
 * before it. Everything here is part of the seed format (docs/seeds.md) and must never change.
 */
#pragma once

#include <stdint.h>

typedef uint64_t RandomKey;

/* Each use of a seed has a key of its own, so that asking for one never disturbs another. */
typedef enum {
    STREAM_WALLS,
    STREAM_ORIGIN,
    STREAM_ENDS,
    STREAM_BRAID,
    STREAM_CANDIDATES,
    STREAM_WEAVE,
    STREAM_SEARCH,
    STREAM_ROOMS,
    STREAM_HUB,
    STREAM_PRUNE
} RandomStream;

/* The SplitMix64 output function. A word also serves as the key of a further sequence. */
static inline uint64_t random_word(RandomKey key, uint64_t counter) {
    uint64_t word = key + (counter + 1) * UINT64_C(0x9e3779b97f4a7c15);
    word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
    return word ^ (word >> 31);
}

/*
 * A key's words in order, each made one draw early: after a branch that was a coin toss, the CPU
 * would otherwise have nothing to do but wait for it.
 */
typedef struct {
    RandomKey key;
    uint64_t drawn; /* how many */
    uint64_t next;
} RandomWords;

static inline RandomWords random_words(RandomKey key) {
    return (RandomWords){key, 0, random_word(key, 0)};
}

static inline uint64_t random_draw(RandomWords *words) {
    uint64_t word = words->next;
    words->next = random_word(words->key, ++words->drawn);
    return word;
}

static inline RandomKey random_key(const char *text) {
    RandomKey key = 0;
    for (; *text; text++) {
        key = random_word(key, (unsigned char)*text);
    }
    return key;
}

/* Scales the low half of a word to [0, bound). The bias is at most bound / 2^32. */
static inline uint32_t random_below(uint64_t word, uint32_t bound) {
    return (uint32_t)(((word & UINT32_MAX) * bound) >> 32);
}

/* The same from the whole word, for bounds as large as a grid. */
static inline uint32_t random_index(uint64_t word, uint32_t bound) {
    return (uint32_t)((__extension__(unsigned __int128) word * bound) >> 64);
}

/*
 * Takes the leading digit off a word, read as a fraction in base `faces`. A word serves for many
 * rolls: their bias is at most the product of their faces / 2^64.
 */
static inline uint32_t random_roll(uint64_t *word, uint32_t faces) {
    uint32_t digit = random_index(*word, faces);
    *word *= faces;
    return digit;
}

/*
 * A keyed shuffle of the numbers below 2^31. No two get the same rank, a rank leads back to its
 * number, and 32-bit arithmetic lets the compiler rank eight numbers at once.
 */
#define RANK_MASK UINT32_C(0x7fffffff)

static inline uint32_t random_rank(RandomKey key, uint32_t number) {
    uint32_t rank = ((number + (uint32_t)key) * UINT32_C(0x1e3779b1)) & RANK_MASK;
    rank ^= rank >> 16;
    rank = ((rank + (uint32_t)(key >> 32)) * UINT32_C(0x05ebca6b)) & RANK_MASK;
    rank ^= rank >> 16;
    return (rank * UINT32_C(0x42b2ae35)) & RANK_MASK;
}

/* Undoes random_rank(): each factor here is the inverse of one there. */
static inline uint32_t random_unrank(RandomKey key, uint32_t rank) {
    uint32_t number = (rank * UINT32_C(0x7ed1b41d)) & RANK_MASK;
    number ^= number >> 16;
    number = (number * UINT32_C(0x25cb9243) - (uint32_t)(key >> 32)) & RANK_MASK;
    number ^= number >> 16;
    return (number * UINT32_C(0x0e8b2f51) - (uint32_t)key) & RANK_MASK;
}
