#include "api/request.h"

#include "api/advice/advice.h"
#include "base/error.h"
#include "query/values/values.h"

#include <sys/random.h>
#include <unigbrk.h>

/* Ten characters, easy to copy from paper: no vowels to spell words, no l to take for a 1. */
static void draw_seed(Request *request) {
    const size_t length = 10;
    static const char alphabet[] = "0123456789bcdfghjkmnpqrstvwxz";
    static _Thread_local RandomKey key;
    static _Thread_local uint64_t drawn;
    if (drawn == 0) {
        (void)!getrandom(&key, sizeof key, 0); /* cannot fail for so few bytes */
    }
    uint64_t word = random_word(key, drawn++);
    for (size_t i = 0; i < length; i++, word /= sizeof alphabet - 1) {
        request->own_seed[i] = alphabet[word % (sizeof alphabet - 1)];
    }
    request->own_seed[length] = '\0';
    request->query.spec.seed = request->own_seed;
}

/* Leaves the query as one with that seed would be, so that its URL names the maze for good. */
static bool date_seed(Request *request, time_t now, maze_error *error) {
    Query *query = &request->query;
    Period period = period_at(query->every, now);
    char *at = request->own_seed;
    if (query->given[PARAMETER_SEED]) {
        size_t room = MAZE_MAX_SEED_BYTES - strlen("-") - strlen(period.name);
        if (strlen(query->spec.seed) > room) {
            return refuse(error, "seed",
                          "With every, seed may have %zu bytes, to leave room for -%s.", room,
                          period.name);
        }
        at = put_text(put_text(at, query->spec.seed), "-");
    }
    *put_text(at, period.name) = '\0';
    query_unset(query, parameter_at(PARAMETER_EVERY));
    query->spec.seed = request->own_seed;
    query->given[PARAMETER_SEED] = true;
    request->expires = period.end;
    return true;
}

/* One character as a reader sees it. That takes Unicode's tables, which the library lacks. */
static bool check_character(const Query *query, ParameterId id, maze_error *error) {
    if (!query->given[id]) {
        return true;
    }
    const char *text = *(const char *const *)query_field(query, parameter_at(id));
    const uint8_t *end = (const uint8_t *)text + strlen(text);
    return u8_grapheme_next((const uint8_t *)text, end) == end ||
           refuse_value(parameter_at(id), text, error);
}

bool request_finish(Request *request, const Limits *limits, time_t now, maze_error *error) {
    const Query *query = &request->query;
    request->expires = 0;
    if (query->every && !date_seed(request, now, error)) {
        return false;
    }
    request->has_seed = query->given[PARAMETER_SEED];
    if (!request->has_seed) {
        draw_seed(request);
    }
    if (!check_character(query, PARAMETER_WALL_CHAR, error) ||
        !check_character(query, PARAMETER_FLOOR_CHAR, error)) {
        return false;
    }
    Verdict verdict = weigh(query, limits, &request->first, &request->estimate, error);
    if (verdict != VERDICT_FITS) {
        advise(query, verdict, limits, error);
    }
    return verdict == VERDICT_FITS;
}
