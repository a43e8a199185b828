/* The small helpers, each against the slow and obvious way. */
#include "base/arena.h"
#include "base/digits.h"
#include "grid/mesh.h"
#include "recipe.h"

#include <inttypes.h>
#include <stdlib.h>

static void words_are_splitmix64(void **state) {
    (void)state;
    /* The reference generator's first outputs from a state of 0. */
    assert_int_equal(random_word(0, 0), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_word(0, 1), UINT64_C(0x6e789e6aa1b965f4));
    assert_int_equal(random_word(0, 2), UINT64_C(0x06c45d188009454f));
}

static void ranges_run_from_zero_to_just_below_the_bound(void **state) {
    (void)state;
    assert_int_equal(random_below(0, 7), 0);
    assert_int_equal(random_below(UINT32_MAX, 7), 6);
    assert_int_equal(random_index(UINT32_MAX, 7), 0);
    assert_int_equal(random_index(UINT64_MAX, UINT32_MAX), UINT32_MAX - 1);

    uint64_t word = UINT64_MAX / 100000 * 31415 + UINT32_MAX;
    assert_int_equal(random_roll(&word, 10), 3);
    assert_int_equal(random_roll(&word, 100), 14);
    assert_int_equal(random_roll(&word, 100), 15);
}

static void a_rank_leads_back_to_its_number(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 200000; i++) {
        RandomKey key = random_word(1, i / 1000);
        uint32_t number = i % 2 ? i : (uint32_t)random_word(2, i) & RANK_MASK;
        uint32_t rank = random_rank(key, number);
        assert_true(rank <= RANK_MASK);
        assert_int_equal(random_unrank(key, rank), number);
    }
}

static void a_random_side_is_the_nth_of_its_set(void **state) {
    (void)state;
    for (unsigned sides = 1; sides <= ALL_SIDES; sides++) {
        for (uint64_t i = 0; i < 1000; i++) {
            uint64_t word = random_word(sides, i);
            unsigned rest = sides;
            for (uint32_t n = random_below(word, count_bits(sides)); n > 0; n--) {
                rest &= rest - 1;
            }
            Mesh mesh = {.topology = sides < 16 && i % 2 ? LATTICE_4 : LATTICE_6};
            assert_int_equal(random_side(mesh, sides, word), lowest_bit(rest));
        }
    }
}

static void bits_spread_to_bytes_and_back(void **state) {
    (void)state;
    for (unsigned bits = 0; bits < 256; bits++) {
        uint64_t bytes = bits_to_bytes(bits | 0x5500);
        for (unsigned i = 0; i < 8; i++) {
            assert_int_equal(bytes >> (8 * i) & 0xff, bits >> i & 1);
        }
        assert_int_equal(bytes_to_bits(bytes | UINT64_C(0xfe00fe0210fe80fe)), bits);
    }
    assert_int_equal(low_bits(0), 0);
    assert_int_equal(low_bits(63), INT64_MAX);
    assert_int_equal(low_bits(65), UINT64_MAX);
}

static void expect_digits(int64_t number) {
    char written[MAX_DIGITS + 1];
    char expected[40];
    *put_signed(written, number) = '\0';
    snprintf(expected, sizeof expected, "%" PRId64, number);
    assert_string_equal(written, expected);

    *put_hundredths(written, number) = '\0';
    int length = snprintf(expected, sizeof expected, "%s%lld.%02lld", number < 0 ? "-" : "",
                          llabs(number) / 100, llabs(number) % 100);
    for (int place = 0; place < 2 && expected[length - 1] == '0'; place++) {
        length--;
    }
    expected[expected[length - 1] == '.' ? length - 1 : length] = '\0';
    assert_string_equal(written, expected);
}

static void digits_agree_with_printf(void **state) {
    (void)state;
    for (int64_t number = -11000; number <= 11000; number++) {
        expect_digits(number);
    }
    for (int64_t power = 10; power <= INT64_C(10000000000000000); power *= 10) {
        expect_digits(power - 1);
        expect_digits(-power / 10);
        for (uint64_t i = 0; i < 2000; i++) {
            expect_digits((int64_t)(random_word((uint64_t)power, i) % (uint64_t)power));
        }
    }
}

static void an_arena_rewinds_and_remembers_its_peak(void **state) {
    (void)state;
    Arena arena = {0};
    assert_true(arena_reserve(&arena, 1000));
    const uint8_t *kept = arena_take_filled(&arena, 100, 1);
    size_t mark = arena.used;
    const uint8_t *dropped = arena_take_filled(&arena, 300, 2);
    const uint8_t *moving = arena_take_filled(&arena, 600, 3);
    size_t peak = arena.used;

    const uint8_t *moved = arena_rewind_keeping(&arena, mark, moving, 600);
    assert_int_equal((uintptr_t)moved, (uintptr_t)dropped);
    assert_true(moved[0] == 3 && moved[599] == 3 && kept[99] == 1);
    assert_true(arena.used >= mark + 600 && arena.used < peak);
    arena_rewind(&arena, mark);
    assert_int_equal(arena.used, mark);
    assert_int_equal(arena.peak, peak);
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_splitmix64),
        cmocka_unit_test(ranges_run_from_zero_to_just_below_the_bound),
        cmocka_unit_test(a_rank_leads_back_to_its_number),
        cmocka_unit_test(a_random_side_is_the_nth_of_its_set),
        cmocka_unit_test(bits_spread_to_bytes_and_back),
        cmocka_unit_test(digits_agree_with_printf),
        cmocka_unit_test(an_arena_rewinds_and_remembers_its_peak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
