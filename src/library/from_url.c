/* The public call that makes the maze that a URL names. */
#include "base/error.h"
#include "maze/build.h"
#include "query/series.h"

#include <stdlib.h>

/* Returns the query, and the format that the path's extension names, if there is a path. */
static char *split_url(char *url, const Format **format) {
    char *end = url + strcspn(url, "?=&");
    bool has_path = *end == '?' || (*end == '\0' && strpbrk(url, "/."));
    if (!has_path) {
        return url;
    }
    url[strcspn(url, "#")] = '\0';
    char *query = url;
    const char *dot = strrchr(strsep(&query, "?"), '.');
    *format = dot ? format_with_extension(dot + 1) : NULL;
    return query;
}

/* The query points into `url`, which is edited in place. */
static bool read_url(Query *query, char *url, maze_error *error) {
    const Format *format = NULL;
    char *text = split_url(url, &format);
    query_begin(query, format, &ndjson_format); /* which holds any maze, and any series */
    if (!text || query_read(query, text, error)) {
        return true;
    }
    /* An unknown name lies in text that is about to be freed. */
    if (error->parameter && !parameter_named(error->parameter)) {
        error->parameter = NULL;
    }
    return false;
}

/* A unique maze depends on all before it, so a caller who counts upward gets to carry on. */
typedef struct Bookmark {
    const char *url;
    Query query;
    Order first;
    SeriesCursor cursor;
    uint64_t memory[]; /* the cursor's, the URL, and a copy for the query */
} Bookmark;

static void drop_bookmark(maze *self) {
    free(self->bookmark);
    self->bookmark = NULL;
}

/* NULL on failure. */
static Bookmark *open_bookmark(maze *self, const char *url, Series series, maze_error *error) {
    size_t url_bytes = strlen(url) + 1;
    drop_bookmark(self);
    Bookmark *bookmark = malloc(sizeof *bookmark + cursor_bytes(series) + 2 * url_bytes);
    if (!bookmark) {
        fail_no_memory(error);
        return NULL;
    }
    self->bookmark = bookmark;
    char *texts = (char *)bookmark->memory + cursor_bytes(series);
    bookmark->url = memcpy(texts, url, url_bytes);
    if (!read_url(&bookmark->query, memcpy(texts + url_bytes, url, url_bytes), error) ||
        !order_draft(&bookmark->first, &bookmark->query, 0, error)) {
        return NULL;
    }
    cursor_begin(&bookmark->cursor, &bookmark->query, &bookmark->first, bookmark->memory);
    return bookmark;
}

static bool generate_unique(maze *self, const char *url, Series series, int32_t index,
                            maze_error *error) {
    const Bookmark *last = self->bookmark;
    bool goes_on = last && last->cursor.made <= index && strcmp(last->url, url) == 0;
    Bookmark *bookmark = goes_on ? self->bookmark : open_bookmark(self, url, series, error);
    bool is_well = bookmark;
    while (is_well && bookmark->cursor.made <= index) {
        is_well = cursor_make_next(&bookmark->cursor, self, error);
    }
    if (!is_well) {
        drop_bookmark(self);
    }
    return is_well;
}

static bool generate(maze *self, const char *url, char *copy, uint32_t index, maze_error *error) {
    Query query;
    if (!read_url(&query, copy, error)) {
        return false;
    }
    if (query.every) {
        return refuse(error, "every",
                      "every needs the date, and the library has no clock. Put the date in the "
                      "seed instead, as in seed=2027-01-02.");
    }
    if (index >= (uint32_t)series_length(query.series)) {
        return refuse(error, "count", "There is no maze at index %u: the last is at %d.", index,
                      series_length(query.series) - 1);
    }
    if (query.series.is_unique) {
        return generate_unique(self, url, query.series, (int32_t)index, error);
    }
    Order order;
    if (!order_draft(&order, &query, (int32_t)index, error)) {
        return false;
    }
    order.blueprint.spec.skips_distances = false; /* maze_distance() may be called */
    return maze_build(self, &order.blueprint, order.query.spec.seed, error);
}

bool maze_generate_url(maze *self, const char *url, uint32_t index, maze_error *error) {
    maze_forget(self);
    char *copy = strdup(url);
    bool is_made = copy ? generate(self, url, copy, index, error) : fail_no_memory(error);
    free(copy);
    return is_made;
}
