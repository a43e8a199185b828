#include "http/exchange.h"

#include "base/random.h"
#include "http/clock.h"
#include "http/routes/negotiate.h"

#include <stdlib.h>

/* A target may be a whole URL, as clients send it to a proxy. */
static char *skip_origin(char *target) {
    char *scheme_end = target + strcspn(target, "/?");
    if (scheme_end == target || strncmp(scheme_end - 1, "://", 3) != 0) {
        return target;
    }
    return scheme_end + 2 + strcspn(scheme_end + 2, "/?");
}

Exchange *exchange_new(const char *target) {
    size_t length = strnlen(target, MAX_URL_BYTES);
    Exchange *exchange = calloc(1, sizeof *exchange + 2 * (length + 1));
    if (!exchange) {
        return NULL;
    }
    exchange->began = clock_now();
    exchange->is_too_long = target[length] != '\0';
    exchange->target = memcpy(exchange->text, target, length);
    exchange->path = skip_origin(memcpy(exchange->text + length + 1, target, length));
    exchange->query = strchrnul(exchange->path, '?');
    if (*exchange->query == '?') {
        *exchange->query++ = '\0';
    }
    return exchange;
}

void exchange_free(Exchange *exchange, Budget *budget) {
    reply_release(&exchange->reply);
    budget_settle(budget, exchange->task.claimed, 0);
    free(exchange);
}

bool exchange_tag(Exchange *exchange, const Buffer *identity, bool is_gzipped) {
    uint64_t hash = random_word(random_key(MAZED_VERSION), is_gzipped);
    for (size_t done = 0; done < identity->length; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, identity->data + done, MIN_OF(sizeof word, identity->length - done));
        hash = random_word(hash, word);
    }
    char *at = exchange->tag;
    *at++ = '"';
    for (int shift = 60; shift >= 0; shift -= 4) {
        *at++ = "0123456789abcdef"[(hash >> shift) & 15];
    }
    *at = '"';
    return client_has_tag(exchange->if_none_match, exchange->tag);
}

void exchange_fail(Exchange *exchange, unsigned status, const char *detail, const char *parameter) {
    const Format *format = exchange->format;
    const char *dot = strrchr(exchange->path, '.');
    if (!format && dot) {
        format = format_with_extension(dot + 1);
    }
    if (!format) {
        format = negotiate_format(exchange->accept);
    }
    reply_problem(&exchange->reply, format, status, detail, parameter);
}
