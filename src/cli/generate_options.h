/* The options of `mazed generate`, which are the URL's parameters and a few more. */
#pragma once

#include "api/request.h"

typedef struct {
    const char *output; /* or NULL */
    bool wants_help;
    bool names_format, names_style;
} GenerateOptions;

/* Gives the parameters to a request that has been begun, which then points into argv. */
bool generate_options_read(GenerateOptions *options, Request *request, int argc, char **argv,
                           maze_error *error);

void generate_options_print_help(void);
