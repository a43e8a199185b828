/* The public call that makes the maze that a URL names. */
#include "base/error.h"
#include "maze/build.h"
#include "query/order.h"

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

static bool generate(maze *self, char *url, uint32_t index, maze_error *error) {
    const Format *format = NULL;
    char *text = split_url(url, &format);
    Query query;
    query_begin(&query, format, &ndjson_format); /* which holds any maze, and any series */
    if (text && !query_read(&query, text, error)) {
        /* An unknown name lies in text that is about to be freed. */
        if (error->parameter && !parameter_named(error->parameter)) {
            error->parameter = NULL;
        }
        return false;
    }
    if (index >= (uint32_t)series_length(query.series)) {
        return refuse(error, "count", "There is no maze at index %u: the last is at %d.", index,
                      series_length(query.series) - 1);
    }
    Order order;
    return order_draft(&order, &query, (int32_t)index, error) &&
           maze_build(self, &order.blueprint, order.query.spec.seed, error);
}

bool maze_generate_url(maze *self, const char *url, uint32_t index, maze_error *error) {
    maze_forget(self);
    char *copy = strdup(url);
    bool is_made = copy ? generate(self, copy, index, error) : fail_no_memory(error);
    free(copy);
    return is_made;
}
