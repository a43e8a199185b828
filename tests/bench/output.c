/* Writing finished mazes in each format, a whole puzzle book and a whole data set. */
#include "peers.h"
#include "routes.h"
#include "sections.h"

#include "formats/writer.h"
#include "maze/build.h"
#include "query/canonical.h"

#include <cjson/cJSON.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 30,
    /* A branch predictor would learn one maze by heart. */
    MAZE_COUNT = 256
};

typedef struct {
    const char *name; /* also the peers' task */
    const Format *format;
    const char *query;
    double lead;      /* over the fastest peer; JSON's is over a cJSON tree */
    size_t max_bytes; /* 0 if it has no target */
} Output;

static const Output outputs[] = {
    {"svg", &svg_format, "", 50, 3600},
    {"json", &json_format, "", 40, 2700},
    {"png", &png_format, "", 20, 1500},
    {"text", &text_format, "style=narrow", 3, 0},
};

typedef struct {
    char query[64];
    Request request;
    Maze maze;
    RenderJob job;
    int walls[SIDE][SIDE];
} Exhibit;

typedef struct {
    Exhibit exhibits[MAZE_COUNT];
    Arena scratch;
    Buffer out;
    size_t most_bytes;
} Gallery;

static void prepare(Gallery *gallery, Exhibit *exhibit, const Output *output) {
    snprintf(exhibit->query, sizeof exhibit->query, "algo=kruskal&size=%d&%s", SIDE, output->query);
    maze_error error;
    if (!read_request(&exhibit->request, output->format, exhibit->query, &error)) {
        errx(EXIT_FAILURE, "%s: %s", output->name, error.message);
    }
    const Order *order = &exhibit->request.first;
    Buffer url = {0}; /* lasts as long as the program */
    query_write_url(&order->query, output->format, &url);
    exhibit->job = (RenderJob){.maze = &exhibit->maze,
                               .url = buffer_string(&url),
                               .scratch = &gallery->scratch,
                               .out = &gallery->out};
    job_take_order(&exhibit->job, order);
    if (!maze_build(&exhibit->maze, &order->blueprint, order->query.spec.seed, &error)) {
        errx(EXIT_FAILURE, "%s: %s", output->name, error.message);
    }
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            exhibit->walls[y][x] = maze_walls(&exhibit->maze, x, y);
        }
    }
}

static void write_ours(void *context, uint32_t repetition) {
    Gallery *gallery = context;
    Exhibit *exhibit = &gallery->exhibits[repetition % MAZE_COUNT];
    const Request *request = &exhibit->request;
    maze_error error;
    gallery->out.length = 0;
    if (!arena_reserve(&gallery->scratch, request->estimate.writer_bytes) ||
        !writer_of(request->query.format)->item(&exhibit->job, &error) || gallery->out.failed) {
        errx(EXIT_FAILURE, "cannot write %s", request->query.format->extension);
    }
    gallery->most_bytes = MAX_OF(gallery->most_bytes, gallery->out.length);
}

/* The obvious way to write the walls as JSON: a node for each cell. */
static void write_tree(void *context, uint32_t repetition) {
    const Gallery *gallery = context;
    const Exhibit *exhibit = &gallery->exhibits[repetition % MAZE_COUNT];
    cJSON *root = cJSON_CreateObject();
    cJSON *rows = cJSON_AddArrayToObject(root, "walls");
    for (int y = 0; y < SIDE; y++) {
        cJSON_AddItemToArray(rows, cJSON_CreateIntArray(exhibit->walls[y], SIDE));
    }
    cJSON_free(cJSON_PrintUnformatted(root));
    cJSON_Delete(root);
}

