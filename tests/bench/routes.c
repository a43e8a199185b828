#include "routes.h"

#include "child.h"

#include "encode/gzip.h"
#include "http/exchange/status.h"

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SEEDED_QUERY_ROOM = QUERY_ROOM + 32,
    MAX_ARGUMENTS = 24
};

static void write_query(char query[SEEDED_QUERY_ROOM], const Trial *trial, uint32_t seed) {
    snprintf(query, SEEDED_QUERY_ROOM, "%s&seed=%u", trial->query, seed);
}

/* ---- The library ---- */

bool read_request(Request *request, const Format *format, char *query, maze_error *error) {
    Limits limits = server_limits();
    query_begin(&request->query, format, format);
    return query_read(&request->query, query, error) && request_finish(request, &limits, 0, error);
}

bool library_answer(Library *library, uint32_t seed) {
    const Trial *trial = library->trial;
    char query[SEEDED_QUERY_ROOM];
    write_query(query, trial, seed);
    Request request;
    maze_error error;
    Buffer body = {0};
    Buffer packed = {0};
    bool is_answered =
        read_request(&request, trial->format, query, &error) &&
        answer_write(&request, &library->workspace, (Cancel){0}, NULL, &body, &error);
    if (is_answered) {
        if (trial->gzip) {
            gzip_write(body.data, body.length, NULL, &library->workspace.scratch, &packed);
        }
        library->body_bytes = body.length;
        library->estimated_nanos = (double)request.estimate.nanos;
        library->estimated_bytes = (double)estimate_memory_bytes(&request.estimate, trial->gzip);
        library->maze_count = MAX_OF(request.query.series.count, 1);
    }
    if (packed.failed || (!is_answered && error.status != MAZE_INVALID)) {
        errx(EXIT_FAILURE, "out of memory for %s", trial->query);
    }
    buffer_release(&body);
    buffer_release(&packed);
    return is_answered;
}

void library_step(void *context, uint32_t repetition) {
    Library *library = context;
    if (!library_answer(library, repetition)) {
        errx(EXIT_FAILURE, "the library refused %s", library->trial->query);
    }
}

/* ---- HTTP ---- */

static size_t drop_bytes(const char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    (void)context;
    return size * count;
}

Client client_open(const char *url) {
    CURL *curl = curl_easy_init();
    if (!curl) {
        errx(EXIT_FAILURE, "cannot start libcurl");
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, drop_bytes);
    curl_easy_setopt(curl, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, 512L << 10);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 30L);
    return (Client){.url = url, .curl = curl};
}

void client_step(void *context, uint32_t repetition) {
    const Client *client = context;
    const Trial *trial = client->trial;
    char query[SEEDED_QUERY_ROOM];
    char url[2 * SEEDED_QUERY_ROOM];
    write_query(query, trial, repetition);
    snprintf(url, sizeof url, "%smaze.%s?%s", client->url, trial->format->extension, query);
    curl_easy_setopt(client->curl, CURLOPT_URL, url);
    curl_easy_setopt(client->curl, CURLOPT_ACCEPT_ENCODING, trial->gzip ? "gzip" : "identity");
    CURLcode result = curl_easy_perform(client->curl);
    long status = 0;
    curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, &status);
    if (status == STATUS_UNAVAILABLE) {
        warnx("the server gave up on %s, so its time is too low", url);
    } else if (result != CURLE_OK) {
        errx(EXIT_FAILURE, "%s: %s", url, curl_easy_strerror(result));
    }
}

/* ---- The command ---- */

void command_step(void *context, uint32_t repetition) {
    const Command *command = context;
    char query[SEEDED_QUERY_ROOM];
    write_query(query, command->trial, repetition);

    const char *arguments[MAX_ARGUMENTS + 1] = {command->program, "generate", "--format",
                                                command->trial->format->extension};
    char options[MAX_ARGUMENTS][SEEDED_QUERY_ROOM];
    size_t count = 4;
    for (char *pair = strtok(query, "&"); pair && count < MAX_ARGUMENTS; pair = strtok(NULL, "&")) {
        snprintf(options[count], sizeof options[count], "--%s", pair);
        arguments[count] = options[count];
        count++;
    }
    int nowhere = open("/dev/null", O_WRONLY);
    if (run_child(arguments, nowhere) != 0) {
        errx(EXIT_FAILURE, "the command failed at %s", command->trial->query);
    }
    close(nowhere);
}
