#include "timing.h"

#include <stdlib.h>

const char *setting(const char *variable) {
    const char *value = getenv(variable);
    return value ? value : "";
}

bool is_quick(void) {
    return *setting("MAZE_BENCH_QUICK") != '\0';
}

int round_count(void) {
    return is_quick() ? 1 : 3;
}

double sample_seconds(double usual) {
    return is_quick() ? usual / 10 : usual;
}

double nanos_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double sample(Step step, void *context, clockid_t clock, double seconds) {
    double began = nanos_on(clock);
    double elapsed = 0;
    uint32_t done = 0;
    while (elapsed < seconds * 1e9) {
        /* Reading a CPU clock is a system call, so read it ever less often. */
        uint32_t batch_end = done + done / 4 + 1;
        while (done < batch_end) {
            step(context, done++);
        }
        elapsed = nanos_on(clock) - began;
    }
    return elapsed / done;
}

void keep_best(double *best, double nanos) {
    if (*best == 0 || nanos < *best) {
        *best = nanos;
    }
}
