/*
 * Asking the service, in process, and asking other programs to read its answers.
 * All that these tests allocate lives until release_all(), which is each group's teardown.
 */
#pragma once

#include "api/answer.h"

#include <cJSON.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    char *data; /* with a NUL after it */
    size_t length;
} Bytes;

void *take_zeroed(size_t count, size_t size);
char *printed(const char *format, ...) PRINTF_LIKE(1, 2);
char *percent_encoded(const char *text);
Bytes bytes_of(Buffer *buffer);
int release_all(void **state);

/* The answer to maze.EXTENSION?QUERY, which must succeed. */
Bytes ask(const char *extension, const char *query);
Bytes ask_in(Workspace *workspace, const char *extension, const char *query);
cJSON *ask_json(const char *query);

bool is_accepted(const char *extension, const char *query);

/* Why the request is refused. That must be known before any maze is made. */
maze_error refusal_of(const char *extension, const char *query);

/* Runs a program, which must succeed, with `input` as its standard input. Returns its output. */
#define RUN(input, ...) run_program(input, (const char *[]){__VA_ARGS__, NULL})
Bytes run_program(Bytes input, const char **arguments);

cJSON *parse_json(const char *text);
cJSON *member(const cJSON *object, const char *key); /* which must be there */
int number_at(const cJSON *array, int index);

void assert_same_bytes(Bytes one, Bytes other);
void assert_contains(const char *text, const char *part);
size_t count_of(const char *text, const char *part);
