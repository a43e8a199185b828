/* Clients of `server`: libcurl, and bare sockets for what no polite client would do. */
#pragma once

#include "process.h"

#include <cJSON.h>
#include <string.h>

/* It lasts until sixteen more have been received. */
typedef struct {
    long status; /* 0 if the connection ended instead */
    char *head;
    char *body; /* with a NUL after it */
    size_t length;
    cJSON *json; /* NULL if the body is something else */
    long new_connections;
} Response;

/* Over one kept-alive connection. `headers` may be NULL. The body is left encoded. */
const Response *request(const char *method, const char *target, const char *const *headers);
const Response *get(const char *target);
const Response *get_with(const char *target, const char *header);

/* Asks for gzip, and has libcurl decode it. */
const Response *get_decoded(const char *target);

/* Closes libcurl's connection. */
void disconnect(void);

/* Teardown: disconnect(), so that the server has nobody to wait for, then stop_server(). */
int finish(void **state);

/* The value, or "" if there is no such header. It lasts until the next call. */
const char *header(const Response *response, const char *name);

/* A string member of a JSON body, or "". */
const char *member(const Response *response, const char *name);

bool same_body(const Response *one, const Response *other);

/* A 503 whose message holds `detail`. */
void assert_unavailable(const Response *response, const char *detail);

/* A sample of /metrics, such as "mazed_connections"; 0 if there is none. */
uint64_t metric(const char *sample);

/* -1 if the connection is refused. */
int socket_try(void);
int socket_open(void);
void socket_send(int socket, const char *text);
void socket_get(int socket, const char *target);

/* socket_open(), then socket_get(). */
int socket_ask(const char *target);

/* Reads one response with its body. */
const Response *socket_receive(int socket);

/* Reads the head of a response, and none of its body. */
const Response *socket_receive_head(int socket);

/* socket_receive(), and closes the socket. */
const Response *socket_finish(int socket);

/* Whether something can be read, or the connection has ended, just now. */
bool socket_has_news(int socket);

/* Reads until the connection ends, closes it, and returns the number of bytes. */
size_t socket_drain(int socket);

/* Keeps a worker busy until well after it first looks for a hang-up, with a small answer. */
#define SLOW_TARGET "/maze.png?algo=aldous-broder&size=900&difficulty=hard&cell=2&seed=slow"

/* Quick to make, and far more than sockets hold. */
#define LARGE_TARGET "/maze.json?algo=sidewinder&size=2048"
