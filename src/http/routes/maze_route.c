#include "http/routes/maze_route.h"

#include "formats/writer.h"
#include "query/canonical.h"

#include <ctype.h>
#include <strings.h>

enum {
    MAX_SEED_IN_FILE_NAME = 40
};

const char *maze_route_extension(const char *path) {
    size_t length = strlen("/maze.");
    return strncasecmp(path, "/maze.", length) == 0 ? path + length : NULL;
}

static const Format *named_format(const char *path) {
    const char *extension = maze_route_extension(path);
    return extension ? format_with_extension(extension) : NULL;
}

bool maze_route_takes(const char *path) {
    return named_format(path) != NULL;
}

/* False for a fresh maze, and for one whose hour, day or week ended while it was being made. */
static bool may_be_kept(const Request *request, time_t now) {
    return request->has_seed && (!request->expires || now < request->expires);
}

static void write_lifetime(Reply *reply, const Request *request, time_t now) {
    /* Some CDNs ignore Vary, and would hand one client's JSON to another's <img>. */
    bool is_public = request->query.given[PARAMETER_FORMAT];
    if (!request->expires) {
        reply_header(reply, "Cache-Control",
                     is_public ? "public, max-age=31536000, immutable"
                               : "private, max-age=31536000, immutable");
        return;
    }
    /* The second that has begun does not count. */
    buffer_printf(reply_open_header(reply, "Cache-Control"), "%s, max-age=%lld, must-revalidate",
                  is_public ? "public" : "private", (long long)(request->expires - now - 1));
    char date[sizeof "Sun, 03 Jan 2027 00:00:00 GMT"];
    struct tm parts;
    (void)strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&request->expires, &parts));
    buffer_text(reply_open_header(reply, "Expires"), date);
}

/* The headers that a 304 shares with the answer that it stands for. */
static void describe_maze(Exchange *exchange, time_t now) {
    const Request *request = &exchange->request;
    Reply *reply = &exchange->reply;
    if (may_be_kept(request, now)) {
        write_lifetime(reply, request, now);
        reply_header(reply, "ETag", exchange->tag);
    } else {
        reply_header(reply, "Cache-Control", "no-store");
    }
    bool compressible = format_is_compressible(request->query.format);
    if (!request->query.given[PARAMETER_FORMAT]) {
        reply_header(reply, "Vary", compressible ? "Accept, Accept-Encoding" : "Accept");
    } else if (compressible) {
        reply_header(reply, "Vary", "Accept-Encoding");
    }
    buffer_percent_encoded(reply_open_header(reply, "X-Maze-Seed"), request->query.spec.seed);
}

static void write_disposition(Buffer *out, const Request *request) {
    char seed[MAX_SEED_IN_FILE_NAME];
    size_t length = strnlen(request->query.spec.seed, sizeof seed);
    for (size_t index = 0; index < length; index++) {
        char letter = request->query.spec.seed[index];
        seed[index] = (char)(isalnum((unsigned char)letter) || letter == '-' ? letter : '_');
    }
    buffer_text(out, "inline; filename=\"maze-");
    buffer_append(out, seed, length);
    buffer_text(out, ".");
    buffer_text(out, request->query.format->extension);
    buffer_text(out, "\"");
}

static void plan_task(Exchange *exchange, const Service *service) {
    Task *task = &exchange->task;
    task->request = &exchange->request;
    task->body = &exchange->reply.body;
    task->gzip =
        format_is_compressible(exchange->format) && negotiate_gzip(exchange->accept_encoding.text);
    task->codebook = exchange->format == &svg_format ? service->pantry.svg_codebook : NULL;
}

static void answer_not_modified(Exchange *exchange, time_t now) {
    exchange->reply.status = STATUS_NOT_MODIFIED;
    describe_maze(exchange, now);
}

/*
 * The canonical URL decides the body, so the tag is known without making the maze. A client that
 * has the tag once got the maze, whereas "*" proves nothing: making it may still show a fault.
 */
