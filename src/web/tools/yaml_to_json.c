/* Runs at build time, so that neither the server nor a browser has to read YAML. */
#include <cJSON.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

static const char *text_of(const yaml_node_t *scalar) {
    return (const char *)scalar->data.scalar.value;
}

/* As in YAML's JSON schema: an unquoted scalar that is a JSON literal is that literal. */
static cJSON *convert_scalar(const yaml_node_t *scalar) {
    cJSON *literal = NULL;
    if (scalar->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        literal = cJSON_ParseWithOpts(text_of(scalar), NULL, 1);
    }
    return literal ? literal : cJSON_CreateString(text_of(scalar));
}

static void require_memory(cJSON_bool succeeded) {
    if (!succeeded) {
        errx(EXIT_FAILURE, "out of memory");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as our own spec is nested. */
static cJSON *convert(yaml_document_t *document, const yaml_node_t *node) {
    if (node->type == YAML_SCALAR_NODE) {
        return convert_scalar(node);
    }
    if (node->type == YAML_SEQUENCE_NODE) {
        cJSON *array = cJSON_CreateArray();
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++) {
            cJSON *value = convert(document, yaml_document_get_node(document, *item));
            require_memory(cJSON_AddItemToArray(array, value));
        }
        return array;
    }
    cJSON *object = cJSON_CreateObject();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        if (key->type != YAML_SCALAR_NODE) {
            errx(EXIT_FAILURE, "line %zu: a key must be text", key->start_mark.line + 1);
        }
        cJSON *value = convert(document, yaml_document_get_node(document, pair->value));
        require_memory(cJSON_AddItemToObject(object, text_of(key), value));
    }
    return object;
}

static cJSON *read_yaml(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    yaml_parser_t parser;
    yaml_document_t document;
    require_memory(yaml_parser_initialize(&parser));
    yaml_parser_set_input_file(&parser, file);
    if (!yaml_parser_load(&parser, &document)) {
        errx(EXIT_FAILURE, "%s:%zu: %s", path, parser.problem_mark.line + 1, parser.problem);
    }
    const yaml_node_t *root = yaml_document_get_root_node(&document);
    if (!root) {
        errx(EXIT_FAILURE, "%s is empty", path);
    }
    cJSON *json = convert(&document, root);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    (void)fclose(file);
    return json;
}

static void write_json(const cJSON *json, const char *path) {
    char *text = cJSON_PrintUnformatted(json);
    require_memory(text != NULL);
    FILE *file = fopen(path, "wb");
    if (!file || fputs(text, file) == EOF || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
    cJSON_free(text);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: yaml_to_json INPUT.yaml OUTPUT.json");
    }
    cJSON *json = read_yaml(argv[1]);
    write_json(json, argv[2]);
    cJSON_Delete(json);
    return EXIT_SUCCESS;
}
