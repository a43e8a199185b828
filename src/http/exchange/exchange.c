#include "http/exchange/exchange.h"

#include "base/random.h"
#include "http/system/clock.h"

#include <stdlib.h>
#include <strings.h>

enum {
    SPARE_TEXT_BYTES = 512,
    SPARE_BODY_BYTES = 16 << 10
};

/* A target may be a whole URL, as clients send it to a proxy. */
static char *skip_origin(char *target) {
    char *scheme_end = target + strcspn(target, "/?");
    if (scheme_end == target || strncmp(scheme_end - 1, "://", 3) != 0) {
        return target;
    }
    return scheme_end + 2 + strcspn(scheme_end + 2, "/?");
}

static Exchange *take_blank(size_t text_bytes, Exchange **spare) {
    Exchange *exchange = *spare;
    if (!exchange || text_bytes > SPARE_TEXT_BYTES) {
        return calloc(1, sizeof *exchange + MAX_OF(text_bytes, SPARE_TEXT_BYTES));
    }
    Buffer body = {.data = exchange->reply.body.data, .capacity = exchange->reply.body.capacity};
    memset(exchange, 0, sizeof *exchange + text_bytes);
    exchange->reply.body = body;
    *spare = NULL;
    return exchange;
}

Exchange *exchange_new(const char *target, Exchange **spare) {
    size_t length = strnlen(target, MAX_URL_BYTES);
    Exchange *exchange = take_blank(2 * (length + 1), spare);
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

void exchange_free(Exchange *exchange) {
    if (exchange) {
        reply_release(&exchange->reply);
        free(exchange);
    }
}

void exchange_end(Exchange *exchange, Budget *budget, Exchange **spare) {
    buffer_release(&exchange->reply.values);
    buffer_release(&exchange->accept.joined);
    buffer_release(&exchange->accept_encoding.joined);
    buffer_release(&exchange->if_none_match.joined);
    budget_settle(budget, exchange->task.claimed, 0);
    if (*spare || exchange->reply.body.capacity > SPARE_BODY_BYTES) {
        exchange_free(exchange);
    } else {
        *spare = exchange;
    }
}

static bool add_line(ListHeader *header, const char *line) {
    if (!header->text) {
        header->text = line;
        return true;
    }
    if (header->joined.length == 0) {
        buffer_text(&header->joined, header->text);
    }
    buffer_text(&header->joined, ",");
    buffer_text(&header->joined, line);
    header->text = buffer_string(&header->joined);
    return header->text != NULL;
}

bool exchange_read_header(Exchange *exchange, const char *name, const char *value) {
    if (strcasecmp(name, "Accept") == 0) {
        return add_line(&exchange->accept, value);
    }
    if (strcasecmp(name, "Accept-Encoding") == 0) {
        return add_line(&exchange->accept_encoding, value);
    }
    if (strcasecmp(name, "If-None-Match") == 0) {
        return add_line(&exchange->if_none_match, value);
    }
    return true;
}

uint64_t digest_of(const void *bytes, size_t length) {
    uint64_t digest = random_key(MAZED_VERSION);
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done, MIN_OF(sizeof word, length - done));
        digest = random_word(digest, word);
    }
    return digest;
}

/* The tag is weak because libraries and CPUs may encode the same maze in different bytes. */
void exchange_tag(Exchange *exchange, uint64_t digest, bool is_gzipped) {
    uint64_t hash = random_word(digest, is_gzipped);
    char *at = stpcpy(exchange->tag, "W/\"");
    for (int shift = 60; shift >= 0; shift -= 4) {
        *at++ = "0123456789abcdef"[(hash >> shift) & 15];
    }
    *at = '"';
    exchange->match = match_tag(exchange->if_none_match.text, exchange->tag);
}

bool exchange_claim_body(Exchange *exchange, Budget *budget) {
    size_t bytes = exchange->reply.body.capacity;
    bool fits = budget_claim(budget, bytes);
    exchange->task.claimed = fits ? bytes : 0;
    return fits;
}

void exchange_fail(Exchange *exchange, Status status, const char *detail, const char *parameter) {
    const Format *format = exchange->format;
    const char *dot = strrchr(exchange->path, '.');
    if (!format && dot) {
        format = format_with_extension(dot + 1);
    }
    if (!format) {
        format = negotiate_format(exchange->accept.text);
    }
    if (negotiate_problem_json(exchange->accept.text)) {
        format = NULL;
    }
    reply_problem(&exchange->reply, format, status, detail, parameter);
}
