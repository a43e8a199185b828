/*
 * The memory that scratch space and unsent bodies share. The larger a claim, the more room it must
 * leave behind, so large answers cannot shut out small ones. Safe on any thread.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t total;
    _Atomic uint64_t used;
    _Atomic uint64_t wanted; /* a claim that only unsent bodies keep waiting; or 0 */
} Budget;

/* The most that one claim can get. */
uint64_t budget_largest_claim(const Budget *budget);

/* The most that others may hold if a claim of this size is to succeed. */
uint64_t budget_tolerance(const Budget *budget, uint64_t bytes);

/* Returns false, and takes nothing, if there is no room just now. */
bool budget_claim(Budget *budget, uint64_t bytes);

/* Corrects a claim to what is really held; to 0 when that is freed. */
void budget_settle(Budget *budget, uint64_t claimed, uint64_t held);

/* What must be freed for the wanted claim, and for the next small answer, to fit. */
uint64_t budget_shortfall(const Budget *budget);
