/* Listing the places of marked bytes, with no branch on a mark. */
#pragma once

#include "base/bits.h"
#include "base/compiler.h"

/* The members of every set of the numbers below n, a byte each, and then those of `rest`. */
#define SETS_1(rest) (rest), (rest) << 8
#define SETS_2(rest) SETS_1(rest), SETS_1((rest) << 8 | 1)
#define SETS_3(rest) SETS_2(rest), SETS_2((rest) << 8 | 2)
#define SETS_4(rest) SETS_3(rest), SETS_3((rest) << 8 | 3)
#define SETS_5(rest) SETS_4(rest), SETS_4((rest) << 8 | 4)
#define SETS_6(rest) SETS_5(rest), SETS_5((rest) << 8 | 5)
#define SETS_7(rest) SETS_6(rest), SETS_6((rest) << 8 | 6)
#define SETS_8(rest) SETS_7(rest), SETS_7((rest) << 8 | 7)

/* Those in [from, end) that have this bit. Reads and writes eight at a time, so a little too far.
 */
static ALWAYS_INLINE size_t list_marked(const uint8_t *marks, unsigned bit, uint32_t from,
                                        uint32_t end, uint32_t *restrict list) {
    typedef uint32_t Eight __attribute__((vector_size(8 * sizeof(uint32_t))));
    static const uint64_t sets[256] = {SETS_8(UINT64_C(0))};
    size_t count = 0;
    Eight first = from + (Eight){0};
    for (size_t place = from; place < end; place += 8, first += 8) {
        unsigned set = bytes_to_bits(load_word(marks + place) >> bit);
        const uint8_t *at = (const uint8_t *)&sets[set];
        Eight places = first + (Eight){at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]};
        memcpy(list + count, &places, sizeof places);
        count += count_bits(set);
    }
    return count;
}
