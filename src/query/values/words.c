#include "query/values/words.h"

#include "base/compiler.h"
#include "base/utf8.h"

#include <string.h>

#define REPLACEMENT "\ufffd"

enum {
    LONGEST_WORD = 32
};

static char lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter);
}

static bool is_mark(char letter) {
    return letter == '-' || letter == '_' || letter == ' ';
}

static bool is_possessive(const char *ending) {
    static const char *const endings[] = {"s", "'s", "\u2019s"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Against the first word of `known`. */
static bool is_same_word(const char *typed, const char *known, bool or_possessive) {
    for (const char *first = known; *known != '\0' && *known != ' '; known++) {
        while (known > first && is_mark(*typed)) {
            typed++;
        }
        if (!is_mark(*known) && lower(*typed++) != *known) {
            return false;
        }
    }
    return *typed == '\0' || (or_possessive && is_possessive(typed));
}

const char *next_word(const char *words) {
    const char *space = strchr(words, ' ');
    return space ? space + 1 : NULL;
}

bool word_matches(const char *typed, const char *name, const char *aliases, bool or_possessive) {
    char initial = lower(*typed); /* which rules out nearly every word */
    if (*name == initial && is_same_word(typed, name, or_possessive)) {
        return true;
    }
    for (; aliases; aliases = next_word(aliases)) {
        if (*aliases == initial && is_same_word(typed, aliases, or_possessive)) {
            return true;
        }
    }
    return false;
}

/* Letters added, dropped, changed, or swapped with the next. */
static size_t count_edits(const char *typed, size_t typed_length, const char *known,
                          size_t length) {
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= typed_length; i++) {
        for (size_t j = 0; j <= length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t changed = edits[i - 1][j - 1] + (lower(typed[i - 1]) != known[j - 1]);
            size_t added_or_dropped = MIN_OF(edits[i - 1][j], edits[i][j - 1]) + 1;
            edits[i][j] = MIN_OF(changed, added_or_dropped);
            if (i > 1 && j > 1 && lower(typed[i - 1]) == known[j - 2] &&
                lower(typed[i - 2]) == known[j - 1]) {
                edits[i][j] = MIN_OF(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[typed_length][length];
}

static void consider_one(Suggestion *best, const char *typed, const char *known) {
    size_t typed_length = strnlen(typed, LONGEST_WORD);
    size_t length = MIN_OF(strcspn(known, " "), LONGEST_WORD);
    size_t shorter = MIN_OF(typed_length, length);
    bool begins_alike = shorter >= 3 && strncasecmp(typed, known, shorter) == 0;
    size_t most_edits = (length + 1) / 3;
    if (!begins_alike && MAX_OF(typed_length, length) - shorter > most_edits) {
        return; /* the lengths alone differ by too many */
    }
    size_t edits = count_edits(typed, typed_length, known, length);
    bool is_close = begins_alike || edits <= most_edits;
    if (is_close && (!best->word || edits < best->edits)) {
        *best = (Suggestion){known, (int)length, edits};
    }
}

void word_consider(Suggestion *best, const char *typed, const char *name, const char *aliases) {
    consider_one(best, typed, name);
    for (; aliases; aliases = next_word(aliases)) {
        consider_one(best, typed, aliases);
    }
}

Excerpt excerpt_of(const char *text) {
    const size_t most_bytes = 40;
    Excerpt excerpt = {{0}};
    size_t length = 0;
    while (*text != '\0' && length < most_bytes) {
        const char *first = text;
        uint32_t character = utf8_take(&text);
        bool is_safe = character != NOT_UTF8 && !is_control_character(character) &&
                       !is_noncharacter(character);
        size_t bytes = is_safe ? (size_t)(text - first) : strlen(REPLACEMENT);
        memcpy(excerpt.text + length, is_safe ? first : REPLACEMENT, bytes);
        length += bytes;
    }
    if (*text != '\0') {
        memcpy(excerpt.text + length, "...", 3);
    }
    return excerpt;
}
