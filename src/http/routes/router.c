#include "http/routes/router.h"

#include "base/error.h"
#include "http/routes/maze_route.h"
#include "http/routes/table.h"

#define ALLOWED_METHODS "GET, HEAD, OPTIONS"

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
    } else if (maze_route_extension(exchange->path)) {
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

Handled route_request(const Visit *visit) {
    Exchange *exchange = visit->exchange;
    const char *method = exchange->method;
    size_t slashes = drop_trailing_slashes(exchange->path);
    exchange->route = route_find(exchange->path);
    const Route *route = route_at(exchange->route);

    if (exchange->is_too_long) {
        exchange_fail(exchange, STATUS_URL_TOO_LONG, URL_TOO_LONG_DETAIL, NULL);
    } else if (strcmp(method, "OPTIONS") == 0) {
        /* On any path: a page whose preflight fails never sees the 404 that would explain. */
        answer_options(&exchange->reply);
    } else if (!route->answer) {
        answer_not_found(exchange);
    } else if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        exchange_fail(exchange, STATUS_BAD_METHOD, "The methods allowed are " ALLOWED_METHODS ".",
                      NULL);
        reply_header(&exchange->reply, "Allow", ALLOWED_METHODS);
    } else if (slashes > 0) {
        redirect_upwards(exchange, slashes);
    } else {
        return route->answer(visit);
    }
    return REPLY_IS_READY;
}
