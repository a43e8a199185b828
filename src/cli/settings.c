#include "cli/settings.h"

#include "base/error.h"
#include "cli/resources.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define MIB (UINT64_C(1) << 20)

enum {
    DEFAULT_PORT = 8080,
    DEFAULT_MEMORY_MIB = 512,
    DEFAULT_TIMEOUT_SECONDS = 30,
    MIN_MEMORY_MIB = 16,
    MAX_MEMORY_MIB = 1 << 20,
    MAX_THREADS = 256,
    /* By default, so that connections take about two thirds as much again as --max-memory. */
    MEMORY_PER_CONNECTION = 32 << 10
};

typedef enum {
    HOST,
    PORT,
    THREADS,
    MAX_CELLS,
    MAX_MEMORY,
    MAX_CONNECTIONS,
    TIMEOUT,
    ACCESS_LOG,
    SETTING_COUNT
} SettingId;

typedef struct {
    const char *option;
    const char *variable;
    const char *placeholder; /* NULL for a switch */
    const char *help;
    uint64_t least, most;
} Setting;

static const Setting table[SETTING_COUNT] = {
    [HOST] = {"host", "MAZED_HOST", "ADDRESS", "where to listen; 0.0.0.0 or :: for all (127.0.0.1)",
              0, 0},
    /* Not MAZED_PORT, which Kubernetes sets to tcp://... if a Service is named mazed. */
    [PORT] = {"port", "PORT", "N", "the port; 0 picks a free one (8080)", 0, UINT16_MAX},
    [THREADS] = {"threads", "MAZED_THREADS", "N",
                 "network threads, each with two workers (one a CPU)", 1, MAX_THREADS},
    [MAX_CELLS] = {"max-cells", "MAZED_MAX_CELLS", "N",
                   "cells in one request (4194304 in each of its mazes)", 1,
                   (uint64_t)MAZE_MAX_SIDE *MAZE_MAX_SIDE},
    [MAX_MEMORY] = {"max-memory", "MAZED_MAX_MEMORY", "SIZE",
                    "memory for mazes and unsent answers (512M, or half of all there is)",
                    MIN_MEMORY_MIB, MAX_MEMORY_MIB},
    [MAX_CONNECTIONS] = {"max-connections", "MAZED_MAX_CONNECTIONS", "N",
                         "open connections (32 for each MiB of --max-memory)", 1, 1000000},
    [TIMEOUT] = {"timeout", "MAZED_TIMEOUT", "SECONDS",
                 "how long a client may take to send a request (30)", 1, 3600},
    [ACCESS_LOG] = {"access-log", "MAZED_ACCESS_LOG", NULL,
                    "write a line of JSON to standard output for each request", 0, 0},
};

/* A setting as the user gave it. */
typedef struct {
    const Setting *setting;
    const char *text; /* NULL if not given */
    bool is_option;
} Given;

static bool refuse_given(const Given *given, maze_error *error) {
    return refuse(error, NULL, "%s%s is \"%.40s\", but must be ", given->is_option ? "--" : "",
                  given->is_option ? given->setting->option : given->setting->variable,
                  given->text);
}

