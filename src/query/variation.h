/* Ranges and lists: reading them, writing them, and the value that each gives a maze. */
#pragma once

#include "query/parameters.h"

bool looks_like_variation(const Parameter *parameter, const char *text);

/* Generated clients repeat a list's name. Whether this value makes or extends a list that way. */
bool continues_list(const Query *query, const Parameter *parameter, const char *text);

/* Counts a single value that was accepted. */
void streak_add(Query *query, const Parameter *parameter, const char *text);

/* The values that a list would begin with. Returns false if one was given that no list can hold. */
bool list_so_far(Variation *list, const Query *query, const Parameter *parameter);

/* Adds to a list, or sets a range. `text` is edited in place. */
bool variation_read(Variation *variation, const Parameter *parameter, char *text,
                    maze_error *error);
void variation_write(const Variation *variation, Buffer *out);

/* NULL if the parameter has one value. */
const Variation *query_variation(const Query *query, ParameterId id);

/* By how much the sides that vary do so, at most. */
int32_t query_size_spread(const Query *query);

/* Gives the parameter the value that it has for the maze at this index of the series. */
void variation_apply(const Variation *variation, Series series, int32_t index, Query *query);

/* The mazes of a series that differ only in their seeds. Zero it to begin. */
typedef struct {
    int32_t index; /* of the first of them */
    int32_t count;
    int32_t stretch_first, stretch_end; /* the mazes between which only turns change */
} Kind;

/* Moves on to the next kind. Returns false after the last. */
bool series_next_kind(const Query *query, Kind *kind);