static bool answer_from_tag(Exchange *exchange, time_t now) {
    Buffer url = {0};
    query_write_url(&exchange->request.query, exchange->request.query.format, &url);
    bool failed = url.failed;
    exchange_tag(exchange, digest_of(url.data, url.length), exchange->task.gzip);
    buffer_release(&url);
    if (failed) {
        exchange_fail(exchange, STATUS_UNAVAILABLE, OVERLOADED_DETAIL, NULL);
        return true;
    }
    /* Making a cheap maze, to learn its length, costs the client less than connecting again. */
    bool is_worth_making = exchange->prefers_length && task_is_cheap(&exchange->task);
    if (exchange->match != MATCH_TAG || is_worth_making) {
        return false;
    }
    answer_not_modified(exchange, now);
    return true;
}

static void refuse_request(Exchange *exchange, const maze_error *error) {
    Status status = error->status == MAZE_INVALID ? STATUS_BAD_REQUEST : STATUS_UNAVAILABLE;
    exchange_fail(exchange, status, error->message, error->parameter);
}

/* Returns false if the answer needs the maze. */
static bool answer_from_url(Exchange *exchange, const Service *service) {
    const Format *named = named_format(exchange->path);
    Request *request = &exchange->request;
    maze_error *error = &exchange->task.error;
    query_begin(&request->query, named, named ? named : negotiate_format(exchange->accept.text));
    time_t now = calendar_now();
    bool is_valid = query_read(&request->query, exchange->query, error) &&
                    request_finish(request, &service->limits, now, error);
    exchange->format = request->query.format;
    if (!is_valid) {
        refuse_request(exchange, error);
        return true;
    }
    plan_task(exchange, service);
    return request->has_seed && answer_from_tag(exchange, now);
}

Handled maze_route_answer(const Visit *visit) {
    Exchange *exchange = visit->exchange;
    Task *task = &exchange->task;
    if (answer_from_url(exchange, visit->service)) {
        return REPLY_IS_READY;
    }
    if (!task_is_cheap(task)) {
        return TASK_NEEDS_POOL;
    }
    task_run(task, visit->workspace, (Cancel){0});
    if (!exchange_claim_body(exchange, &visit->service->budget)) {
        buffer_release(task->body); /* the pool can wait for memory, and will make it again */
        return TASK_NEEDS_POOL;
    }
    maze_route_finish(exchange);
    return REPLY_IS_READY;
}

static void answer_with_maze(Exchange *exchange) {
    Reply *reply = &exchange->reply;
    time_t now = calendar_now();
    if (exchange->match != MATCH_NONE && may_be_kept(&exchange->request, now)) {
        answer_not_modified(exchange, now);
        return;
    }
    reply_content(reply, exchange->format->content_type, exchange->task.gzip);
    reply_policy(reply, writer_of(exchange->format)->policy);
    describe_maze(exchange, now);
    write_disposition(reply_open_header(reply, "Content-Disposition"), &exchange->request);
}

_Static_assert(MAX_COMPUTE_SECONDS == 30, "the message below states it");

void maze_route_finish(Exchange *exchange) {
    Reply *reply = &exchange->reply;
    switch (exchange->task.outcome) {
    case TASK_DONE:
        answer_with_maze(exchange);
        break;
    case TASK_INVALID:
        refuse_request(exchange, &exchange->task.error);
        break;
    case TASK_TOO_SLOW:
        exchange_fail(exchange, STATUS_UNAVAILABLE,
                      "The work was stopped after 30 seconds of computing. Ask for a smaller maze, "
                      "fewer mazes or a faster algorithm.",
                      NULL);
        break;
    case TASK_SHUTDOWN:
        exchange_fail(exchange, STATUS_UNAVAILABLE, "The server is shutting down. Try again.",
                      NULL);
        break;
    case TASK_ABANDONED:
        reply_problem(reply, NULL, STATUS_CLIENT_LEFT,
                      "The work was stopped because the client closed its side of the connection.",
                      NULL);
        break;
    default:
        exchange_fail(exchange, STATUS_UNAVAILABLE, OVERLOADED_DETAIL, NULL);
        break;
    }
}
