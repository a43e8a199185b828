/* The real program as a child process. Anything unexpected fails the current test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include <cmocka.h>

/* A list of strings that ends with NULL. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("no \"%s\" in \"%.600s\"", part, text);                                       \
        }                                                                                          \
    } while (0)

/* Waits for a state that must come. The limit only keeps a broken server from hanging the run. */
#define await(condition)                                                                           \
    for (unsigned attempt = 0; !(condition); attempt++) {                                          \
        if (attempt == 3000) {                                                                     \
            fail_msg("never came true: %s", #condition);                                           \
        }                                                                                          \
        sleep_milliseconds(10);                                                                    \
    }

typedef struct {
    pid_t pid;
    int output, errors; /* files that collect its standard output and standard error */
    unsigned port;
    int exit_status; /* once it has ended */
} Process;

/* Its environment holds no settings but `variables` ("NAME=value"), which may be NULL. */
Process process_spawn(const char *program, const char *const *arguments,
                      const char *const *variables);

/* The same, with this as its standard output. */
Process process_spawn_into(int output, const char *program, const char *const *arguments,
                           const char *const *variables);

/* Waits for it to print its URL. False if it ended instead. */
bool process_await_url(Process *process);

/* Waits for its end, and returns the exit status. */
int process_wait(Process *process);

/* Returns once every thread of it stands still; SIGCONT lets it go on. */
void process_freeze(const Process *process);

/* What it has written so far. The text lasts until the next call. */
const char *process_text(int file);

/* A line of /proc/PID/status, such as "VmRSS", in bytes. */
uint64_t process_memory(const Process *process, const char *field);

/* The server that the client functions talk to. */
extern Process server;

/* On a free port, with these options after that. */
void start_server(const char *const *options);
int start_default_server(void **state);

/* Teardown: it must exit with 0 and without a word, which a sanitizer's finding would spoil. */
int stop_server(void **state);

void sleep_milliseconds(unsigned milliseconds);
