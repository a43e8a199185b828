#include "cli/generate.h"
#include "cli/health.h"
#include "cli/serve.h"
#include "cli/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void) {
    (void)puts("Usage: mazed [serve] [OPTION]...   run the HTTP service\n"
               "       mazed generate [OPTION]...  write a maze; see mazed generate --help\n"
               "       mazed health [OPTION]...    exit with 0 if the local service answers\n"
               "       mazed --help | --version\n"
               "\n"
               "Options of serve and health, with their variables and (defaults):");
    settings_print_help();
}

static bool has_argument(char **argv, const char *wanted) {
    while (*argv && strcmp(*argv, wanted) != 0) {
        argv++;
    }
    return *argv != NULL;
}

static int run_with_settings(int (*command)(const ServerSettings *), int argc, char **argv) {
    ServerSettings settings;
    maze_error error;
    if (!settings_read(&settings, argc, argv, &error)) {
        (void)fprintf(stderr, "mazed: %s\n", error.message);
        return EXIT_USAGE;
    }
    return command(&settings);
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    if (strcmp(command, "generate") == 0) {
        return generate_command(argc - 1, argv + 1);
    }
    if (strcmp(command, "help") == 0 || has_argument(argv, "--help") || has_argument(argv, "-h")) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (has_argument(argv, "--version")) {
        (void)puts("mazed " MAZED_VERSION);
        return EXIT_SUCCESS;
    }
    if (strcmp(command, "health") == 0) {
        return run_with_settings(health_command, argc - 1, argv + 1);
    }
    if (strcmp(command, "serve") == 0) {
        return run_with_settings(serve_command, argc - 1, argv + 1);
    }
    return run_with_settings(serve_command, argc, argv);
}
