#include "http/routes/document.h"

#include "formats/writer.h"
#include "web/assets.h"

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

/* Returns whether the body is to be gzipped. */
static bool choose_coding(Exchange *exchange, const char *content_type) {
    if (!is_compressible(content_type)) {
        return false;
    }
    reply_header(&exchange->reply, "Vary", "Accept-Encoding");
    return negotiate_gzip(exchange->accept_encoding.text);
}

static void let_clients_keep(Exchange *exchange, uint64_t digest, bool gzip) {
    reply_header(&exchange->reply, "Cache-Control", "no-cache");
    reply_header(&exchange->reply, "ETag", exchange->tag);
    exchange_tag(exchange, digest, gzip);
}

static Handled finish_coded(const Visit *visit, const char *content_type, bool gzip) {
    Exchange *exchange = visit->exchange;
    Reply *reply = &exchange->reply;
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

Handled document_finish(const Visit *visit, const char *content_type, Lifetime lifetime) {
    Exchange *exchange = visit->exchange;
    Buffer *body = document_body(visit);
    bool gzip = choose_coding(exchange, content_type);
    if (lifetime == CONSTANT) {
        let_clients_keep(exchange, digest_of(body->data, body->length), gzip);
    } else {
        reply_header(&exchange->reply, "Cache-Control", "no-store");
    }
    if (gzip) {
        compress_body(body, NULL, visit->workspace);
    }
    return finish_coded(visit, content_type, gzip);
}

Handled document_of_asset(const Visit *visit, unsigned index) {
    const Asset *asset = asset_at(index);
    const PackedAsset *packed = &visit->service->pantry.assets[index];
    bool gzip = choose_coding(visit->exchange, asset->content_type);
    let_clients_keep(visit->exchange, packed->digest, gzip);
    if (gzip) {
        buffer_append(document_body(visit), packed->gzipped.data, packed->gzipped.length);
    } else {
        buffer_append(document_body(visit), asset->bytes, asset->length);
    }
    return finish_coded(visit, asset->content_type, gzip);
}
