#include "http/exchange/negotiate.h"

#include <float.h>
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

static bool is_picture(const char *media_type) {
    return strncasecmp(media_type, "image/", strlen("image/")) == 0;
}

/* How closely a range in Accept names a media type. */
typedef enum {
    FIT_NONE,
    FIT_ANY_TYPE,
    FIT_ANY_SUBTYPE,
    FIT_EXACT
} Fit;

static Fit fit_of(const Preference *range, const char *media_type) {
    size_t length = range->length;
    if (length < 2 || strncmp(range->name + length - 2, "/*", 2) != 0) {
        return is_named(range, media_type) ? FIT_EXACT : FIT_NONE;
    }
    if (range->name[0] == '*') {
        return FIT_ANY_TYPE;
    }
    return strncasecmp(range->name, media_type, length - 1) == 0 ? FIT_ANY_SUBTYPE : FIT_NONE;
}

/* What the closest range says of a format. One that none fits is still better than one refused. */
typedef struct {
    const Format *format;
    Fit fit;
    double quality;
} Rating;

#define UNRATED DBL_MIN

static bool is_better(const Rating *one, const Rating *other, bool shows_pictures) {
    if (one->quality != other->quality) {
        return one->quality > other->quality;
    }
    if (one->fit != other->fit) {
        return one->fit > other->fit;
    }
    return shows_pictures && one->fit != FIT_EXACT && is_picture(one->format->media_type) &&
           !is_picture(other->format->media_type);
}

const Format *negotiate_format(const char *accept) {
    if (!accept || strcmp(accept, "*/*") == 0) {
        return format_at(0); /* as below, but sooner: most programs send just this */
    }
    Rating ratings[FORMATS_IN_ALL];
    unsigned count = 0;
    for (const Format *format; (format = format_at(count)); count++) {
        /* A browser that opens /maze names text/html, but is after the picture and not a game. */
        bool is_offered = !format_is(format, FORMAT_PLAYED);
        ratings[count] =
            is_offered ? (Rating){format, FIT_NONE, UNRATED} : (Rating){format, FIT_EXACT, -1};
    }
    bool shows_pictures = false;
    for (Preference range; next_preference(&accept, &range);) {
        if (range.quality > 0 && (is_picture(range.name) || is_named(&range, "text/html"))) {
            shows_pictures = true;
        }
        for (Rating *rating = ratings; rating < ratings + count; rating++) {
            Fit fit = fit_of(&range, rating->format->media_type);
            if (fit > rating->fit) {
                *rating = (Rating){rating->format, fit, range.quality};
            }
        }
    }
    unsigned best = 0;
    for (unsigned index = 1; index < count; index++) {
        if (is_better(&ratings[index], &ratings[best], shows_pictures)) {
            best = index;
        }
    }
    return format_at(best);
}

bool negotiate_problem_json(const char *accept) {
    for (Preference item; next_preference(&accept, &item);) {
        if (is_named(&item, "application/problem+json")) {
            return item.quality > 0;
        }
    }
    return false;
}

bool negotiate_gzip(const char *accept_encoding) {
    double gzip = -1;
    double identity = -1;
    double others = 0;
    for (Preference item; next_preference(&accept_encoding, &item);) {
        if (is_named(&item, "gzip") || is_named(&item, "x-gzip")) {
            gzip = item.quality;
        } else if (is_named(&item, "identity")) {
            identity = item.quality;
        } else if (is_named(&item, "*")) {
            others = item.quality;
        }
    }
    gzip = gzip < 0 ? others : gzip;
    identity = identity < 0 ? others : identity;
    return gzip > 0 && gzip >= identity;
}

Match match_tag(const char *if_none_match, const char *tag) {
    if (!if_none_match) {
        return MATCH_NONE;
    }
    /* The quotes delimit a tag within a list, and a W/ before them makes no difference here. */
    if (strstr(if_none_match, tag + strlen("W/"))) {
        return MATCH_TAG;
    }
    return *skip_blanks(if_none_match) == '*' ? MATCH_ANY : MATCH_NONE;
}
