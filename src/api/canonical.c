#include "api/canonical.h"

#include "base/bits.h"

#define BIT(id) (UINT64_C(1) << (id))

bool parameter_affects(const Request *request, ParameterId id) {
    const Parameter *parameter = parameter_at(id);
    return parameter->formats == 0 || parameter->formats & request->format->bit ||
           (parameter_at(PARAMETER_INCLUDE)->formats & request->format->bit &&
            parameter->json_includes & (unsigned)request->style.include);
}

const char *style_needing_ends(const Request *request) {
    if (request->style.heat) {
        return "heat";
    }
    if (request->style.include & INCLUDE_DISTANCES) {
        return "include";
    }
    return request->style.animate && request->format == &svg_format ? "animate" : NULL;
}

maze_ends default_ends(const Request *request) {
    bool is_worksheet = request->format == &pdf_format && request->spec.from_row == MAZE_UNSET;
    bool has_ends =
        is_worksheet || spec_needs_ends(&request->spec).parameter || style_needing_ends(request);
    return has_ends ? MAZE_ENDS_CORNERS : MAZE_ENDS_NONE;
}

/* What each parameter comes to in this request if it is left out. */
static void fill_defaults(Request *defaults, const Request *request) {
    request_begin(defaults, NULL, request->format);
    defaults->spec.bias = MAZE_BIAS_NE;
    defaults->spec.pick = DEFAULT_PICK;
    defaults->spec.ends = default_ends(request);
    defaults->style.wall = default_wall(request->style.cell);
}

/* The parameters that other values leave with nothing to do. */
static uint64_t idle_parameters(const Request *request) {
    uint64_t idle = BIT(PARAMETER_SIZE) | BIT(PARAMETER_FORMAT);
    if (request->spec.ends == MAZE_ENDS_NONE) {
        idle |= BIT(PARAMETER_OPEN) | BIT(PARAMETER_MARKS) | BIT(PARAMETER_PATH_COLOR);
    }
    if (request->format == &text_format && request->style.text != TEXT_BLOCKS) {
        idle |= BIT(PARAMETER_SPAN) | BIT(PARAMETER_WALL_CHAR) | BIT(PARAMETER_FLOOR_CHAR);
    }
    return idle;
}

static void write_url(Request *request, Buffer *out) {
    const uint64_t always =
        BIT(PARAMETER_ALGO) | BIT(PARAMETER_W) | BIT(PARAMETER_H) | BIT(PARAMETER_SEED);
    request->spec.ends = request->blueprint.spec.ends;
    Request defaults;
    fill_defaults(&defaults, request);
    buffer_text(out, "maze.");
    buffer_text(out, request->format->extension);
    uint64_t candidates =
        (request->given | always | BIT(PARAMETER_ENDS)) & ~idle_parameters(request);
    for (; candidates; candidates &= candidates - 1) {
        ParameterId id = lowest_bit(candidates);
        const Parameter *parameter = parameter_at(id);
        const char *field = (const char *)request + parameter->offset;
        const char *by_default = (const char *)&defaults + parameter->offset;
        if (always & BIT(id) || (parameter_affects(request, id) &&
                                 !parameter_values_equal(parameter, field, by_default))) {
            buffer_text(out, id == PARAMETER_ALGO ? "?" : "&");
            buffer_text(out, parameter->name);
            buffer_text(out, "=");
            parameter->kind->write(parameter, field, out);
        }
    }
}

void request_write_url(const Request *request, Buffer *out) {
    Request copy = *request;
    write_url(&copy, out);
}

void write_job_url(const RenderJob *job, const Format *format, Buffer *out) {
    Request alone = *(const Request *)job->request;
    alone.format = format;
    alone.spec.seed = job->maze_seed;
    alone.given &= ~(BIT(PARAMETER_COUNT) | BIT(PARAMETER_FIRST));
    write_url(&alone, out);
}
