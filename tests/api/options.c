#include "options.h"

#include "query/values/values.h"

static unsigned count_choices(const Parameter *parameter) {
    unsigned count = 0;
    while (parameter->choice && parameter->choice(count).name) {
        count++;
    }
    return count;
}

static void append_print_value(const ValueKind *kind, uint64_t word, Buffer *url) {
    if (kind == &labels_kind) {
        buffer_text(url, word % 4 ? "A%26B,Ziel" : "none");
    } else if (kind == &paper_kind) {
        buffer_printf(url, word % 2 ? "%u.5x9" : "1%u0x210mm-landscape", 4 + random_index(word, 6));
    } else {
        buffer_printf(url, word % 2 ? "%u.5mm" : "0.%02uin", random_index(word, 9));
    }
}

static void append_value(const Parameter *parameter, RandomKey key, Buffer *url) {
    const ValueKind *kind = parameter->kind;
    uint64_t word = random_word(key, 0);
    unsigned choices = count_choices(parameter);
    bool takes_others =
        kind == &number_kind || kind == &mask_kind || kind == &color_kind || kind == &paper_kind;
    if (choices > 0 && (!takes_others || random_word(key, 1) % 2)) {
        buffer_percent_encoded(url, parameter->choice(random_index(word, choices)).name);
    } else if (kind == &switch_kind) {
        buffer_text(url, word % 4 ? "true" : "false");
    } else if (kind == &position_kind) {
        buffer_printf(url, "%u,%u", random_index(word, 7), random_below(word, 8));
    } else if (kind == &mask_kind) {
        buffer_text(url, word % 2 ? "1111,1110" : "...X,XXXX,X...");
    } else if (kind == &color_kind) {
        buffer_printf(url, "%08x", (unsigned)word | 0x80);
    } else if (kind == &character_kind) {
        buffer_text(url, word % 2 ? "W" : "+");
    } else if (kind == &labels_kind || kind == &paper_kind ||
               (kind == &length_kind && random_word(key, 1) % 3 == 0)) {
        append_print_value(kind, word, url);
    } else if (kind->is_text) {
        /* A maze can spell only one letter on the small grids that these options are drawn for. */
        buffer_text(url, parameter_id(parameter) == PARAMETER_TEXT ? "%26" : "A%26B");
    } else {
        int64_t range = parameter->most - parameter->least + 1;
        uint32_t spread = range <= 101 ? (uint32_t)range : 12; /* wide ranges are costly */
        buffer_number(url, MAX_OF(parameter->least, 0) + random_index(word, spread));
    }
}

static void append_option(const Parameter *parameter, RandomKey key, Buffer *url) {
    buffer_printf(url, "&%s=", parameter->name);
    append_value(parameter, key, url);
    if (parameter->varies != VARIES_NEVER && strstr(buffer_string(url), "&count=")) {
        buffer_text(url, parameter->varies == VARIES_EVENLY ? "-" : ",");
        append_value(parameter, random_word(key, 2), url);
    }
}

void append_allowed_options(Buffer *url, unsigned count, RandomKey key, bool *used) {
    for (uint64_t turn = 0; count > 0 && turn < 100; turn++) {
        ParameterId id = random_index(random_word(key, 2 * turn), PARAMETERS_IN_ALL);
        if (id == PARAMETER_W || id == PARAMETER_H || id == PARAMETER_SIZE ||
            id == PARAMETER_SEED) {
            continue;
        }
        size_t before = url->length;
        append_option(parameter_at(id), random_word(key, 2 * turn + 1), url);
        maze_error error;
        if (!is_allowed(buffer_string(url), &error)) {
            url->length = before;
            continue;
        }
        count--;
        if (used) {
            used[id] = true;
        }
    }
}
