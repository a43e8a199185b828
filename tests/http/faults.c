#include "faults.h"

#include <cJSON.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

static Faults *faults;

static bool fails_now(void) {
    bool fails = atomic_fetch_sub(&faults->countdown, 1) == 1;
    if (fails) {
        errno = ENOMEM;
    }
    return fails;
}

/* The linker's --wrap sends our calls of `name` here. It dictates the reserved names. */
#define FALLIBLE(Result, name, parameters, arguments)                                              \
    Result real_##name parameters __asm__("__real_" #name);                                        \
    Result wrap_##name parameters __asm__("__wrap_" #name);                                        \
    Result wrap_##name parameters {                                                                \
        return fails_now() ? (Result)0 : real_##name arguments;                                    \
    }

FALLIBLE(void *, malloc, (size_t size), (size))
FALLIBLE(void *, calloc, (size_t count, size_t size), (count, size))
FALLIBLE(void *, realloc, (void *memory, size_t size), (memory, size))
FALLIBLE(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
FALLIBLE(struct MHD_Response *, MHD_create_response_from_buffer,
         (size_t size, void *bytes, enum MHD_ResponseMemoryMode mode), (size, bytes, mode))
FALLIBLE(enum MHD_Result, MHD_add_response_header,
         (struct MHD_Response * response, const char *name, const char *value),
         (response, name, value))

int real_clock_gettime(clockid_t clock, struct timespec *now) __asm__("__real_clock_gettime");
int wrap_clock_gettime(clockid_t clock, struct timespec *now) __asm__("__wrap_clock_gettime");
int wrap_clock_gettime(clockid_t clock, struct timespec *now) {
    int result = real_clock_gettime(clock, now);
    now->tv_sec += clock == CLOCK_THREAD_CPUTIME_ID ? faults->cpu_seconds : faults->wall_seconds;
    if (clock == CLOCK_REALTIME && faults->date != 0) {
        now->tv_sec = faults->date;
    }
    faults->cpu_readings += clock == CLOCK_THREAD_CPUTIME_ID;
    return result;
}

__attribute__((constructor)) static void prepare_faults(void) {
    faults = map_faults();
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = wrap_malloc, .free_fn = free});
}
