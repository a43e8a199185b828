#include "peers.h"

#include "child.h"
#include "sections.h"
#include "timing.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    EXIT_LACKS_TASK = 3,
    EXIT_TIMED_OUT = 124, /* from timeout(1) */
    HOPELESS_FACTOR = 3   /* some peers are quadratic, and would need minutes for a large maze */
};

/* NULL past the last. */
static const char *peer_at(unsigned index) {
    static char *list;
    static char *programs[MAX_PEERS + 1];
    if (!list) {
        list = strdup(setting("MAZE_PEERS"));
        unsigned count = 0;
        for (char *word = strtok(list, " "); word; word = strtok(NULL, " ")) {
            if (count == MAX_PEERS) {
                errx(EXIT_FAILURE, "MAZE_PEERS may list up to %d programs", MAX_PEERS);
            }
            programs[count++] = word;
        }
    }
    return programs[index];
}

/* Returns the exit code. The output must fit both a pipe and `room`. */
static int capture(const char *const *arguments, char *output, size_t room) {
    int ends[2];
    if (pipe(ends) != 0) {
        err(EXIT_FAILURE, "pipe");
    }
    int code = run_child(arguments, ends[1]);
    close(ends[1]);
    ssize_t length = read(ends[0], output, room - 1);
    output[length > 0 ? length : 0] = '\0';
    close(ends[0]);
    return code;
}

static double children_cpu_nanos(void) {
    struct rusage usage;
    struct timeval total;
    getrusage(RUSAGE_CHILDREN, &usage);
    timeradd(&usage.ru_utime, &usage.ru_stime, &total);
    return (double)total.tv_sec * 1e9 + (double)total.tv_usec * 1e3;
}

/* 0 if the peer gives no time. */
static double ask_peer(const char *program, const char *task, int side, double seconds) {
    char side_text[16];
    char seconds_text[16];
    snprintf(side_text, sizeof side_text, "%d", side);
    snprintf(seconds_text, sizeof seconds_text, "%g", seconds);
    const char *arguments[] = {"timeout", "10",      program,      task,
                               side_text, side_text, seconds_text, NULL};
    char output[64];
    double cpu_began = children_cpu_nanos();
    double began = nanos_on(CLOCK_MONOTONIC);
    int code = capture(arguments, output, sizeof output);
    double cpu_share = (children_cpu_nanos() - cpu_began) / (nanos_on(CLOCK_MONOTONIC) - began);
    if (code == EXIT_TIMED_OUT) {
        warnx("gave up waiting for %s at %s, %d a side", program, task, side);
    }
    if (code == EXIT_TIMED_OUT || code == EXIT_LACKS_TASK) {
        return 0;
    }
    double nanos = strtod(output, NULL);
    if (code != 0 || nanos <= 0) {
        errx(EXIT_FAILURE, "%s failed at %s, with exit code %d", program, task, code);
    }
    /* Ours is CPU time, so a peer must not pay for waiting on a busy machine either. */
    return cpu_share < 1 ? nanos * cpu_share : nanos;
}

void contest_sample(Contest *contest, int side, double seconds) {
    double nanos[MAX_PEERS] = {0};
    for (unsigned i = 0; peer_at(i); i++) {
        nanos[i] = contest->is_out[i] ? 0 : ask_peer(peer_at(i), contest->task, side, seconds);
        if (nanos[i] > 0) {
            keep_best(&contest->best_nanos, nanos[i]);
            if (contest->best_nanos == nanos[i]) {
                contest->best_name = basename(peer_at(i));
            }
        }
    }
    for (unsigned i = 0; peer_at(i); i++) {
        contest->is_out[i] = nanos[i] == 0 || nanos[i] > HOPELESS_FACTOR * contest->best_nanos;
    }
}

void contest_print_heading(const char *unit) {
    printf("  %-16s %8s %8s %7s\n", "fastest peer", unit, "lead", "target");
}

void contest_print(const Contest *contest, double unit_nanos, double our_nanos, double target) {
    if (contest->best_nanos == 0) {
        printf("  %-16s %8s %8s %6gx  not judged\n", "none", "-", "-", target);
        return;
    }
    double lead = contest->best_nanos / our_nanos;
    printf("  %-16s %8.1f %7.1fx %6gx  %s\n", contest->best_name, contest->best_nanos / unit_nanos,
           lead, target, verdict(lead >= target));
}
