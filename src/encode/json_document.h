/*
 * A cJSON tree with holes for big arrays.
 *
 * cJSON gives the structure and all escaping. A node for each number would take far longer than
 * making the maze, so a hole's contents are written straight to the output as the tree is printed.
 * A failed allocation is remembered, so the calls that add need no checks.
 */
#pragma once

#include "base/buffer.h"

#include <cJSON.h>

typedef void (*HoleWriter)(const void *context, Buffer *out);

enum {
    MAX_HOLES = 16
};

typedef struct {
    cJSON *root;
    HoleWriter holes[MAX_HOLES];
    size_t hole_count;
    bool failed;
} JsonDocument;

/* Its root is an object. */
JsonDocument json_new(void);

/* Keys and strings are not copied. The key is NULL if the parent is an array. */
cJSON *json_add_object(JsonDocument *document, cJSON *parent, const char *key);
cJSON *json_add_array(JsonDocument *document, cJSON *parent, const char *key);
void json_add_string(JsonDocument *document, cJSON *parent, const char *key, const char *text);
void json_add_integer(JsonDocument *document, cJSON *parent, const char *key, int64_t number);
void json_add_share(JsonDocument *document, cJSON *parent, const char *key, double share);
void json_add_bool(JsonDocument *document, cJSON *parent, const char *key, bool value);

/* For a string that will not last. NULL counts as a failed allocation. */
void json_add_copy(JsonDocument *document, cJSON *parent, const char *key, const char *text);

/* Holes must be added in the order in which they are printed. */
void json_add_hole(JsonDocument *document, cJSON *parent, const char *key, HoleWriter writer);

/* Appends the document as one line, and frees it. `context` goes to the holes' writers. */
void json_finish(JsonDocument *document, const void *context, Buffer *out);

/* For writers that put a comma after every item: closes the array, which may be empty. */
void json_close_array(Buffer *out, const char *closing);
