#include "http/routes/table.h"

#include "api/rules/description.h"
#include "formats/writer.h"
#include "http/routes/document.h"
#include "http/routes/maze_route.h"
#include "http/service/metrics.h"
#include "web/assets.h"

#include <strings.h>

static Handled answer_algorithms(const Visit *visit) {
    algorithms_write(document_body(visit));
    return document_finish(visit, "application/json", CONSTANT);
}

static Handled answer_parameters(const Visit *visit) {
    Buffer query = {0};
    write_printable_url(&query, visit->exchange->query);
    if (buffer_string(&query)) {
        description_write(query.data, document_body(visit));
    } else {
        document_body(visit)->failed = true;
    }
    buffer_release(&query);
    return document_finish(visit, "application/json", CONSTANT);
}

static Handled answer_tiles(const Visit *visit) {
    write_tile_sheet(document_body(visit));
    return document_finish(visit, "image/png", CONSTANT);
}

static Handled answer_health(const Visit *visit) {
    buffer_text(document_body(visit), "{\"status\":\"ok\",\"version\":\"" MAZED_VERSION "\"}\n");
    return document_finish(visit, "application/json", LIVE);
}

static Handled answer_metrics(const Visit *visit) {
    const char *labels[ROUTE_SLOTS] = {0};
    for (unsigned index = 0; route_at(index); index++) {
        labels[index] = route_at(index)->label;
    }
    metrics_write(visit->service, labels, document_body(visit));
    return document_finish(visit, METRICS_CONTENT_TYPE, LIVE);
}

static unsigned find_asset(const char *path) {
    unsigned index = 0;
    while (asset_at(index) && strcasecmp(path, asset_at(index)->path) != 0) {
        index++;
    }
    return index;
}

static bool is_asset(const char *path) {
    return asset_at(find_asset(path)) != NULL;
}

static Handled answer_asset(const Visit *visit) {
    return document_of_asset(visit, find_asset(visit->exchange->path));
}

static const Route routes[] = {
    {"/maze", "maze", maze_route_answer, maze_route_takes},
    {"/algorithms", "algorithms", answer_algorithms, NULL},
    {"/parameters", "parameters", answer_parameters, NULL},
    {"/tiles.png", "tiles", answer_tiles, NULL},
    {"/healthz", "healthz", answer_health, NULL},
    {"/metrics", "metrics", answer_metrics, NULL},
    {NULL, "pages", answer_asset, is_asset},
    {NULL, "unknown", NULL, NULL},
};

_Static_assert(COUNT_OF(routes) <= ROUTE_SLOTS, "each route needs its counters");

static bool takes(const Route *route, const char *path) {
    return (route->path && strcasecmp(path, route->path) == 0) ||
           (route->takes && route->takes(path));
}

unsigned route_find(const char *path) {
    unsigned index = 0;
    while (routes[index].answer && !takes(&routes[index], path)) {
        index++;
    }
    return index;
}

const Route *route_at(unsigned index) {
    return index < COUNT_OF(routes) ? &routes[index] : NULL;
}
