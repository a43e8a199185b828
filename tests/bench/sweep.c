/* Looks for what is slow: every kind of request by every route, on grids that nobody tuned for. */
#include "resident.h"
#include "sections.h"
#include "trials.h"

#include "http/work/task.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int width, height;
    int cell; /* few pixels on a large grid, or its pictures would be past the limits */
} Size;

static const Size sizes[] = {{7, 9, 16}, {53, 47, 16}, {3, 2999, 4}, {2999, 3, 4}, {613, 587, 4}};

typedef enum {
    BY_LIBRARY,
    BY_HTTP,
    BY_COMMAND,
    ROUTE_COUNT
} Route;

typedef struct {
    Trial trial;
    double cells, estimated_nanos;
    double bytes, estimated_bytes; /* of memory */
    double nanos[ROUTE_COUNT];     /* 0 where the route has no such request */
} Result;

typedef struct {
    Library library;
    Client client;
    Command command;
    Result results[COUNT_OF(sizes) * MAX_TRIALS];
    size_t count;
} Sweep;

enum {
    LABEL_ROOM = QUERY_ROOM + 32,
    ESTIMATE_ROWS = 20
};

static const char *label(const Trial *trial, char room[LABEL_ROOM]) {
    snprintf(room, LABEL_ROOM, "%s?%s%s", trial->format->extension, trial->query,
             trial->gzip ? " (gzip)" : "");
    return room;
}

static double nanos_per_cell(const Result *result, Route route) {
    return result->nanos[route] / result->cells;
}

static double overrun(const Result *result) {
    return result->nanos[BY_LIBRARY] / result->estimated_nanos;
}

/* ---- Measuring ---- */

/* Adds a result, with its first sample, if the trial can be answered. */
static void admit(Sweep *sweep, const Trial *trial, Size size) {
    Library *library = &sweep->library;
    library->trial = trial;
    workspace_release(&library->workspace);
    double resident = resident_reset_peak();
    double began = nanos_on(CLOCK_THREAD_CPUTIME_ID);
    if (!library_answer(library, 0)) {
        return;
    }
    double nanos = nanos_on(CLOCK_THREAD_CPUTIME_ID) - began;
    double bytes = resident_peak() - resident;
    double cells = maze_measure(&library->workspace.maze).cells;
    /* A circle takes the shorter side, so on a thin grid it is just a tiny maze. */
    if (cells * 20 > size.width * size.height) {
        sweep->results[sweep->count++] = (Result){
            .trial = *trial,
            .cells = cells * library->maze_count,
            .estimated_nanos = library->estimated_nanos,
            .bytes = bytes,
            .estimated_bytes = library->estimated_bytes,
            .nanos[BY_LIBRARY] = nanos,
        };
    }
}

static void sample_route(Result *result, Route route, Step step, void *context) {
    /* Noise matters less in a long sample, and repeating those would take minutes. */
    const double long_nanos = 30e6;
    if (result->nanos[route] < long_nanos) {
        clockid_t clock = route == BY_LIBRARY ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
        keep_best(&result->nanos[route], sample(step, context, clock, sample_seconds(0.001)));
    }
}

static void sample_all(Sweep *sweep, Result *results, size_t count) {
    for (int round = 0; round < round_count(); round++) {
        for (Result *result = results; result < results + count; result++) {
            sweep->library.trial = sweep->client.trial = sweep->command.trial = &result->trial;
            sample_route(result, BY_LIBRARY, library_step, &sweep->library);
            sample_route(result, BY_HTTP, client_step, &sweep->client);
            if (!result->trial.gzip) {
                sample_route(result, BY_COMMAND, command_step, &sweep->command);
            }
        }
    }
}

/* ---- Ranking ---- */

static int descending(double left, double right) {
    return (left < right) - (left > right);
}

static int slowest_first(const void *left, const void *right) {
    return descending(nanos_per_cell(left, BY_LIBRARY), nanos_per_cell(right, BY_LIBRARY));
}

/* Only within a format, or the drawn ones would hide every slow algorithm. */
static bool is_in_worst_tenth(const Result *result, const Result *results, size_t count) {
    for (Route route = 0; route < ROUTE_COUNT; route++) {
        size_t alike = 0;
        size_t slower = 0;
        for (const Result *other = results; other < results + count; other++) {
            if (other->trial.format == result->trial.format) {
                alike++;
                slower += nanos_per_cell(other, route) > nanos_per_cell(result, route);
            }
        }
        if (slower * 10 < alike) {
            return true;
        }
    }
    return false;
}

