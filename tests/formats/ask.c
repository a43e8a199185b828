#include "ask.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Kept {
    void *item;
    void (*release)(void *item);
    struct Kept *next;
} Kept;

static Kept *all_kept;

static void *keep(void *item, void (*release)(void *item)) {
    Kept *kept = malloc(sizeof *kept);
    if (!item || !kept) {
        abort();
    }
    *kept = (Kept){item, release, all_kept};
    all_kept = kept;
    return item;
}

int release_all(void **state) {
    (void)state;
    while (all_kept) {
        Kept *kept = all_kept;
        all_kept = kept->next;
        kept->release(kept->item);
        free(kept);
    }
    return 0;
}

void *take_zeroed(size_t count, size_t size) {
    return keep(calloc(count + 1, size), free);
}

char *printed(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    return keep(text, free);
}

Bytes bytes_of(Buffer *buffer) {
    assert_non_null(buffer_string(buffer));
    return (Bytes){keep(buffer->data, free), buffer->length};
}

char *percent_encoded(const char *text) {
    Buffer encoded = {0};
    for (; *text; text++) {
        buffer_printf(&encoded, "%%%02X", (unsigned char)*text);
    }
    return bytes_of(&encoded).data;
}

static bool read_request(Request *request, const char *extension, const char *query,
                         maze_error *error) {
    const Limits limits = server_limits();
    query_begin(&request->query, format_with_extension(extension), NULL);
    return query_read(&request->query, printed("%s", query), error) &&
           request_finish(request, &limits, 0, error);
}

Bytes ask_in(Workspace *workspace, const char *extension, const char *query) {
    Request request;
    maze_error error;
    Buffer body = {0};
    if (!read_request(&request, extension, query, &error) ||
        !answer_write(&request, workspace, (Cancel){0}, NULL, &body, &error)) {
        fail_msg("maze.%s?%s: %s", extension, query, error.message);
    } else if (body.length > request.estimate.body_bytes) {
        fail_msg("maze.%s?%s: %zu bytes, but at most %zu were promised", extension, query,
                 body.length, (size_t)request.estimate.body_bytes);
    }
    return bytes_of(&body);
}

/* Reused, as on a server's thread, so that anything left over from an earlier answer shows. */
Bytes ask(const char *extension, const char *query) {
    static Workspace workspace;
    return ask_in(&workspace, extension, query);
}

cJSON *ask_json(const char *query) {
    return parse_json(ask("json", query).data);
}

bool is_accepted(const char *extension, const char *query) {
    Request request;
    maze_error error;
    return read_request(&request, extension, query, &error);
}

maze_error refusal_of(const char *extension, const char *query) {
    Request request;
    maze_error error = {0};
    assert_false(read_request(&request, extension, query, &error));
    assert_int_equal(error.status, MAZE_INVALID);
    return error;
}

Bytes run_program(Bytes input, const char **arguments) {
    int in = memfd_create("input", MFD_CLOEXEC);
    int out = memfd_create("output", MFD_CLOEXEC);
    assert_int_equal(pwrite(in, input.length > 0 ? input.data : "", input.length, 0), input.length);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    pid_t child;
    int failure = posix_spawnp(&child, arguments[0], &actions, NULL, (void *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) {
        fail_msg("cannot run %s: %s", arguments[0], strerror(failure));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);

    size_t length = (size_t)lseek(out, 0, SEEK_END);
    Bytes output = {take_zeroed(length, 1), length};
    assert_int_equal(pread(out, output.data, length, 0), length);
    close(in);
    close(out);
    if (status != 0) {
        fail_msg("%s failed: %s", arguments[0], output.data);
    }
    return output;
}

static void release_json(void *json) {
    cJSON_Delete(json);
}

cJSON *parse_json(const char *text) {
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    assert_non_null(json);
    return keep(json, release_json);
}

cJSON *member(const cJSON *object, const char *key) {
    cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!found) {
        fail_msg("the JSON has no \"%s\"", key);
    }
    return found;
}

int number_at(const cJSON *array, int index) {
    const cJSON *item = cJSON_GetArrayItem(array, index);
    assert_true(cJSON_IsNumber(item));
    return item->valueint;
}

void assert_same_bytes(Bytes one, Bytes other) {
    assert_int_equal(one.length, other.length);
    assert_memory_equal(one.data, other.data, one.length);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is missing from: %s", part, text);
    }
}

size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}
