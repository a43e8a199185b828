#include "http/routes/document.h"

#include "formats/writer.h"

static bool is_compressible(const char *content_type) {
    for (unsigned index = 0; format_at(index); index++) {
        if (strcmp(format_at(index)->content_type, content_type) == 0) {
            return format_is_compressible(format_at(index));
        }
    }
    return true;
}

static const char *policy_of(const char *content_type) {
    if (strcmp(content_type, html_format.content_type) == 0) {
        return "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
               "img-src 'self' blob: data:; frame-src 'self'; base-uri 'none'; form-action 'self'";
    }
    return strcmp(content_type, svg_format.content_type) == 0 ? svg_writer.policy : NULL;
}

Handled document_finish(const Visit *visit, const char *content_type, Lifetime lifetime) {
    Exchange *exchange = visit->exchange;
    Reply *reply = &exchange->reply;
    bool compressible = is_compressible(content_type);
    bool gzip = compressible && negotiate_gzip(exchange->accept_encoding.text);
    if (compressible) {
        reply_header(reply, "Vary", "Accept-Encoding");
    }
    reply_header(reply, "Cache-Control", lifetime == LIVE ? "no-store" : "no-cache");
    if (lifetime == CONSTANT) {
        reply_header(reply, "ETag", exchange->tag);
        exchange_tag(exchange, &reply->body, gzip);
    }
    if (gzip) {
        compress_body(&reply->body, visit->workspace);
    }
    if (exchange->match == MATCH_NONE) {
        reply_content(reply, content_type, gzip);
        reply_policy(reply, policy_of(content_type));
    } else {
        reply->status = STATUS_NOT_MODIFIED;
    }
    if (!exchange_claim_body(exchange, &visit->service->budget)) {
        exchange_fail(exchange, STATUS_UNAVAILABLE, OVERLOADED_DETAIL, NULL);
    }
    return REPLY_IS_READY;
}