static bool is_one_of(const char *text, const char *const *words) {
    while (*words && strcasecmp(text, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Returns what follows the digits, or NULL if there are none. Too large a number saturates. */
static const char *read_digits(const char *text, uint64_t *number) {
    char *rest = NULL;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) ? rest : NULL;
}

/* Each of these leaves its result alone if the setting was not given. */

static bool read_number(const Given *given, uint64_t *number, maze_error *error) {
    const Setting *setting = given->setting;
    if (!given->text) {
        return true;
    }
    const char *rest = read_digits(given->text, number);
    if (rest && *rest == '\0' && *number >= setting->least && *number <= setting->most) {
        return true;
    }
    refuse_given(given, error);
    return error_append(error, "a whole number from %" PRIu64 " to %" PRIu64, setting->least,
                        setting->most);
}

static bool read_unsigned(const Given *given, unsigned *result, maze_error *error) {
    uint64_t number = *result;
    bool is_valid = read_number(given, &number, error);
    *result = (unsigned)number;
    return is_valid;
}

/* 0 if it is no unit. A bare number counts MiB, unless it is large enough to count bytes. */
static uint64_t bytes_per_unit(const char *unit, uint64_t number) {
    if (*unit == '\0') {
        return number <= MAX_MEMORY_MIB ? MIB : 1;
    }
    if (is_one_of(unit, WORDS("M", "Mi", "MB", "MiB"))) {
        return MIB;
    }
    return is_one_of(unit, WORDS("G", "Gi", "GB", "GiB")) ? 1024 * MIB : 0;
}

static bool read_size(const Given *given, uint64_t *bytes, maze_error *error) {
    if (!given->text) {
        return true;
    }
    uint64_t number = 0;
    const char *unit = read_digits(given->text, &number);
    if (unit && !__builtin_mul_overflow(number, bytes_per_unit(unit, number), bytes) &&
        *bytes >= given->setting->least * MIB && *bytes <= given->setting->most * MIB) {
        return true;
    }
    refuse_given(given, error);
    return error_append(error, "a size from %dM to %dG, such as 512M or 2G", MIN_MEMORY_MIB,
                        MAX_MEMORY_MIB / 1024);
}

static bool read_switch(const Given *given, bool *is_on, maze_error *error) {
    if (!given->text) {
        return true;
    }
    *is_on = is_one_of(given->text, WORDS("true", "1", "yes", "on"));
    if (*is_on || is_one_of(given->text, WORDS("false", "0", "no", "off"))) {
        return true;
    }
    refuse_given(given, error);
    return error_append(error, "true or false");
}

static bool gather(Given given[SETTING_COUNT], int argc, char **argv, maze_error *error) {
    struct option options[SETTING_COUNT + 1] = {0};
    for (int id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = &table[id];
        const char *text = getenv(setting->variable);
        given[id] = (Given){.setting = setting, .text = text && *text ? text : NULL};
        int takes = setting->placeholder ? required_argument : optional_argument;
        options[id] = (struct option){.name = setting->option, .has_arg = takes, .val = id};
    }
    for (;;) {
        const char *argument = argv[optind];
        int id = getopt_long(argc, argv, "+:", options, NULL);
        if (id == -1) {
            break;
        }
        if (id == ':') {
            return refuse(error, NULL, "%.40s needs a value", argument);
        }
        if (id == '?') {
            return refuse(error, NULL, "unknown option %.40s; see mazed --help", argument);
        }
        given[id].text = optarg ? optarg : "true";
        given[id].is_option = true;
    }
    return optind >= argc ||
           refuse(error, NULL, "unexpected argument \"%.40s\"; see mazed --help", argv[optind]);
}

static ServerSettings default_settings(void) {
    Resources resources = resources_available("");
    uint64_t memory = MIN_OF(resources.memory_bytes / 2, DEFAULT_MEMORY_MIB * MIB);
    return (ServerSettings){
        .host = "127.0.0.1",
        .port = DEFAULT_PORT,
        .threads = MIN_OF(resources.cpus, MAX_THREADS),
        .max_memory_bytes = MAX_OF(memory, MIN_MEMORY_MIB * MIB),
        .timeout_seconds = DEFAULT_TIMEOUT_SECONDS,
    };
}

bool settings_read(ServerSettings *settings, int argc, char **argv, maze_error *error) {
    Given given[SETTING_COUNT];
    *settings = default_settings();
    if (!gather(given, argc, argv, error) ||
        !read_size(&given[MAX_MEMORY], &settings->max_memory_bytes, error)) {
        return false;
    }
    if (given[HOST].text) {
        settings->host = given[HOST].text;
    }
    settings->max_connections = (unsigned)(settings->max_memory_bytes / MEMORY_PER_CONNECTION);
    return read_unsigned(&given[PORT], &settings->port, error) &&
           read_unsigned(&given[THREADS], &settings->threads, error) &&
           read_number(&given[MAX_CELLS], &settings->max_cells, error) &&
           read_unsigned(&given[MAX_CONNECTIONS], &settings->max_connections, error) &&
           read_unsigned(&given[TIMEOUT], &settings->timeout_seconds, error) &&
           read_switch(&given[ACCESS_LOG], &settings->access_log, error);
}

void settings_print_help(void) {
    for (const Setting *setting = table; setting < table + SETTING_COUNT; setting++) {
        char usage[40];
        (void)snprintf(usage, sizeof usage, "--%s %s", setting->option,
                       setting->placeholder ? setting->placeholder : "");
        printf("  %-22s [%s]\n      %s\n", usage, setting->variable, setting->help);
    }
}

const char *settings_local_host(const ServerSettings *settings) {
    return is_one_of(settings->host, WORDS("0.0.0.0", "::")) ? "127.0.0.1" : settings->host;
}
