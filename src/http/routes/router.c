#include "http/routes/router.h"

#include "base/error.h"
#include "formats/writer.h"
#include "http/routes/maze_route.h"
#include "http/routes/negotiate.h"
#include "web/assets.h"

#include <strings.h>

#define ALLOWED_METHODS "GET, HEAD, OPTIONS"

typedef struct {
    Route route;
    const Format *format; /* that a maze's extension names; or NULL */
    const Asset *asset;
} Destination;

static const struct {
    const char *path;
    Route route;
} fixed_routes[] = {
    {"/maze", ROUTE_MAZE},      {"/algorithms", ROUTE_ALGORITHMS}, {"/tiles.png", ROUTE_TILES},
    {"/healthz", ROUTE_HEALTH}, {"/metrics", ROUTE_METRICS},
};

static const char *maze_extension(const char *path) {
    size_t length = strlen("/maze.");
    return strncasecmp(path, "/maze.", length) == 0 ? path + length : NULL;
}

static Destination find_destination(const char *path) {
    const char *extension = maze_extension(path);
    if (extension) {
        const Format *format = format_with_extension(extension);
        return (Destination){.route = format ? ROUTE_MAZE : ROUTE_UNKNOWN, .format = format};
    }
    for (size_t index = 0; index < COUNT_OF(fixed_routes); index++) {
        if (strcasecmp(path, fixed_routes[index].path) == 0) {
            return (Destination){.route = fixed_routes[index].route};
        }
    }
    for (unsigned index = 0; asset_at(index); index++) {
        if (strcasecmp(path, asset_at(index)->path) == 0) {
            return (Destination){.route = ROUTE_ASSET, .asset = asset_at(index)};
        }
    }
    return (Destination){.route = ROUTE_UNKNOWN};
}

/* Returns how many there were. */
static size_t drop_trailing_slashes(char *path) {
    size_t count = 0;
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--) {
        path[length - 1] = '\0';
        count++;
    }
    return count;
}

/* Relative, so that it holds under a proxy's path prefix. */
static void redirect_upwards(Exchange *exchange, size_t levels) {
    exchange->reply.status = STATUS_REDIRECT;
    Buffer *location = reply_open_header(&exchange->reply, "Location");
    for (size_t level = 0; level < levels; level++) {
        buffer_text(location, "../");
    }
    buffer_text(location, strrchr(exchange->path, '/') + 1);
    if (*exchange->query) {
        buffer_text(location, "?");
        write_printable_url(location, exchange->query);
    }
}

static void answer_not_found(Exchange *exchange) {
    maze_error error;
    if (strpbrk(exchange->path, "&=")) {
        refuse(&error, NULL, "Parameters begin after a question mark, as in /maze?w=30&h=30.");
    } else if (maze_extension(exchange->path)) {
        refuse(&error, NULL, "There is no such format. The extension of /maze may be:");
        for (unsigned index = 0; format_at(index); index++) {
            error_append_item(&error, format_at(index)->extension);
        }
        error_append(&error, ".");
    } else {
        refuse(&error, NULL,
               "There is nothing at this path. Mazes are at /maze, as in /maze.svg?w=30&h=30, "
               "and /docs describes the rest.");
    }
    exchange_fail(exchange, STATUS_NOT_FOUND, error.message, NULL);
}

static void answer_options(Reply *reply) {
    reply->status = STATUS_NO_CONTENT;
    reply_header(reply, "Allow", ALLOWED_METHODS);
    reply_header(reply, "Access-Control-Allow-Methods", ALLOWED_METHODS);
    reply_header(reply, "Access-Control-Allow-Headers", "*");
    reply_header(reply, "Access-Control-Max-Age", "86400");
}

typedef enum {
    LIVE,    /* may differ each time */
    CONSTANT /* changes only with the program, so clients may keep it and ask whether it did */
} Lifetime;

