#include "api/rules/description.h"

#include "api/rules/trial.h"
#include "encode/json_document.h"
#include "generators/generator.h"
#include "query/variation.h"

#include <stdlib.h>

static void add_text(JsonDocument *json, cJSON *parent, const char *key, Buffer *text) {
    json_add_copy(json, parent, key, buffer_string(text));
    buffer_release(text);
}

/* As it would be typed, before any percent-encoding. */
static void add_value(JsonDocument *json, cJSON *parent, const char *key,
                      const Parameter *parameter, const Query *query) {
    Buffer text = {0};
    const Variation *variation = query_variation(query, parameter_id(parameter));
    if (variation) {
        variation_write(variation, &text);
    } else {
        parameter_write_value(parameter, query, &text);
    }
    add_text(json, parent, key, &text);
}

static cJSON *add_reason(JsonDocument *json, cJSON *parent, const char *key,
                         const maze_error *reason) {
    cJSON *entry = json_add_object(json, parent, key);
    if (reason->parameter) {
        json_add_copy(json, entry, "parameter", reason->parameter);
    }
    json_add_copy(json, entry, "detail", reason->message);
    return entry;
}

/* ---- The query ---- */

/* Reads `text`, a copy of `raw` that the query will point into, and adds what became of it. */
static void add_reading(JsonDocument *json, Query *query, const char *raw, char *text) {
    cJSON *values = json_add_object(json, json->root, "query");
    cJSON *unread = json_add_array(json, json->root, "unread");
    unsigned places[PARAMETERS_IN_ALL] = {0}; /* in the order of typing, from 1 */
    unsigned count = 0;
    for (char *pair; (pair = strsep(&text, "&"));) {
        size_t length = strlen(pair);
        maze_error fault;
        if (!query_read_pair(query, pair, !text, &fault)) {
            Buffer typed = {0};
            buffer_append(&typed, raw, length);
            add_text(json, add_reason(json, unread, NULL, &fault), "pair", &typed);
        }
        raw += length + 1;
        for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
            if (query->given[id] && places[id] == 0) {
                places[id] = ++count;
            }
        }
    }
    for (unsigned place = 1; place <= count; place++) {
        for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
            if (places[id] == place) {
                add_value(json, values, parameter_at(id)->name, parameter_at(id), query);
            }
        }
    }
}

static void explain(const Truce *truce, const Query *query, unsigned place, maze_error *reason) {
    truce_explain(truce, query, place, reason);
    reason->parameter = parameter_at(truce->aside[place])->name;
}

static void add_set_aside(JsonDocument *json, const Truce *truce, const Query *query) {
    cJSON *list = json_add_array(json, json->root, "set_aside");
    for (unsigned place = 0; place < truce->count; place++) {
        maze_error reason;
        explain(truce, query, place, &reason);
        add_reason(json, list, NULL, &reason);
    }
}

/* ---- The parameters ---- */

/* From the best to the worst. */
typedef enum {
    GOES_WITH_ALL,
    DISPLACES_ANOTHER,
    IS_SET_ASIDE
} Outcome;

static Outcome judge(const Trial *trial, const Parameter *parameter, maze_error *reason) {
    Truce truce;
    truce_find(&truce, &trial->query);
    if (truce.count == 0) {
        return GOES_WITH_ALL;
    }
    unsigned place = truce.count - 1;
    while (place > 0 && truce.aside[place] != parameter_id(parameter)) {
        place--;
    }
    explain(&truce, &trial->query, place, reason);
    return truce.aside[place] == parameter_id(parameter) ? IS_SET_ASIDE : DISPLACES_ANOTHER;
}

/* A parameter fares as the best of its values does. */
static void add_conflict(JsonDocument *json, cJSON *entry, const Parameter *parameter,
                         const Query *query) {
    maze_error best_reason = {0};
    Outcome best = IS_SET_ASIDE;
    Trial trial;
    for (unsigned turn = 0; trial_next(&trial, query, parameter, &turn);) {
        maze_error reason;
        Outcome outcome = judge(&trial, parameter, &reason);
        if (outcome == GOES_WITH_ALL) {
            return;
        }
        if (outcome < best || !best_reason.parameter) {
            best = outcome;
            best_reason = reason;
        }
    }
    add_reason(json, entry, "conflict", &best_reason);
}

static void add_listed_values(JsonDocument *json, cJSON *entry, const Parameter *parameter,
                              const Query *query) {
    cJSON *list = json_add_array(json, entry, "values");
    const char *value;
    for (unsigned i = 0; (value = listed_value(parameter, i)); i++) {
        cJSON *item = json_add_object(json, list, NULL);
        json_add_string(json, item, "value", value);
        if (parameter_id(parameter) == PARAMETER_ALGO) {
            json_add_string(json, item, "description", generator_named(value)->description);
        }
        Trial trial;
        maze_error reason;
        if (trial_begin(&trial, query, parameter, value) &&
            judge(&trial, parameter, &reason) != GOES_WITH_ALL) {
            add_reason(json, item, "conflict", &reason);
        }
    }
}

static void add_aliases(JsonDocument *json, cJSON *entry, const char *aliases) {
    cJSON *list = json_add_array(json, entry, "aliases");
    while (aliases && *aliases) {
        size_t length = strcspn(aliases, " ");
        Buffer alias = {0};
        buffer_append(&alias, aliases, length);
        add_text(json, list, NULL, &alias);
        aliases += length + strspn(aliases + length, " ");
    }
}

static void add_facts(JsonDocument *json, cJSON *entry, const Parameter *parameter) {
    add_aliases(json, entry, parameter->aliases);
    json_add_string(json, entry, "help", parameter->help);
    json_add_string(json, entry, "kind", parameter->kind->name);
    if (parameter->varies != VARIES_NEVER) {
        bool by_range = parameter->varies == VARIES_EVENLY;
        json_add_string(json, entry, "varies", by_range ? "range" : "list");
    }
    if (parameter->most != 0 && parameter->kind->is_text) {
        json_add_integer(json, entry, "max_bytes", parameter->most);
    } else if (parameter->most != 0) {
        json_add_integer(json, entry, "minimum", parameter->least);
        json_add_integer(json, entry, "maximum", parameter->most);
    }
}

static void add_parameters(JsonDocument *json, const Query *query) {
    cJSON *all = json_add_object(json, json->root, "parameters");
    Query settled = *query;
    query_settle(&settled);
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        const Parameter *parameter = parameter_at(id);
        cJSON *entry = json_add_object(json, all, parameter->name);
        add_facts(json, entry, parameter);
        Query defaults;
        if (find_default(&defaults, query, parameter)) {
            add_value(json, entry, "default", parameter, &defaults);
        } else {
            json_add_string(json, entry, "otherwise", parameter->otherwise);
        }
        if (parameter_is_idle(parameter, &settled)) {
            json_add_bool(json, entry, "idle", true);
        }
        add_conflict(json, entry, parameter, query);
        if (listed_value(parameter, 0)) {
            add_listed_values(json, entry, parameter, query);
        }
    }
}

void description_write(const char *query, Buffer *out) {
    char *text = strdup(query);
    if (!text) {
        out->failed = true;
        return;
    }
    JsonDocument json = json_new();
    Query typed;
    query_begin(&typed, NULL, &json_format);
    add_reading(&json, &typed, query, text);
    Truce truce;
    truce_find(&truce, &typed);
    add_set_aside(&json, &truce, &typed);
    add_parameters(&json, &truce.kept);
    json_finish(&json, NULL, out);
    free(text);
}
