#include "cli/generate.h"

#include "api/answer.h"
#include "base/error.h"
#include "cli/destination.h"
#include "cli/generate_options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    EXIT_WRONG_REQUEST = 2,
    STREAM_CHUNK_BYTES = 64 * 1024,
    TICK_MILLIS = 250
};

/* ---- Failures ---- */

static int report_error(const maze_error *error) {
    fprintf(stderr, "mazed: %s\n", error->message);
    return error->status == MAZE_INVALID ? EXIT_WRONG_REQUEST : EXIT_FAILURE;
}

static int report_write_failure(const char *path, int cause) {
    fprintf(stderr, "mazed: cannot write %s: %s\n", path ? path : "the output", strerror(cause));
    return EXIT_FAILURE;
}

/* ---- Choosing the format ---- */

/* Without its dot. NULL if there is none. */
static const char *extension_of(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && dot[1] && !strchr(dot, '/') ? dot + 1 : NULL;
}

static bool imply(Query *query, ParameterId id, const char *value, maze_error *error) {
    /* A query edits its values in place, but keeps no pointer into a listed one. */
    char copy[32];
    snprintf(copy, sizeof copy, "%s", value);
    return query->given[id] || query_set(query, parameter_at(id), copy, error);
}

static bool imply_format(Query *query, const char *output, bool to_terminal, maze_error *error) {
    const char *extension = extension_of(output);
    if (extension) {
        return imply(query, PARAMETER_FORMAT, extension, error) ||
               error_append(error, " Rename the file, or give --format.");
    }
    if (to_terminal && !query->given[PARAMETER_FORMAT]) {
        return imply(query, PARAMETER_FORMAT, "txt", error) &&
               imply(query, PARAMETER_STYLE, "unicode", error);
    }
    return true;
}

static bool finish_request(Request *request, const GenerateOptions *options, bool to_terminal,
                           maze_error *error) {
    const Limits limits = command_limits();
    if (!imply_format(&request->query, options->output, to_terminal, error) ||
        !request_finish(request, &limits, calendar_now(), error)) {
        return false;
    }
    if (to_terminal && format_is(request->query.format, FORMAT_BINARY)) {
        return refuse(error, "format", "A terminal cannot show that format. Add -o maze.%s.",
                      request->query.format->extension);
    }
    return true;
}

/* ---- Writing ---- */

typedef struct {
    Destination *destination;
    int write_failure; /* an errno, or 0 */
    int64_t last_tick_millis;
    bool may_show_progress, shows_progress;
} Stream;

static int64_t now_millis(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool drain(Stream *stream, Buffer *out) {
    if (!destination_write(stream->destination, out->data, out->length)) {
        stream->write_failure = errno;
    }
    out->length = 0;
    return stream->write_failure == 0;
}

/* Draining at each tick too lets a reader see slow mazes as they come. */
static bool after_each_maze(void *context, Buffer *out, int32_t done, int32_t total) {
    Stream *stream = context;
    int64_t now = now_millis();
    bool ticks = now - stream->last_tick_millis >= TICK_MILLIS;
    if (ticks) {
        stream->last_tick_millis = now;
    }
    if (ticks && stream->may_show_progress) {
        fprintf(stderr, "\r%d of %d mazes", done, total);
        stream->shows_progress = true;
    }
    bool is_due = ticks || out->length >= STREAM_CHUNK_BYTES;
    return !is_due || out->failed || drain(stream, out);
}

static bool stream_answer(Stream *stream, const Request *request, maze_error *error) {
    Workspace workspace = {0};
    Buffer out = {0};
    const Progress progress = {after_each_maze, stream};
    bool written = answer_write(request, &workspace, (Cancel){0}, &progress, &out, error) &&
                   drain(stream, &out);
    buffer_release(&out);
    workspace_release(&workspace);
    if (stream->shows_progress) {
        fputs("\r\033[K", stderr);
    }
    return written;
}

static int generate(Request *request, const GenerateOptions *options, Destination *destination) {
    maze_error error = {0};
    if (!finish_request(request, options, destination->is_terminal, &error)) {
        return report_error(&error);
    }
    Stream stream = {
        .destination = destination,
        .last_tick_millis = now_millis(),
        .may_show_progress = isatty(STDERR_FILENO) && !destination->is_terminal,
    };
    /* A broken pipe means that the reader, such as head, has all that it wants. */
    if (!stream_answer(&stream, request, &error) && stream.write_failure != EPIPE) {
        return stream.write_failure ? report_write_failure(options->output, stream.write_failure)
                                    : report_error(&error);
    }
    if (!destination_finish(destination)) {
        return report_write_failure(options->output, errno);
    }
    bool is_seed_news = !request->has_seed || request->expires;
    if (is_seed_news && !format_is(request->query.format, FORMAT_STATES_SEED)) {
        fprintf(stderr, "seed: %s\n", request->query.spec.seed);
    }
    return EXIT_SUCCESS;
}

static int obey(Request *request, const GenerateOptions *options) {
    if (options->wants_help) {
        generate_options_print_help();
        return EXIT_SUCCESS;
    }
    Destination destination;
    if (!destination_open(&destination, options->output)) {
        return report_write_failure(options->output, errno);
    }
    int exit_code = generate(request, options, &destination);
    destination_close(&destination);
    return exit_code;
}

int generate_command(int argc, char **argv) {
    Request request;
    GenerateOptions options;
    maze_error error;
    query_begin(&request.query, NULL, &json_format);
    bool is_read = generate_options_read(&options, &request.query, argc, argv, &error);
    int exit_code = is_read ? obey(&request, &options) : report_error(&error);
    buffer_release(&options.mask);
    return exit_code;
}