/* Completes a reply whose body is written. */
static void finish_document(Exchange *exchange, const char *content_type, Lifetime lifetime,
                            Workspace *workspace) {
    Reply *reply = &exchange->reply;
    bool compressible = strcmp(content_type, png_format.content_type) != 0;
    bool gzip = compressible && negotiate_gzip(exchange->accept_encoding.text);
    if (compressible) {
        reply_header(reply, "Vary", "Accept-Encoding");
    }
    reply_header(reply, "Cache-Control", lifetime == LIVE ? "no-store" : "no-cache");
    if (lifetime == CONSTANT) {
        reply_header(reply, "ETag", exchange->tag);
        exchange_tag(exchange, &reply->body, gzip);
    }
    if (gzip) {
        compress_body(&reply->body, workspace);
    }
    if (exchange->match == MATCH_NONE) {
        reply_content(reply, content_type, gzip);
    } else {
        reply->status = STATUS_NOT_MODIFIED;
    }
}

static void answer_document(Exchange *exchange, Destination destination, Service *service,
                            Workspace *workspace) {
    Buffer *body = &exchange->reply.body;
    if (destination.asset) {
        buffer_append(body, destination.asset->bytes, destination.asset->length);
        finish_document(exchange, destination.asset->content_type, CONSTANT, workspace);
    } else if (destination.route == ROUTE_ALGORITHMS) {
        algorithms_write(body);
        finish_document(exchange, json_format.content_type, CONSTANT, workspace);
    } else if (destination.route == ROUTE_TILES) {
        write_tile_sheet(body);
        finish_document(exchange, png_format.content_type, CONSTANT, workspace);
    } else if (destination.route == ROUTE_HEALTH) {
        buffer_text(body, "{\"status\":\"ok\",\"version\":\"" MAZED_VERSION "\"}\n");
        finish_document(exchange, json_format.content_type, LIVE, workspace);
    } else if (destination.route == ROUTE_METRICS) {
        metrics_write(service->counters, service->settings.threads, pool_load(service->pool),
                      &service->budget, log_writer_dropped(service->log), body);
        finish_document(exchange, METRICS_CONTENT_TYPE, LIVE, workspace);
    }
}

/* Cheap work is done before it is paid for: only the body outlasts the call. */
static bool claim_body(Exchange *exchange, Budget *budget) {
    size_t bytes = exchange->reply.body.capacity;
    bool fits = budget_claim(budget, bytes);
    exchange->task.claimed = fits ? bytes : 0;
    return fits;
}

static bool answer_maze(Exchange *exchange, const Format *named, Service *service,
                        Workspace *workspace) {
    Task *task = &exchange->task;
    if (maze_route_begin(exchange, named, service)) {
        return true;
    }
    if (!task_is_cheap(task)) {
        return false;
    }
    task_run(task, workspace, (Cancel){0});
    if (!claim_body(exchange, &service->budget)) {
        buffer_release(task->body); /* the pool can wait for memory, and will make it again */
        return false;
    }
    maze_route_finish(exchange);
    return true;
}

static bool answer_get(Exchange *exchange, Destination destination, Service *service,
                       Workspace *workspace) {
    if (destination.route == ROUTE_MAZE) {
        return answer_maze(exchange, destination.format, service, workspace);
    }
    answer_document(exchange, destination, service, workspace);
    if (!claim_body(exchange, &service->budget)) {
        exchange_fail(exchange, STATUS_UNAVAILABLE, OVERLOADED_DETAIL, NULL);
    }
    return true;
}

bool route_request(Exchange *exchange, Service *service, Workspace *workspace) {
    const char *method = exchange->method;
    size_t slashes = drop_trailing_slashes(exchange->path);
    Destination destination = find_destination(exchange->path);
    exchange->route = destination.route;

    if (exchange->is_too_long) {
        exchange_fail(exchange, STATUS_URL_TOO_LONG, URL_TOO_LONG_DETAIL, NULL);
    } else if (strcmp(method, "OPTIONS") == 0) {
        /* On any path: a page whose preflight fails never sees the 404 that would explain. */
        answer_options(&exchange->reply);
    } else if (destination.route == ROUTE_UNKNOWN) {
        answer_not_found(exchange);
    } else if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        exchange_fail(exchange, STATUS_BAD_METHOD, "The methods allowed are " ALLOWED_METHODS ".",
                      NULL);
        reply_header(&exchange->reply, "Allow", ALLOWED_METHODS);
    } else if (slashes > 0) {
        redirect_upwards(exchange, slashes);
    } else {
        return answer_get(exchange, destination, service, workspace);
    }
    return true;
}
