/*
 * The memory that scratch space and unsent bodies share. The larger a claim, the more room it must
 * leave behind, so large answers can never shut out small ones. Safe on any thread.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t total;
    _Atomic uint64_t used;
} Budget;

/* The most that one claim can get. */
uint64_t budget_largest_claim(const Budget *budget);

/* Returns false, and takes nothing, if there is no room just now. */
bool budget_claim(Budget *budget, uint64_t bytes);

/* Corrects a claim to what is really held; to 0 when that is freed. */
void budget_settle(Budget *budget, uint64_t claimed, uint64_t held);