static void print_ranking(Result *results, size_t count) {
    bool shows_all = *setting("MAZE_BENCH_FILTER") != '\0';
    qsort(results, count, sizeof *results, slowest_first);
    double median = nanos_per_cell(&results[count / 2], BY_LIBRARY);
    printf("%9s %9s %9s %8s %9s  request\n", "library", "HTTP", "command", "/median", "/estimate");
    for (const Result *result = results; result < results + count; result++) {
        if (!shows_all && !is_in_worst_tenth(result, results, count)) {
            continue;
        }
        for (Route route = 0; route < ROUTE_COUNT; route++) {
            if (result->nanos[route] > 0) {
                printf("%9.1f ", nanos_per_cell(result, route));
            } else {
                printf("%9s ", "-");
            }
        }
        char room[LABEL_ROOM];
        printf("%7.1fx %8.2fx  %s\n", nanos_per_cell(result, BY_LIBRARY) / median, overrun(result),
               label(&result->trial, room));
    }
}

static void sweep_size(Sweep *sweep, const Trials *trials, Size size) {
    size_t first = sweep->count;
    for (size_t i = 0; i < trials->count; i++) {
        Trial trial = trials->items[i];
        size_t length = strlen(trial.query);
        snprintf(trial.query + length, QUERY_ROOM - length, "&w=%d&h=%d&cell=%d", size.width,
                 size.height, size.cell);
        char room[LABEL_ROOM];
        if (strstr(label(&trial, room), setting("MAZE_BENCH_FILTER"))) {
            admit(sweep, &trial, size);
        }
    }
    size_t count = sweep->count - first;
    if (count > 0) {
        printf("\n%dx%d, %zu requests: ns a cell, for the worst of each format by each route\n",
               size.width, size.height, count);
        sample_all(sweep, &sweep->results[first], count);
        print_ranking(&sweep->results[first], count);
    }
}

/* ---- Estimates ---- */

/* A request this quick delays nobody, however it was judged. */
static double harmful_overrun(const Result *result) {
    const double harmless_nanos = 200e3;
    return result->nanos[BY_LIBRARY] > harmless_nanos ? overrun(result) : 0;
}

static int most_underestimated_first(const void *left, const void *right) {
    return descending(harmful_overrun(left), harmful_overrun(right));
}

static void print_estimates(Result *results, size_t count) {
    /* Past this margin, a request that the limits let in could run into the backstop. */
    double margin = MAX_COMPUTE_SECONDS * 1e9 / (double)server_limits().max_nanos;
    qsort(results, count, sizeof *results, most_underestimated_first);
    printf("\nThe worst underestimates among requests over 0.2 ms (at most %.2fx)\n", margin);
    printf("%9s %9s %7s  %-6s  request\n", "true ms", "estimate", "ratio", "");
    for (size_t i = 0; i < count && harmful_overrun(&results[i]) > 0; i++) {
        const Result *result = &results[i];
        bool is_met = overrun(result) <= margin;
        if (i < ESTIMATE_ROWS || !is_met) {
            char room[LABEL_ROOM];
            printf("%9.2f %9.2f %6.2fx  %-6s  %s\n", result->nanos[BY_LIBRARY] / 1e6,
                   result->estimated_nanos / 1e6, overrun(result), verdict(is_met),
                   label(&result->trial, room));
        }
    }
}

/* Below this, the code and the font that a request is the first to load would count. */
static double memory_share(const Result *result) {
    const double noticeable_bytes = 2e6;
    return result->bytes > noticeable_bytes ? result->bytes / result->estimated_bytes : 0;
}

static int fullest_first(const void *left, const void *right) {
    return descending(memory_share(left), memory_share(right));
}

static void print_memory(Result *results, size_t count) {
    qsort(results, count, sizeof *results, fullest_first);
    printf("\nThe most memory for their estimates, among requests over 2 MB (at most 1x)\n");
    printf("%9s %9s %7s  %-6s  request\n", "true MB", "estimate", "ratio", "");
    for (size_t i = 0; i < count && memory_share(&results[i]) > 0; i++) {
        const Result *result = &results[i];
        bool is_met = memory_share(result) <= 1;
        if (i < ESTIMATE_ROWS || !is_met) {
            char room[LABEL_ROOM];
            printf("%9.2f %9.2f %6.2fx  %-6s  %s\n", result->bytes / 1e6,
                   result->estimated_bytes / 1e6, memory_share(result), verdict(is_met),
                   label(&result->trial, room));
        }
    }
}

void bench_sweep(const char *program, const char *url) {
    static Trials trials;
    static Sweep sweep;
    sweep.client = client_open(url);
    sweep.command.program = program;

    tune_allocator();
    list_trials(&trials);
    for (size_t i = 0; i < (is_quick() ? 1 : COUNT_OF(sizes)); i++) {
        sweep_size(&sweep, &trials, sizes[i]);
    }
    print_estimates(sweep.results, sweep.count);
    print_memory(sweep.results, sweep.count);
    curl_easy_cleanup(sweep.client.curl);
    workspace_release(&sweep.library.workspace);
}
