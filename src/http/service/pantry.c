#include "http/service/pantry.h"

#include "encode/gzip.h"
#include "http/exchange/exchange.h"
#include "web/assets.h"

#include <stdlib.h>

static bool write_sample(char *query, Workspace *workspace, Buffer *out) {
    Request request;
    maze_error error;
    Limits limits = server_limits();
    query_begin(&request.query, &svg_format, NULL);
    return query_read(&request.query, query, &error) &&
           request_finish(&request, &limits, 0, &error) &&
           answer_write(&request, workspace, (Cancel){0}, NULL, out, &error);
}

/* Mostly squares, as the requests are. The seeds are fixed, so every server has the same codes. */
static Codebook *learn_svg(Workspace *workspace) {
    char queries[][48] = {"seed=1&size=40",
                          "seed=2&size=30&solve",
                          "seed=3&size=20&shape=triangle",
                          "seed=4&size=8&shape=hex&solve",
                          "seed=5&size=8&shape=circle",
                          "seed=6&size=10&look=rounded&theme=auto"};
    Buffer samples[COUNT_OF(queries)] = {0};
    bool has_all = true;
    for (size_t i = 0; has_all && i < COUNT_OF(samples); i++) {
        has_all = write_sample(queries[i], workspace, &samples[i]);
    }
    Codebook *codebook = has_all ? codebook_learn(samples, COUNT_OF(samples)) : NULL;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        buffer_release(&samples[i]);
    }
    return codebook;
}

static bool pack_assets(Pantry *pantry, Arena *scratch) {
    unsigned count = 1;
    while (asset_at(count)) {
        count++;
    }
    pantry->assets = calloc(count, sizeof *pantry->assets);
    bool is_whole = pantry->assets != NULL;
    while (is_whole && pantry->asset_count < count) {
        const Asset *asset = asset_at(pantry->asset_count);
        PackedAsset *packed = &pantry->assets[pantry->asset_count++];
        packed->digest = digest_of(asset->bytes, asset->length);
        gzip_write(asset->bytes, asset->length, NULL, scratch, &packed->gzipped);
        is_whole = !packed->gzipped.failed;
    }
    return is_whole;
}

bool pantry_stock(Pantry *pantry) {
    Workspace workspace = {0};
    *pantry = (Pantry){.svg_codebook = learn_svg(&workspace)};
    bool is_stocked = pantry->svg_codebook && pack_assets(pantry, &workspace.scratch);
    workspace_release(&workspace);
    return is_stocked;
}

void pantry_release(Pantry *pantry) {
    for (unsigned i = 0; i < pantry->asset_count; i++) {
        buffer_release(&pantry->assets[i].gzipped);
    }
    free(pantry->assets);
    free(pantry->svg_codebook);
}
