#include "trials.h"

#include "grid/masks/outline.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* One folded corridor, which is the hardest kind of outline for a random walk. */
#define WINDING_MASK "mask=111,001,111,100,111"

static const Trial options[] = {
    {&json_format, "algo=growing-tree&pick=newest", false},
    {&json_format, "algo=growing-tree&pick=oldest", false},
    {&json_format, "algo=growing-tree&pick=middle", false},
    {&json_format, "algo=growing-tree&pick=random", false},
    {&json_format, "algo=sidewinder&from_row=1000000000000000", false},
    {&json_format, "solve=true", false},
    {&json_format, "ends=longest", false},
    {&json_format, "ends=random", false},
    {&json_format, "weave=100", false},
    {&json_format, "wrap=both&ends=longest", false},
    {&png_format, "wrap=both&solve=true", false},
    {&json_format, "algo=puzzle&difficulty=easy&braid=50", false},
    {&json_format, "algo=puzzle&difficulty=hard", false},
    {&json_format, "ends=tips", false},
    {&json_format, "text=Happy|birthday", false},
    {&json_format, "text=Emma&invert=true", false},
    {&json_format, "mask=12x12.qqAAqqAAqqAAqqAAqqAAqqAA", false},
    {&json_format, "rooms=8", false},
    {&json_format, "rooms=10000&hub=1&prune=70", false},
    {&json_format, "algo=wilson&rooms=10000", false},
    {&json_format, "hub=1&shape=hex", false},
    {&json_format, "algo=world&from_row=-1000000000000000&from_col=1000000000000000", false},
    {&svg_format, "prune=50&shape=hex", false},
    {&png_format, "rooms=8&prune=70", false},
    {&json_format, "braid=100", false},
    {&json_format, "difficulty=hard", false},
    {&json_format, "include=stats&ends=corners", false},
    {&json_format, "include=graph", false},
    {&json_format, "include=distances", false},
    {&json_format, "include=tiles", false},
    {&json_format, "include=tiles&algo=backtracker&solve=true", false},
    {&json_format, "include=text", false},
    {&json_format, "ends=anywhere", false},
    {&json_format, "length=12", false},
    {&json_format, "split=train", false},
    {&json_format, "split=test", false},
    {&npy_format, "count=4&unique=true&solve=true", false},
    {&json_format, "", true},
    {&svg_format, "", true},
    {&svg_format, "algo=backtracker&solve=true", false}, /* its solutions are the longest */
    {&svg_format, "heat=true", false},
    {&svg_format, "animate=carve&solve=true", false},
    {&json_format, "include=carving", false},
    {&png_format, "algo=backtracker&solve=true", false},
    {&png_format, "heat=true", false},
    {&svg_format, "look=rounded&heat=true", false},
    {&svg_format, "look=corridor&algo=backtracker&solve=true", false},
    {&svg_format, "look=lines&weave=100", false},
    {&png_format, "look=rounded&marks=arrows", false},
    {&png_format, "look=corridor&heat=true", false},
    {&pdf_format, "look=rounded", false},
    {&pdf_format, "look=corridor", false},
    {&pdf_format, "heat=true", false},
    {&pdf_format, "count=2&solve=true", false},
    {&text_format, "style=narrow", false},
    {&text_format, "style=unicode&solve=true", false},
    {&text_format, "style=blocks", false},
    {&ndjson_format, "count=4", false},
};

static void add(Trials *trials, const Trial *trial, const char *prefix, const char *name) {
    if (trials->count == MAX_TRIALS) {
        errx(EXIT_FAILURE, "raise MAX_TRIALS");
    }
    Trial *added = &trials->items[trials->count++];
    *added = *trial;
    size_t length = strlen(added->query);
    snprintf(added->query + length, QUERY_ROOM - length, "%s%s%s", length > 0 ? "&" : "", prefix,
             name);
}

/* Once a mask is laid, only the generators care which it is, so one stands for all. */
static void add_on_each_shape(Trials *trials, const Trial *trial) {
    for (unsigned i = 0; shape_at(i); i++) {
        add(trials, trial, "shape=", shape_at(i)->name);
    }
    add(trials, trial, WINDING_MASK, "");
}

void list_trials(Trials *trials) {
    trials->count = 0;
    for (unsigned i = 0; generator_at(i); i++) {
        Trial trial = {.format = &json_format};
        snprintf(trial.query, sizeof trial.query, "algo=%s", generator_at(i)->name);
        add_on_each_shape(trials, &trial);
        for (unsigned j = 0; outline_at(j); j++) {
            add(trials, &trial, "mask=", outline_at(j)->name);
        }
        add(trials, &trial, "text=", "Emma");
    }
    for (unsigned i = 0; format_at(i); i++) {
        add_on_each_shape(trials, &(Trial){.format = format_at(i)});
    }
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        add_on_each_shape(trials, &options[i]);
    }
}
