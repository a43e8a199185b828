/* Holds openapi.yaml and the manual against the tables that drive the service. */
#include "ask.h"

#include "api/rules/needs.h"
#include "api/rules/trial.h"
#include "query/values/values.h"

#include <cJSON.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static char *read_file(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *text = NULL;
    size_t room = 0;
    assert_true(getdelim(&text, &room, '\0', file) > 0);
    (void)fclose(file);
    return text;
}

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static void expect_list(const cJSON *list, Buffer *expected) {
    Buffer listed = {0};
    const cJSON *item;
    cJSON_ArrayForEach(item, list) {
        if (cJSON_IsString(item)) {
            buffer_printf(&listed, "%s ", item->valuestring);
        } else {
            buffer_printf(&listed, "%d ", item->valueint);
        }
    }
    assert_string_equal(buffer_string(&listed), buffer_string(expected));
    buffer_release(&listed);
    buffer_release(expected);
}

/* A keyword of the schema, of its items, or of one of its alternatives. */
static const cJSON *keyword(const cJSON *schema, const char *name) {
    const cJSON *found = member(member(schema, "items") ? member(schema, "items") : schema, name);
    const cJSON *choices =
        member(schema, "oneOf") ? member(schema, "oneOf") : member(schema, "anyOf");
    const cJSON *alternative;
    cJSON_ArrayForEach(alternative, choices) {
        found = found ? found : member(alternative, name);
    }
    return found;
}

static void expect_described(const Parameter *parameter, const cJSON *entry) {
    if (!entry) {
        fail_msg("openapi.yaml lacks %s", parameter->name);
    }
    Buffer expected = {0};
    if (parameter->aliases) {
        buffer_printf(&expected, "%s ", parameter->aliases);
    }
    expect_list(member(entry, "x-aliases"), &expected);

    const cJSON *schema = member(entry, "schema");
    if (parameter->kind == &mask_kind) {
        const char *pattern = cJSON_GetStringValue(member(schema, "pattern"));
        for (unsigned i = 0; parameter->choice(i).name; i++) {
            assert_non_null(strstr(pattern, parameter->choice(i).name));
        }
    } else if (parameter->choice && parameter->kind != &color_kind) {
        for (unsigned i = 0; parameter->choice(i).name; i++) {
            buffer_printf(&expected, "%s ", parameter->choice(i).name);
        }
        expect_list(keyword(schema, "enum"), &expected);
    }
    if (parameter->kind == &number_kind || parameter->kind == &big_number_kind ||
        parameter->kind == &length_kind) {
        assert_int_equal(cJSON_GetNumberValue(keyword(schema, "minimum")), parameter->least);
        assert_int_equal(cJSON_GetNumberValue(keyword(schema, "maximum")), parameter->most);
    }
}

static void the_spec_matches_the_tables(void **state) {
    (void)state;
    char *text = read_file(OPENAPI_JSON);
    cJSON *spec = cJSON_Parse(text);
    const cJSON *described = member(member(spec, "components"), "parameters");
    for (unsigned i = 0; parameter_at(i); i++) {
        expect_described(parameter_at(i), member(described, parameter_at(i)->name));
    }
    const cJSON *entry;
    cJSON_ArrayForEach(entry, described) {
        if (strcmp(cJSON_GetStringValue(member(entry, "in")), "query") == 0) {
            assert_non_null(parameter_named(entry->string));
        }
    }
    for (unsigned i = 0; format_at(i); i++) {
        char path[32];
        (void)snprintf(path, sizeof path, "/maze.%s", format_at(i)->extension);
        assert_non_null(member(member(spec, "paths"), path));
    }
    cJSON_Delete(spec);
    free(text);
}

/* A scalar, or a mapping of lists, as one line of YAML without quotes. Nothing for NULL. */
static void write_yaml(const cJSON *value, Buffer *out) {
    if (cJSON_IsString(value)) {
        buffer_text(out, value->valuestring);
    } else if (cJSON_IsBool(value)) {
        buffer_text(out, cJSON_IsTrue(value) ? "true" : "false");
    } else if (cJSON_IsNumber(value)) {
        buffer_number(out, (int64_t)value->valuedouble);
    }
    const cJSON *list;
    cJSON_ArrayForEach(list, value) {
        buffer_printf(out, "%s%s: [", list == value->child ? "{ " : ", ", list->string);
        const cJSON *item;
        cJSON_ArrayForEach(item, list) {
            buffer_printf(out, "%s%s", item->valuestring, item->next ? ", " : "");
        }
        buffer_text(out, list->next ? "]" : "] }");
    }
}

