#include "api/rules/needs.h"

#include "api/rules/trial.h"
#include "query/order.h"

#include <assert.h>

static unsigned count_values(const Parameter *parameter) {
    unsigned count = 0;
    while (listed_value(parameter, count)) {
        count++;
    }
    assert(count > 0 && count < 64);
    return count;
}

/* Whatever other values would leave it idle, since those can be changed too. */
static bool is_of_use(const Parameter *parameter, Query query) {
    Parameter busy = *parameter;
    busy.has_work = NULL;
    query.style.include |= (int32_t)parameter->json_includes;
    if (!parameter_affects(&busy, &query)) {
        return false;
    }
    Trial trial;
    maze_error ignored;
    for (unsigned turn = 0; trial_next(&trial, &query, parameter, &turn);) {
        if (query_goes_together(&trial.query, &ignored)) {
            return true;
        }
    }
    return false;
}

/* Notes the combinations that will do beside `base`. Returns whether there were any. */
static bool try_combinations(const Parameter *parameter, const Query *base,
                             Need needs[NEEDS_IN_ALL]) {
    unsigned counts[NEEDS_IN_ALL];
    unsigned combinations = 1;
    for (unsigned i = 0; i < NEEDS_IN_ALL; i++) {
        counts[i] = count_values(needs[i].parameter);
        combinations *= counts[i];
    }
    for (unsigned combination = 0; combination < combinations; combination++) {
        Trial trials[NEEDS_IN_ALL];
        uint64_t bits[NEEDS_IN_ALL];
        const Query *query = base;
        for (unsigned i = 0, rest = combination; i < NEEDS_IN_ALL; rest /= counts[i++]) {
            const Parameter *varied = needs[i].parameter;
            (void)trial_begin(&trials[i], query, varied, listed_value(varied, rest % counts[i]));
            query = &trials[i].query;
            bits[i] = UINT64_C(1) << rest % counts[i];
        }
        if (is_of_use(parameter, *query)) {
            for (unsigned i = 0; i < NEEDS_IN_ALL; i++) {
                needs[i].values |= bits[i];
                needs[i].is_all = needs[i].values == (UINT64_C(1) << counts[i]) - 1;
            }
        }
    }
    return needs[0].values != 0;
}

void find_needs(const Parameter *parameter, Need needs[NEEDS_IN_ALL]) {
    needs[NEED_ALGO] = (Need){parameter_at(PARAMETER_ALGO), 0, true};
    needs[NEED_SHAPE] = (Need){parameter_at(PARAMETER_SHAPE), 0, true};
    needs[NEED_FORMAT] = (Need){parameter_at(PARAMETER_FORMAT), 0, true};
    for (unsigned i = 0; i < NEEDS_IN_ALL; i++) {
        if (needs[i].parameter == parameter) {
            return;
        }
    }
    Query blank;
    query_begin(&blank, NULL, &json_format);
    bool is_found = try_combinations(parameter, &blank, needs);

    /* Some are of no use alone, as first is without count. */
    for (unsigned other = 0; !is_found && parameter_at(other); other++) {
        Trial with_other;
        unsigned turn = 0;
        is_found = trial_next(&with_other, &blank, parameter_at(other), &turn) &&
                   try_combinations(parameter, &with_other.query, needs);
    }
}

void need_write(const Need *need, Buffer *out) {
    const char *separator = "";
    for (unsigned i = 0; listed_value(need->parameter, i); i++) {
        if (need->values >> i & 1) {
            buffer_text(out, separator);
            buffer_text(out, listed_value(need->parameter, i));
            separator = ", ";
        }
    }
}
