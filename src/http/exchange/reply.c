#include "http/exchange/reply.h"

#include "formats/writer.h"

#include <assert.h>
#include <pthread.h>
#include <stdio.h>

#define RETRY_SECONDS "2"

enum {
    MAX_ERROR_HEADER = 200
};

void reply_header(Reply *reply, const char *name, const char *value) {
    assert(reply->header_count < MAX_REPLY_HEADERS);
    reply->headers[reply->header_count++] = (Header){name, value, reply->values.length};
}

Buffer *reply_open_header(Reply *reply, const char *name) {
    buffer_append(&reply->values, "", 1); /* ends the value before */
    reply_header(reply, name, NULL);
    return &reply->values;
}

void reply_content(Reply *reply, const char *content_type, bool is_gzipped) {
    reply->status = STATUS_OK;
    reply_header(reply, "Content-Type", content_type);
    if (is_gzipped) {
        reply_header(reply, "Content-Encoding", "gzip");
    }
}

void reply_policy(Reply *reply, const char *policy) {
    if (policy) {
        reply_header(reply, "Content-Security-Policy", policy);
    }
}

/* As much of the message as is short, with one '?' for each character beyond printable ASCII. */
static void write_summary(Buffer *out, const char *message) {
    size_t length = strnlen(message, MAX_ERROR_HEADER);
    for (size_t index = 0; index < length; index++) {
        unsigned char byte = (unsigned char)message[index];
        bool continues_a_character = (byte & 0xc0) == 0x80;
        if (!continues_a_character) {
            buffer_append(out, byte >= ' ' && byte <= '~' ? &message[index] : "?", 1);
        }
    }
    if (message[length] != '\0') {
        buffer_text(out, "...");
    }
}

/* Turning a request away has to be cheap, and painting one takes as long as ten small mazes. */
static Buffer overloaded_pictures[FORMATS_IN_ALL];

static void paint_overloaded_pictures(void) {
    Problem problem = {STATUS_UNAVAILABLE, status_title(STATUS_UNAVAILABLE), OVERLOADED_DETAIL,
                       NULL};
    for (unsigned index = 0; format_at(index); index++) {
        if (format_is(format_at(index), FORMAT_RASTER)) {
            problem_write(&problem, format_at(index), &overloaded_pictures[index]);
        }
    }
}

static const char *write_problem(const Problem *problem, const Format *format, Buffer *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (format && format_is(format, FORMAT_RASTER) &&
        strcmp(problem->detail, OVERLOADED_DETAIL) == 0) {
        pthread_once(&once, paint_overloaded_pictures);
        const Buffer *picture = &overloaded_pictures[format->index];
        if (!picture->failed) {
            buffer_append(out, picture->data, picture->length);
            return format->content_type;
        }
    }
    return problem_write(problem, format, out);
}

void reply_problem(Reply *reply, const Format *format, Status status, const char *detail,
                   const char *parameter) {
    reply_release(reply);
    Problem problem = {
        .status = status,
        .title = status_title(status),
        .detail = detail,
        .parameter = parameter,
    };
    reply_content(reply, write_problem(&problem, format, &reply->body), false);
    reply_policy(reply, format ? writer_of(format)->policy : NULL);
    reply->status = status;
    reply_header(reply, "Cache-Control", "no-store");
    write_summary(reply_open_header(reply, "X-Maze-Error"), detail);
    if (status == STATUS_UNAVAILABLE) {
        reply_header(reply, "Retry-After", RETRY_SECONDS);
    }
}

#define EXPOSED_HEADERS "X-Maze-Seed, X-Maze-Error, ETag, Content-Disposition, Retry-After"

bool reply_finish(Reply *reply) {
    reply_header(reply, "Access-Control-Allow-Origin", "*");
    reply_header(reply, "Access-Control-Expose-Headers", EXPOSED_HEADERS);
    reply_header(reply, "Cross-Origin-Resource-Policy", "cross-origin");
    reply_header(reply, "X-Content-Type-Options", "nosniff");
    const char *values = buffer_string(&reply->values);
    if (!values || reply->body.failed) {
        return false;
    }
    for (Header *header = reply->headers; header < reply->headers + reply->header_count; header++) {
        if (!header->value) {
            header->value = values + header->offset;
        }
    }
    return true;
}

void reply_release(Reply *reply) {
    buffer_release(&reply->body);
    buffer_release(&reply->values);
    reply->header_count = 0;
}

static const char *canned_detail(Status status) {
    switch (status) {
    case STATUS_URL_TOO_LONG:
        return URL_TOO_LONG_DETAIL;
    case STATUS_HEADERS_TOO_LARGE:
        return "The headers are too large. Send fewer or shorter ones.";
    default:
        return OVERLOADED_DETAIL;
    }
}

size_t write_canned_response(char text[CANNED_BYTES], Status status, bool has_body) {
    const char *title = status_title(status);
    const char *detail = canned_detail(status);
    size_t length =
        (size_t)snprintf(text, CANNED_BYTES,
                         "HTTP/1.1 %u %s\r\n"
                         "Connection: close\r\n"
                         "Cache-Control: no-store\r\n"
                         "Access-Control-Allow-Origin: *\r\n"
                         "Access-Control-Expose-Headers: " EXPOSED_HEADERS "\r\n"
                         "X-Maze-Error: %s\r\n"
                         "%s%s\r\n",
                         status, title, detail,
                         status == STATUS_UNAVAILABLE ? "Retry-After: " RETRY_SECONDS "\r\n" : "",
                         has_body ? "Content-Type: application/problem+json\r\n" : "");
    if (has_body) {
        length += (size_t)snprintf(text + length, CANNED_BYTES - length,
                                   "{\"status\":%u,\"title\":\"%s\",\"detail\":\"%s\"}\n", status,
                                   title, detail);
    }
    return length;
}

void write_printable_url(Buffer *out, const char *url) {
    for (; *url; url++) {
        if (*url > ' ' && *url <= '~') {
            buffer_append(out, url, 1);
        } else {
            buffer_percent_encoded(out, (char[]){*url, '\0'});
        }
    }
}
