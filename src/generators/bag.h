/*
 * Drawing uniformly from a bag of cells that grows and shrinks at every turn.
 *
 * The cells in a large bag are spread over more memory than the CPU's caches hold. So a draw from
 * it ranges over a rounded size, and the turn is skipped if it lands past the end. As the rounded
 * size seldom changes, later draws can be foreseen and their cells fetched early.
 */
#pragma once

#include "base/compiler.h"
#include "base/random.h"

/* Part of the seed format. */
enum {
    LARGE_BAG = 2048,
    BAG_ROUNDING = 64
};

/* A place in a large bag, or now and then one past its end. */
static ALWAYS_INLINE uint32_t large_bag_draw(uint64_t word, uint32_t count) {
    return random_index(word, count | (BAG_ROUNDING - 1));
}

/* The place that will probably be drawn so many turns on. */
static ALWAYS_INLINE uint32_t large_bag_foresee(RandomWords words, unsigned turns, uint32_t count) {
    uint32_t place = large_bag_draw(random_word(words.key, words.drawn + turns - 1), count);
    return MIN_OF(place, count - 1);
}
