#include "target.h"

#include "api/answer.h"
#include "cli/masks/mask_file.h"
#include "encode/gzip.h"
#include "grid/bitmaps/packed.h"
#include "query/canonical.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistr.h>

#define REQUIRE(condition) require(condition, #condition)

/* One input in this many may be a PDF or a large image, and shows its error as a PNG. */
enum {
    SLOW_ONE_IN = 512
};

static const Limits quick_limits = {
    .max_series_cells = 150, .max_body_bytes = 60000, .max_nanos = 30000};
static const Limits slow_limits = {.max_series_cells = 2000, .max_nanos = 6000000};

static bool tries_everything;

void target_try_everything(void) {
    tries_everything = true;
}

static void require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "This does not hold: %s\n", condition);
        abort();
    }
}

/* Decided by the input alone, so that a finding comes back when its input is run again. */
static bool may_be_slow(const uint8_t *data, size_t size) {
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = (hash + data[i]) * 2654435761U;
    }
    return tries_everything || (hash >> 16) % SLOW_ONE_IN == 0;
}

static bool read_url(char *url, const Limits *limits, Request *request, maze_error *error) {
    static char seed[] = "fuzz";
    const char *path = strsep(&url, "?");
    const char *dot = strrchr(path, '.');
    query_begin(&request->query, dot ? format_with_extension(dot + 1) : NULL, &json_format);
    if (url && !query_read(&request->query, url, error)) {
        return false;
    }
    /* A fresh seed would hide a finding on the next run. This fails if the input gave its own. */
    maze_error ignored;
    (void)query_set(&request->query, parameter_at(PARAMETER_SEED), seed, &ignored);
    return request_finish(request, limits, 0, error);
}

/* A new workspace is just as large as was estimated, so it shows an estimate that is too low. */
static bool answer(const Request *request, Buffer *body, maze_error *error) {
    Workspace workspace = {0};
    bool answered = answer_write(request, &workspace, (Cancel){0}, NULL, body, error);
    workspace_release(&workspace);
    return answered;
}

static bool is_utf8(const void *text, size_t length) {
    return u8_check(text, length) == NULL;
}

static void check_problem_json(const Problem *problem) {
    Buffer body = {0};
    problem_write(problem, &json_format, &body);
    cJSON *parsed = cJSON_Parse(buffer_string(&body));
    const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(parsed, "detail"));
    REQUIRE(detail && strcmp(detail, problem->detail) == 0);
    cJSON_Delete(parsed);
    buffer_release(&body);
}

static void check_problem_image(const Problem *problem, const Format *format) {
    Buffer body = {0};
    problem_write(problem, format, &body);
    REQUIRE(!body.failed && body.length > 0);
    REQUIRE(format == &png_format || is_utf8(body.data, body.length));
    buffer_release(&body);
}

static void check_error(const maze_error *error, bool is_slow) {
    REQUIRE(error->status == MAZE_INVALID);
    REQUIRE(error->message[0] != '\0' && is_utf8(error->message, strlen(error->message)));
    const Problem problem = {400, "Bad Request", error->message, error->parameter};
    check_problem_json(&problem);
    check_problem_image(&problem, &svg_format);
    if (is_slow) {
        check_problem_image(&problem, &png_format);
    }
}

static void check_gzip(const Buffer *body) {
    Arena scratch = {0};
    Buffer packed = {0};
    gzip_write(body->data, body->length, NULL, &scratch, &packed);
    REQUIRE(!packed.failed && packed.length <= gzip_bound(body->length));
    buffer_release(&packed);
    arena_release(&scratch);
}

static void check_canonical_url(const Request *request, const Buffer *body) {
    const Limits limits = command_limits();
    Buffer url = {0};
    query_write_url(&request->query, request->query.format, &url);
    REQUIRE(buffer_string(&url));
    Request canonical;
    maze_error error;
    Buffer again = {0};
    REQUIRE(read_url(url.data, &limits, &canonical, &error) && answer(&canonical, &again, &error));
    REQUIRE(again.length == body->length && memcmp(again.data, body->data, body->length) == 0);
    buffer_release(&again);
    buffer_release(&url);
}

static void check_answer(const Request *request, const Buffer *body, bool is_slow) {
    REQUIRE(body->length > 0 && body->length <= request->estimate.body_bytes);
    if (!format_is(request->query.format, FORMAT_BINARY)) {
        REQUIRE(is_utf8(body->data, body->length) && !memchr(body->data, '\0', body->length));
    }
    if (format_is_compressible(request->query.format) && is_slow) {
        check_gzip(body);
    }
    check_canonical_url(request, body);
}

/* The same bytes as `--mask FILE`. Whatever is read from them is a valid packed mask. */
static void check_as_mask_file(const uint8_t *data, size_t size) {
    char *bytes = memcpy(calloc(size + 1, 1), data, size);
    Buffer mask = {0};
    Bitmap bitmap;
    maze_error error;
    if (mask_file_convert(bytes, size, &mask, &error)) {
        REQUIRE(is_packed(mask.data) && packed_parse(&bitmap, mask.data, &error));
    } else {
        REQUIRE(error.status == MAZE_INVALID && is_utf8(error.message, strlen(error.message)));
    }
    buffer_release(&mask);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_as_mask_file(data, size);
    bool is_slow = may_be_slow(data, size);
    char *url = strndup((const char *)data, size);
    Request request;
    maze_error error;
    Buffer body = {0};
    if (read_url(url, is_slow ? &slow_limits : &quick_limits, &request, &error) &&
        answer(&request, &body, &error)) {
        check_answer(&request, &body, is_slow);
    } else {
        check_error(&error, is_slow);
    }
    buffer_release(&body);
    free(url);
    return 0;
}
