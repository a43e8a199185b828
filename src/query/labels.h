/* The words that a book prints for the start, the finish and the answers. */
#pragma once

#include <stdbool.h>

#define DEFAULT_LABELS "Start,Finish,Answers"

enum {
    MAX_LABELS_BYTES = 100
};

typedef enum {
    LABEL_START,
    LABEL_FINISH,
    LABEL_ANSWERS,
    LABELS_IN_ALL
} Label;

typedef struct {
    char words[LABELS_IN_ALL][MAX_LABELS_BYTES + 1]; /* empty for none */
} Labels;

/* False unless the text, of up to MAX_LABELS_BYTES, is "none" or a list of two or three words. */
bool labels_read(Labels *labels, const char *text);
