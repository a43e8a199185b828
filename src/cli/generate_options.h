/* The options of `mazed generate`, which are the URL's parameters and a few more. */
#pragma once

#include "query/query.h"

typedef struct {
    const char *output; /* or NULL */
    Buffer mask;        /* what a file spells; the caller releases it, also after a failure */
    bool wants_help;
} GenerateOptions;

/* Gives the parameters to a query that has been begun, which then points into argv. */
bool generate_options_read(GenerateOptions *options, Query *query, int argc, char **argv,
                           maze_error *error);

void generate_options_print_help(void);
