#include "encode/json_document.h"

#include "base/digits.h"

#include <assert.h>
#include <math.h>

/* cJSON escapes control characters, so this can come from nowhere else. */
#define HOLE "\x01"

JsonDocument json_new(void) {
    return (JsonDocument){.root = cJSON_CreateObject()};
}

static cJSON *add(JsonDocument *document, cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item)) {
        return item;
    }
    cJSON_Delete(item);
    document->failed = true;
    return NULL;
}

cJSON *json_add_object(JsonDocument *document, cJSON *parent, const char *key) {
    return add(document, parent, key, cJSON_CreateObject());
}

cJSON *json_add_array(JsonDocument *document, cJSON *parent, const char *key) {
    return add(document, parent, key, cJSON_CreateArray());
}

void json_add_string(JsonDocument *document, cJSON *parent, const char *key, const char *text) {
    add(document, parent, key, text ? cJSON_CreateStringReference(text) : NULL);
}

void json_add_copy(JsonDocument *document, cJSON *parent, const char *key, const char *text) {
    add(document, parent, key, text ? cJSON_CreateString(text) : NULL);
}

/* Raw, because cJSON goes through a double, slowly, and writes 10^15 with an exponent. */
void json_add_integer(JsonDocument *document, cJSON *parent, const char *key, int64_t number) {
    char digits[MAX_DIGITS];
    *put_signed(digits, number) = '\0';
    add(document, parent, key, cJSON_CreateRaw(digits));
}

/* To four decimal places. */
void json_add_share(JsonDocument *document, cJSON *parent, const char *key, double share) {
    add(document, parent, key, cJSON_CreateNumber(round(share * 10000) / 10000));
}

void json_add_bool(JsonDocument *document, cJSON *parent, const char *key, bool value) {
    add(document, parent, key, cJSON_CreateBool(value));
}

void json_add_hole(JsonDocument *document, cJSON *parent, const char *key, HoleWriter writer) {
    assert(document->hole_count < MAX_HOLES);
    document->holes[document->hole_count++] = writer;
    add(document, parent, key, cJSON_CreateRaw(HOLE));
}

void json_finish(JsonDocument *document, const void *context, Buffer *out) {
    const int usual_length = 512;
    char *text = document->failed ? NULL : cJSON_PrintBuffered(document->root, usual_length, false);
    cJSON_Delete(document->root);
    if (!text) {
        out->failed = true;
        return;
    }
    const char *rest = text;
    for (size_t i = 0; i < document->hole_count; i++) {
        size_t length = strcspn(rest, HOLE);
        buffer_append(out, rest, length);
        document->holes[i](context, out);
        rest += length + 1;
    }
    buffer_text(out, rest);
    buffer_text(out, "\n");
    cJSON_free(text);
}

void json_close_array(Buffer *out, const char *closing) {
    if (!out->failed && out->data[out->length - 1] == ',') {
        out->length--;
    }
    buffer_text(out, closing);
}
