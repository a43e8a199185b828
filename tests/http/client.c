#include "client.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    KEPT_RESPONSES = 16,
    MAX_HEAD_BYTES = 65536,
    MAX_PARSED_BYTES = 1 << 20,
    PATIENCE_SECONDS = 120
};

static CURL *curl;

static Response *new_response(void) {
    static Response responses[KEPT_RESPONSES];
    static size_t count;
    Response *response = &responses[count++ % KEPT_RESPONSES];
    free(response->head);
    free(response->body);
    cJSON_Delete(response->json);
    *response = (Response){0};
    return response;
}

static const Response *parsed(Response *response) {
    if (response->length <= MAX_PARSED_BYTES) {
        response->json = cJSON_Parse(response->body);
    }
    return response;
}

static const Response *perform(const char *method, const char *target, const char *const *headers,
                               bool decodes) {
    Response *response = new_response();
    size_t head_length = 0;
    FILE *head = open_memstream(&response->head, &head_length);
    FILE *body = open_memstream(&response->body, &response->length);
    struct curl_slist *list = NULL;
    for (; headers && *headers; headers++) {
        list = curl_slist_append(list, *headers);
    }
    curl = curl ? curl : curl_easy_init();
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, "http://127.0.0.1/");
    curl_easy_setopt(curl, CURLOPT_PORT, (long)server.port);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_REQUEST_TARGET, target);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, list);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, decodes ? "gzip" : NULL);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)PATIENCE_SECONDS);
    CURLcode result = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response->status);
    curl_easy_getinfo(curl, CURLINFO_NUM_CONNECTS, &response->new_connections);
    curl_slist_free_all(list);
    fclose(head);
    fclose(body);
    if (result != CURLE_OK) {
        fail_msg("%s %.200s: %s", method, target, curl_easy_strerror(result));
    }
    return parsed(response);
}

const Response *request(const char *method, const char *target, const char *const *headers) {
    return perform(method, target, headers, false);
}

const Response *get(const char *target) {
    return request("GET", target, NULL);
}

const Response *get_with(const char *target, const char *header) {
    return request("GET", target, LIST(header));
}

const Response *get_decoded(const char *target) {
    return perform("GET", target, NULL, true);
}

void disconnect(void) {
    curl_easy_cleanup(curl);
    curl = NULL;
}

int finish(void **state) {
    disconnect();
    return stop_server(state);
}

const char *header(const Response *response, const char *name) {
    static char value[MAX_HEAD_BYTES];
    snprintf(value, sizeof value, "\r\n%s: ", name);
    const char *line = strcasestr(response->head, value);
    const char *start = line ? line + strlen(value) : "";
    snprintf(value, sizeof value, "%.*s", (int)strcspn(start, "\r"), start);
    return value;
}

const char *member(const Response *response, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(response->json, name));
    return text ? text : "";
}

bool same_body(const Response *one, const Response *other) {
    return one->length == other->length && memcmp(one->body, other->body, one->length) == 0;
}

void assert_unavailable(const Response *response, const char *detail) {
    assert_int_equal(response->status, 503);
    assert_string_equal(header(response, "Retry-After"), "2");
    assert_string_equal(header(response, "Cache-Control"), "no-store");
    assert_contains(header(response, "X-Maze-Error"), detail);
}

uint64_t metric(const char *sample) {
    char start[256];
    snprintf(start, sizeof start, "\n%s ", sample);
    const Response *metrics = get("/metrics");
    assert_int_equal(metrics->status, 200);
    const char *line = strstr(metrics->body, start);
    return line ? strtoull(line + strlen(start), NULL, 10) : 0;
}

int socket_try(void) {
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(client >= 0);
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(client, (struct sockaddr *)&address, sizeof address) != 0) {
        close(client);
        return -1;
    }
    return client;
}

int socket_open(void) {
    int client = socket_try();
    assert_true(client >= 0);
    return client;
}

void socket_send(int socket, const char *text) {
    /* The server may have hung up on purpose; what is received next shows that. */
    (void)send(socket, text, strlen(text), MSG_NOSIGNAL);
}

void socket_get(int socket, const char *target) {
    char *text = NULL;
    assert_true(asprintf(&text, "GET %s HTTP/1.1\r\nHost: test\r\n\r\n", target) > 0);
    socket_send(socket, text);
    free(text);
}

int socket_ask(const char *target) {
    int client = socket_open();
    socket_get(client, target);
    return client;
}

/* 0 once the connection has ended. */
static size_t receive(int socket, char *bytes, size_t room, int flags) {
    ssize_t count = recv(socket, bytes, room, flags);
    if (count < 0 && errno == EAGAIN) {
        fail_msg("the server neither answered nor hung up");
    }
    return count > 0 ? (size_t)count : 0;
}

/* Takes no byte of what follows the head. */
static char *receive_head(int socket) {
    char head[MAX_HEAD_BYTES];
    for (size_t length = 0;;) {
        size_t seen = receive(socket, head + length, sizeof head - length, MSG_PEEK);
        const char *end = memmem(head, length + seen, "\r\n\r\n", 4);
        if (seen == 0) {
            return strndup(head, length);
        }
        length += receive(socket, head + length, end ? (size_t)(end + 4 - head) - length : seen, 0);
        if (end) {
            return strndup(head, length);
        }
    }
}

static Response *begin_response(int socket) {
    Response *response = new_response();
    response->head = receive_head(socket);
    const char *status = strchr(response->head, ' ');
    response->status = status ? strtol(status, NULL, 10) : 0;
    return response;
}

const Response *socket_receive_head(int socket) {
    return begin_response(socket);
}

const Response *socket_receive(int socket) {
    Response *response = begin_response(socket);
    const char *declared = header(response, "Content-Length");
    size_t room = *declared ? strtoull(declared, NULL, 10) : MAX_HEAD_BYTES;
    response->body = calloc(room + 1, 1);
    for (size_t count = 1; count > 0 && response->length < room; response->length += count) {
        count = receive(socket, response->body + response->length, room - response->length, 0);
    }
    if (*declared) {
        assert_int_equal(response->length, room);
    }
    return parsed(response);
}

const Response *socket_finish(int socket) {
    const Response *response = socket_receive(socket);
    close(socket);
    return response;
}

bool socket_has_news(int socket) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, 0) > 0;
}

size_t socket_drain(int socket) {
    char bytes[MAX_HEAD_BYTES];
    size_t total = 0;
    for (size_t count = 1; count > 0; total += count) {
        count = receive(socket, bytes, sizeof bytes, 0);
    }
    close(socket);
    return total;
}
