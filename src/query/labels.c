#include "query/labels.h"

#include "query/values/values.h"

/* Returns how many words there were. Those that are left empty stay as they were. */
static unsigned read_words(Labels *labels, const char *text) {
    char copy[MAX_LABELS_BYTES + 1] = "";
    char *rest = strncat(copy, text, MAX_LABELS_BYTES);
    unsigned count = 0;
    for (char *word; (word = strsep(&rest, ",")); count++) {
        word = trimmed(word);
        if (count < LABELS_IN_ALL && *word != '\0') {
            size_t length = strcasecmp(word, "none") == 0 ? 0 : strlen(word);
            memcpy(labels->words[count], word, length);
            labels->words[count][length] = '\0';
        }
    }
    return count;
}

bool labels_read(Labels *labels, const char *text) {
    read_words(labels, DEFAULT_LABELS);
    unsigned count = read_words(labels, strcasecmp(text, "none") == 0 ? "none,none" : text);
    return count > LABEL_FINISH && count <= LABELS_IN_ALL;
}
