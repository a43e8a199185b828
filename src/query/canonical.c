#include "query/canonical.h"

#include "query/variation.h"

static bool is_always_stated(ParameterId id) {
    return id == PARAMETER_ALGO || id == PARAMETER_W || id == PARAMETER_H || id == PARAMETER_SEED;
}

static bool makes_a_difference(const Parameter *parameter, const Query *settled,
                               const Query *defaults) {
    return parameter_affects(parameter, settled) &&
           !parameter_values_equal(parameter, query_field(settled, parameter),
                                   query_field(defaults, parameter));
}

static void write_pair(const Query *query, ParameterId id, Buffer *out) {
    const Parameter *parameter = parameter_at(id);
    const Variation *variation = query_variation(query, id);
    buffer_text(out, id == PARAMETER_ALGO ? "?" : "&");
    buffer_text(out, parameter->name);
    buffer_text(out, "=");
    if (variation) {
        variation_write(variation, out);
    } else {
        parameter->kind->write(parameter, query_field(query, parameter), out);
    }
}

/* What is a default for one maze of such a series need not be for the next, so all is kept. */
static void write_varied(const Query *query, Buffer *out) {
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        bool is_needed = id == PARAMETER_ALGO || id == PARAMETER_SEED;
        if (is_needed || (query->given[id] && id != PARAMETER_FORMAT)) {
            write_pair(query, id, out);
        }
    }
}

static void write_settled(const Query *query, Buffer *out) {
    Query settled = *query;
    Query defaults;
    query_settle(&settled);
    query_defaults(&defaults, &settled);
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        if (!settled.given[id] && !is_always_stated(id)) {
            continue;
        }
        const Parameter *parameter = parameter_at(id);
        if (is_always_stated(id) || makes_a_difference(parameter, &settled, &defaults)) {
            write_pair(&settled, id, out);
        }
    }
}

void query_write_url(const Query *query, const Format *format, Buffer *out) {
    buffer_text(out, "maze.");
    buffer_text(out, format->extension);
    if (query->variation_count > 0) {
        write_varied(query, out);
    } else {
        write_settled(query, out);
    }
}
