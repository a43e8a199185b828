#include "ask.h"

#include "query/canonical.h"

#include <stdio.h>

enum {
    URL_ROOM = 1024
};

static bool judge(const char *url, char text[URL_ROOM], Limits limits, Request *request,
                  maze_error *error) {
    assert_in_range(snprintf(text, URL_ROOM, "%s", url), 0, URL_ROOM - 1);
    char *query = strchrnul(text, '?');
    if (*query == '?') {
        *query++ = '\0';
    }
    const char *dot = strchr(text, '.');
    query_begin(&request->query, dot ? format_with_extension(dot + 1) : NULL, &json_format);
    return query_read(&request->query, query, error) && request_finish(request, &limits, 0, error);
}

bool is_allowed_within(const char *url, Limits limits, maze_error *error) {
    char text[URL_ROOM];
    Request request;
    return judge(url, text, limits, &request, error);
}

bool is_allowed(const char *url, maze_error *error) {
    return is_allowed_within(url, server_limits(), error);
}

Reply ask_within(const char *url, Limits limits, Cancel cancel) {
    char text[URL_ROOM];
    Request request;
    Reply reply = {0};
    if (judge(url, text, limits, &request, &reply.error)) {
        Workspace workspace = {0};
        reply.ok = answer_write(&request, &workspace, cancel, NULL, &reply.body, &reply.error);
        workspace_release(&workspace);
        query_write_url(&request.query, request.query.format, &reply.url);
        reply.body_bound = request.estimate.body_bytes;
    }
    reply.format = request.query.format;
    (void)snprintf(reply.parameter, sizeof reply.parameter, "%s",
                   reply.error.parameter ? reply.error.parameter : "");
    return reply;
}

Reply ask(const char *url) {
    return ask_within(url, server_limits(), (Cancel){0});
}

void reply_release(Reply *reply) {
    buffer_release(&reply->body);
    buffer_release(&reply->url);
}

void expect_same_bytes(const char *url, const char *other_url) {
    Reply one = ask(url);
    Reply other = ask(other_url);
    if (!one.ok || !other.ok) {
        fail_msg("%s or %s: %s%s", url, other_url, one.error.message, other.error.message);
    } else if (one.body.length != other.body.length ||
               memcmp(one.body.data, other.body.data, one.body.length) != 0) {
        fail_msg("%s differs from %s", url, other_url);
    }
    reply_release(&one);
    reply_release(&other);
}

void expect_refusal(const char *url, const char *parameter, const char *part_of_message) {
    Reply reply = ask(url);

    if (reply.ok || reply.error.status != MAZE_INVALID ||
        strcmp(reply.parameter, parameter ? parameter : "") != 0 ||
        !strstr(reply.error.message, part_of_message)) {
        fail_msg("%s gave [%s] %s", url, reply.parameter,
                 reply.ok ? "a maze" : reply.error.message);
    }
    reply_release(&reply);
}
