/* The sections of the benchmark that are written in C. Each prints its own tables. */
#pragma once

#include <stdbool.h>

void bench_generate(void);
void bench_output(void);

/* `program` is the path of mazed, and `url` the root of a running one. */
void bench_sweep(const char *program, const char *url);

/* The last column of a row that has a target. */
static inline const char *verdict(bool is_met) {
    return is_met ? "met" : "MISSED";
}
