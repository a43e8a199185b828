/* Matching the words that people type against the ones we know. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/*
 * Whether `typed` is `name` or one of `aliases` (separated by spaces; may be NULL), ignoring case
 * and the marks between words. With `or_possessive`, an s or 's may follow.
 */
bool word_matches(const char *typed, const char *name, const char *aliases, bool or_possessive);

/* In a list with spaces between its words. NULL after the last. */
const char *next_word(const char *words);

typedef struct {
    const char *word; /* not ended by a NUL; NULL if nothing came close */
    int length;
    size_t edits;
} Suggestion;

/* Keeps in `best`, which starts zeroed, the known word that `typed` most likely meant. */
void word_consider(Suggestion *best, const char *typed, const char *name, const char *aliases);

/* The start of someone's text, made safe to show in any format. */
typedef struct {
    char text[56];
} Excerpt;

Excerpt excerpt_of(const char *text);