static void write_default(const Parameter *parameter, Buffer *out) {
    Query blank;
    Query defaults;
    query_begin(&blank, NULL, &json_format);
    if (find_default(&defaults, &blank, parameter)) {
        parameter_write_value(parameter, &defaults, out);
    }
}

static void write_needs(const Parameter *parameter, Buffer *out) {
    Need needs[NEEDS_IN_ALL];
    find_needs(parameter, needs);
    for (const Need *need = &needs[NEED_ALGO]; need <= &needs[NEED_SHAPE]; need++) {
        if (!need->is_all) {
            buffer_printf(out, "%s%s: [", out->length == 0 ? "{ " : ", ", need->parameter->name);
            need_write(need, out);
            buffer_text(out, "]");
        }
    }
    buffer_text(out, out->length > 0 ? " }" : "");
}

/* If the spec is wrong, prints the line that it should have. */
static bool states(const Parameter *parameter, const char *key, const cJSON *stated,
                   void (*write_truth)(const Parameter *, Buffer *)) {
    Buffer said = {0};
    Buffer truth = {0};
    write_yaml(stated, &said);
    write_truth(parameter, &truth);
    bool is_right = strcmp(buffer_string(&said), buffer_string(&truth)) == 0;
    if (!is_right && truth.length == 0) {
        print_error("In openapi.yaml, %s should have no %s.\n", parameter->name, key);
    } else if (!is_right) {
        print_error("In openapi.yaml, %s should have:\n      %s: %s\n", parameter->name, key,
                    truth.data);
    }
    buffer_release(&said);
    buffer_release(&truth);
    return is_right;
}

static void the_spec_states_the_defaults_and_the_needs(void **state) {
    (void)state;
    char *text = read_file(OPENAPI_JSON);
    cJSON *spec = cJSON_Parse(text);
    const cJSON *described = member(member(spec, "components"), "parameters");
    bool is_right = true;
    for (unsigned i = 0; parameter_at(i); i++) {
        const Parameter *parameter = parameter_at(i);
        const cJSON *entry = member(described, parameter->name);
        const cJSON *in_schema = member(member(entry, "schema"), "default");
        is_right &= states(parameter, in_schema ? "default" : "x-default",
                           in_schema ? in_schema : member(entry, "x-default"), write_default);
        is_right &= states(parameter, "x-needs", member(entry, "x-needs"), write_needs);
    }
    cJSON_Delete(spec);
    free(text);
    assert_true(is_right);
}

static void the_manual_lists_every_parameter(void **state) {
    (void)state;
    char *text = read_file(SOURCE_DIR "/docs/api.md");
    for (unsigned i = 0; parameter_at(i); i++) {
        char quoted[32];
        (void)snprintf(quoted, sizeof quoted, "`%s`", parameter_at(i)->name);
        if (!strstr(text, quoted)) {
            fail_msg("docs/api.md lacks %s", quoted);
        }
    }
    free(text);
}

/* Returns how many it tried. URLs with a placeholder in them are passed over. */
static unsigned try_urls_in(const char *path) {
    unsigned tried = 0;
    char *text = read_file(path);
    for (const char *at = text; (at = strstr(at, "maze")); at++) {
        size_t path_length = strspn(at, "abcdefghijklmnopqrstuvwxyz.");
        char url[512];
        (void)snprintf(url, sizeof url, "%.*s", (int)strcspn(at, " \n\"'`)<>|"), at);
        if (at[path_length] != '?' || strpbrk(url, "{$") || strstr(url, "\u2026")) {
            continue;
        }
        Reply reply = ask(url);
        if (!reply.ok) {
            fail_msg("%s shows %s: %s", path, url, reply.error.message);
        }
        reply_release(&reply);
        tried++;
    }
    free(text);
    return tried;
}

static void the_manuals_urls_work(void **state) {
    (void)state;
    glob_t pages;
    assert_int_equal(glob(SOURCE_DIR "/{README,docs/*,docs/*/*}.md", GLOB_BRACE, NULL, &pages), 0);
    unsigned tried = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        tried += try_urls_in(pages.gl_pathv[i]);
    }
    globfree(&pages);
    assert_true(tried >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spec_matches_the_tables),
        cmocka_unit_test(the_spec_states_the_defaults_and_the_needs),
        cmocka_unit_test(the_manual_lists_every_parameter),
        cmocka_unit_test(the_manuals_urls_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
