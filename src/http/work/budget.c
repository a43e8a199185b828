#include "http/work/budget.h"

#include "base/compiler.h"

static uint64_t reserve(const Budget *budget) {
    return budget->total / 10;
}

uint64_t budget_largest_claim(const Budget *budget) {
    return budget->total - reserve(budget);
}

/*
 * A claim leaves as much again behind, up to the reserve. What is in the reserve never stands in a
 * claim's way, or a steady flow of small answers would keep the largest waiting for ever.
 */
uint64_t budget_tolerance(const Budget *budget, uint64_t bytes) {
    uint64_t needed = bytes + MIN_OF(bytes, reserve(budget));
    return budget->total - MIN_OF(needed, budget_largest_claim(budget));
}

bool budget_claim(Budget *budget, uint64_t bytes) {
    uint64_t tolerance = budget_tolerance(budget, bytes);
    uint64_t used = atomic_load(&budget->used);
    while (used <= tolerance) {
        if (atomic_compare_exchange_weak(&budget->used, &used, used + bytes)) {
            return true;
        }
    }
    return false;
}

void budget_settle(Budget *budget, uint64_t claimed, uint64_t held) {
    atomic_fetch_add(&budget->used, held - claimed);
}

uint64_t budget_shortfall(const Budget *budget) {
    uint64_t wanted = atomic_load(&budget->wanted);
    uint64_t small_answer = reserve(budget) / 4;
    uint64_t tolerance = budget_tolerance(budget, MAX_OF(wanted, small_answer));
    uint64_t used = atomic_load(&budget->used);
    return used > tolerance ? used - tolerance : 0;
}