static void compare_output(Gallery *gallery, const Output *output) {
    const double seconds = sample_seconds(0.1);
    for (size_t i = 0; i < MAZE_COUNT; i++) {
        prepare(gallery, &gallery->exhibits[i], output);
    }
    gallery->most_bytes = 0;
    double nanos = 0;
    Contest contest = {.task = output->name};
    for (int round = 0; round < round_count(); round++) {
        keep_best(&nanos, sample(write_ours, gallery, CLOCK_THREAD_CPUTIME_ID, seconds));
        if (output->format == &json_format) {
            contest.best_name = "cJSON tree";
            keep_best(&contest.best_nanos,
                      sample(write_tree, gallery, CLOCK_THREAD_CPUTIME_ID, seconds));
        } else {
            contest_sample(&contest, SIDE, seconds);
        }
    }
    printf("%-6s %7zu", output->name, gallery->most_bytes);
    if (output->max_bytes > 0) {
        printf(" %7zu  %-6s", output->max_bytes, verdict(gallery->most_bytes <= output->max_bytes));
    } else {
        printf(" %7s  %-6s", "-", "");
    }
    printf(" %8.2f", nanos / 1e3);
    contest_print(&contest, 1e3, nanos, output->lead);
}

static void print_outputs(void) {
    static Gallery gallery;
    printf("\nWriting a finished %dx%d Kruskal maze (bytes: the largest of %d)\n", SIDE, SIDE,
           MAZE_COUNT);
    printf("%-6s %7s %7s  %-6s %8s", "format", "bytes", "target", "", "us");
    contest_print_heading("us");
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        compare_output(&gallery, &outputs[i]);
    }
}

static void print_whole_job(const char *heading, Trial trial, double max_seconds) {
    Library library = {.trial = &trial};
    double nanos = 0;
    for (int round = 0; round < round_count(); round++) {
        keep_best(&nanos,
                  sample(library_step, &library, CLOCK_THREAD_CPUTIME_ID, sample_seconds(0.1)));
    }
    printf("\n%s, generation included\n", heading);
    printf("%10s %8s %7s\n", "bytes", "seconds", "target");
    printf("%10zu %8.3f %7.1f  %s\n", library.body_bytes, nanos / 1e9, max_seconds,
           verdict(nanos / 1e9 <= max_seconds));
    workspace_release(&library.workspace);
}

typedef struct {
    double nanos, bytes;
} Expense;

static Expense expense_of(const Shape *shape, const char *look) {
    Trial trial = {.format = &svg_format};
    snprintf(trial.query, sizeof trial.query, "size=%d&shape=%s&look=%s", SIDE, shape->name, look);
    Library library = {.trial = &trial};
    double nanos = 0;
    for (int round = 0; round < round_count(); round++) {
        keep_best(&nanos,
                  sample(library_step, &library, CLOCK_THREAD_CPUTIME_ID, sample_seconds(0.05)));
    }
    workspace_release(&library.workspace);
    return (Expense){nanos, (double)library.body_bytes};
}

static void print_looks(void) {
    static const char *const looks[] = {"rounded", "corridor"};
    const double target = 4;
    printf("\nA %dx%d SVG in each look over the same in lines, generation included (target %.0f)\n",
           SIDE, SIDE, target);
    printf("%-9s %-9s %8s %6s %6s\n", "shape", "look", "us", "time", "bytes");
    for (unsigned i = 0; shape_at(i); i++) {
        Expense lines = expense_of(shape_at(i), "lines");
        for (size_t j = 0; j < COUNT_OF(looks); j++) {
            Expense look = expense_of(shape_at(i), looks[j]);
            double time = look.nanos / lines.nanos;
            double bytes = look.bytes / lines.bytes;
            printf("%-9s %-9s %8.1f %6.1f %6.1f  %s\n", shape_at(i)->name, looks[j],
                   look.nanos / 1e3, time, bytes, verdict(MAX_OF(time, bytes) <= target));
        }
    }
}

void bench_output(void) {
    print_outputs();
    print_looks();
    print_whole_job("A book of 100 30x30 mazes with its key",
                    (Trial){.format = &pdf_format, .query = "size=30&count=100&solve=true"}, 0.3);
    print_whole_job("A bound book of 200 mixed puzzles with its key",
                    (Trial){.format = &pdf_format,
                            .query = "algo=puzzle&count=200&size=10-45&difficulty=easy,medium,hard"
                                     "&shape=square,circle,hex&paper=8.5x11&binding&solve"},
                    1.5);
    print_whole_job("100,000 solved, unique 10x10 mazes as .npy",
                    (Trial){.format = &npy_format, .query = "size=10&count=100000&solve&unique"},
                    0.5);
}
