#include "query/canonical.h"

static bool is_always_stated(ParameterId id) {
    return id == PARAMETER_ALGO || id == PARAMETER_W || id == PARAMETER_H || id == PARAMETER_SEED;
}

static bool makes_a_difference(const Parameter *parameter, const Query *settled,
                               const Query *defaults) {
    return parameter_affects(parameter, settled) &&
           !parameter_values_equal(parameter, query_field(settled, parameter),
                                   query_field(defaults, parameter));
}

void query_write_url(const Query *query, const Format *format, Buffer *out) {
    Query settled = *query;
    Query defaults;
    query_settle(&settled);
    query_defaults(&defaults, &settled);
    buffer_text(out, "maze.");
    buffer_text(out, format->extension);
    for (ParameterId id = 0; id < PARAMETERS_IN_ALL; id++) {
        if (!settled.given[id] && !is_always_stated(id)) {
            continue;
        }
        const Parameter *parameter = parameter_at(id);
        if (is_always_stated(id) || makes_a_difference(parameter, &settled, &defaults)) {
            buffer_text(out, id == PARAMETER_ALGO ? "?" : "&");
            buffer_text(out, parameter->name);
            buffer_text(out, "=");
            parameter->kind->write(parameter, query_field(&settled, parameter), out);
        }
    }
}
