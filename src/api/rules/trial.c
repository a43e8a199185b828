#include "api/rules/trial.h"

#include "base/digits.h"
#include "query/order.h"
#include "query/values/values.h"

#include <stdio.h>

static bool has_same_value(const Parameter *parameter, const Query *one, const Query *other) {
    return parameter_values_equal(parameter, query_field(one, parameter),
                                  query_field(other, parameter));
}

static void leave_out(Query *query, const Parameter *parameter) {
    query_unset(query, parameter);
    if (parameter_id(parameter) == PARAMETER_FORMAT) {
        query->format = &json_format;
    }
}

/* ---- Setting aside ---- */

/* A fault may be blamed on a default, and then a parameter that was given has to go instead. */
static ParameterId find_culprit(const Query *query, const maze_error *fault) {
    const Parameter *blamed = fault->parameter ? parameter_named(fault->parameter) : NULL;
    if (blamed && query->given[parameter_id(blamed)]) {
        return parameter_id(blamed);
    }
    ParameterId id = PARAMETERS_IN_ALL - 1;
    while (id > 0 && !query->given[id]) {
        id--;
    }
    return id;
}

static bool can_return(const Truce *truce, const Query *query, unsigned place, Query *with_it,
                       maze_error *reason) {
    *with_it = *query;
    for (unsigned i = 0; i < truce->count; i++) {
        if (i != place) {
            leave_out(with_it, parameter_at(truce->aside[i]));
        }
    }
    return query_goes_together(with_it, reason);
}

void truce_find(Truce *truce, const Query *query) {
    maze_error fault;
    truce->kept = *query;
    truce->count = 0;
    while (truce->count < PARAMETERS_IN_ALL && !query_goes_together(&truce->kept, &fault)) {
        ParameterId culprit = find_culprit(&truce->kept, &fault);
        leave_out(&truce->kept, parameter_at(culprit));
        truce->aside[truce->count++] = culprit;
    }
    /* One may have clashed only with another that went later. */
    for (unsigned place = 0; truce->count > 1 && place < truce->count;) {
        Query with_it;
        if (can_return(truce, query, place, &with_it, &fault)) {
            truce->kept = with_it;
            truce->aside[place] = truce->aside[--truce->count];
            place = 0;
        } else {
            place++;
        }
    }
}

void truce_explain(const Truce *truce, const Query *query, unsigned place, maze_error *reason) {
    Query with_it;
    (void)can_return(truce, query, place, &with_it, reason);
}

/* ---- Trying values ---- */

const char *listed_value(const Parameter *parameter, unsigned index) {
    bool is_listed = parameter->choice && parameter->kind != &color_kind;
    return is_listed ? parameter->choice(index).name : NULL;
}

bool trial_begin(Trial *trial, const Query *query, const Parameter *parameter, const char *value) {
    maze_error ignored;
    trial->query = *query;
    leave_out(&trial->query, parameter);
    (void)snprintf(trial->text, sizeof trial->text, "%s", value);
    return query_set(&trial->query, parameter, trial->text, &ignored);
}

/* The listed values, or else two that differ, so that one of them is not the default. */
static const char *sample_at(const Parameter *parameter, unsigned index, char digits[MAX_DIGITS]) {
    const ValueKind *kind = parameter->kind;
    if (listed_value(parameter, 0)) {
        return listed_value(parameter, index);
    }
    if (index >= COUNT_OF(kind->samples)) {
        return NULL;
    }
    *put_signed(digits, parameter->least + index) = '\0';
    return kind->samples[index] ? kind->samples[index] : digits;
}

bool trial_next(Trial *trial, const Query *query, const Parameter *parameter, unsigned *turn) {
    Query blank;
    query_begin(&blank, NULL, &json_format);
    query_settle(&blank);
    char digits[MAX_DIGITS];
    for (const char *sample; (sample = sample_at(parameter, *turn, digits));) {
        ++*turn;
        if (trial_begin(trial, query, parameter, sample) &&
            !has_same_value(parameter, &trial->query, &blank)) {
            return true;
        }
    }
    return false;
}

/* ---- Defaults ---- */

bool find_default(Query *out, const Query *query, const Parameter *parameter) {
    Query blank;
    Query settled = *query;
    query_begin(&blank, NULL, &json_format);
    leave_out(&settled, parameter);
    query_settle(&settled);
    *out = settled;
    if (has_same_value(parameter, &settled, &blank)) {
        query_defaults(out, &settled);
    }
    return !parameter->otherwise || !has_same_value(parameter, out, &blank);
}
