#include "http/work/budget.h"

enum {
    SMALL_CLAIM = 64 << 10,
    MEDIUM_CLAIM = 1 << 20
};

uint64_t budget_largest_claim(const Budget *budget) {
    return budget->total - budget->total / 10;
}

static uint64_t ceiling_for(const Budget *budget, uint64_t bytes) {
    if (bytes <= SMALL_CLAIM) {
        return budget->total;
    }
    if (bytes <= MEDIUM_CLAIM) {
        return budget->total - budget->total / 20;
    }
    return budget_largest_claim(budget);
}

bool budget_claim(Budget *budget, uint64_t bytes) {
    uint64_t ceiling = ceiling_for(budget, bytes);
    uint64_t used = atomic_load(&budget->used);
    while (used + bytes <= ceiling) {
        if (atomic_compare_exchange_weak(&budget->used, &used, used + bytes)) {
            return true;
        }
    }
    return false;
}

void budget_settle(Budget *budget, uint64_t claimed, uint64_t held) {
    atomic_fetch_add(&budget->used, held - claimed);
}
