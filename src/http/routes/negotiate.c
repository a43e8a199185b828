#include "http/routes/negotiate.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* One item of a list such as "image/png;q=0.8, text/html". */
typedef struct {
    const char *name;
    size_t length;
    double quality;
} Preference;

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t");
}

static bool next_preference(const char **cursor, Preference *item) {
    if (!*cursor) {
        return false;
    }
    const char *at = *cursor + strspn(*cursor, ", \t");
    if (*at == '\0') {
        return false;
    }
    *item = (Preference){.name = at, .length = strcspn(at, ",; \t"), .quality = 1};
    for (at += strcspn(at, ",;"); *at == ';'; at += strcspn(at, ",;")) {
        at = skip_blanks(at + 1);
        if (strncasecmp(at, "q=", 2) == 0) {
            item->quality = strtod(at + 2, NULL);
        }
    }
    *cursor = at;
    return true;
}

static bool is_named(const Preference *item, const char *name) {
    return strncasecmp(item->name, name, item->length) == 0 && name[item->length] == '\0';
}

static bool can_show_a_picture(const Preference *item) {
    return strncasecmp(item->name, "image/", strlen("image/")) == 0 || is_named(item, "text/html");
}

const Format *negotiate_format(const char *accept) {
    const Format *fallback = &json_format;
    unsigned best = 0;
    double best_quality = 0;
    for (Preference item; next_preference(&accept, &item);) {
        if (item.quality > 0 && can_show_a_picture(&item)) {
            fallback = &svg_format;
        }
        for (unsigned index = 0; format_at(index); index++) {
            bool is_better =
                item.quality > best_quality || (item.quality == best_quality && index < best);
            if (is_better && is_named(&item, format_at(index)->media_type)) {
                best = index;
                best_quality = item.quality;
            }
        }
    }
    return best_quality > 0 ? format_at(best) : fallback;
}

bool negotiate_gzip(const char *accept_encoding) {
    bool takes_anything = false;
    for (Preference item; next_preference(&accept_encoding, &item);) {
        if (is_named(&item, "gzip") || is_named(&item, "x-gzip")) {
            return item.quality > 0;
        }
        if (is_named(&item, "*")) {
            takes_anything = item.quality > 0;
        }
    }
    return takes_anything;
}

bool client_has_tag(const char *if_none_match, const char *tag) {
    /* The quotes delimit a tag within a list, and a W/ before it makes no difference here. */
    return if_none_match && (*skip_blanks(if_none_match) == '*' || strstr(if_none_match, tag));
}
