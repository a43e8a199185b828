/* Advice is tried as a client would follow it: its text replaces those values in the query. */
#pragma once

#include "query/order.h"

typedef struct {
    const Query *asked;
    Query query;
    char text[200];
    const char *subject; /* the parameter that the refusal names */
    uint64_t *effort;    /* that all the drafts for one refusal have taken to judge */
    bool shrinks_grid;
    bool is_unreadable; /* a value is out of its range */
} Advice;

void advice_change(Advice *advice, ParameterId id, const char *format, ...) PRINTF_LIKE(3, 4);

/* With an empty value, which is the default. */
void advice_leave_out(Advice *advice, ParameterId id);

static inline int32_t scaled(int32_t value, int32_t from, int32_t to) {
    return from > 0 ? (int32_t)((int64_t)value * to / from) : 0;
}
