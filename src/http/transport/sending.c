#include "http/transport/sending.h"

#if CAN_OMIT_LENGTH

static struct MHD_Response *create_response(const Reply *reply) {
    if (reply->status == STATUS_NOT_MODIFIED) {
        return MHD_create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
    }
    return MHD_create_response_from_buffer(reply->body.length, reply->body.data,
                                           MHD_RESPMEM_PERSISTENT);
}

#else

/* NOLINTNEXTLINE(readability-non-const-parameter): libmicrohttpd dictates the type */
static ssize_t read_nothing(void *context, uint64_t position, char *bytes, size_t room) {
    (void)context, (void)position, (void)bytes, (void)room;
    return MHD_CONTENT_READER_END_OF_STREAM;
}

/* A 304 states the length of the buffer that it is given, and sends none of it. */
static struct MHD_Response *create_response(const Reply *reply) {
    if (reply->status != STATUS_NOT_MODIFIED || reply->body.length > 0) {
        return MHD_create_response_from_buffer(reply->body.length, reply->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    }
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, read_nothing, NULL, NULL);
    if (response) {
        /* Otherwise it would be chunked, and followed by a stray last chunk. */
        MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    }
    return response;
}

#endif

bool send_through_library(struct MHD_Connection *library, const Reply *reply) {
    struct MHD_Response *response = create_response(reply);
    if (!response) {
        return false;
    }
    bool is_whole = true;
    for (size_t index = 0; is_whole && index < reply->header_count; index++) {
        const Header *header = &reply->headers[index];
        is_whole = MHD_add_response_header(response, header->name, header->value) == MHD_YES;
    }
    bool queued = is_whole && MHD_queue_response(library, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

/* A request that is still unread may be a HEAD. X-Maze-Error has the message anyway. */
void send_canned(int socket, Status status, const char *method) {
    bool has_body = method && strcmp(method, "HEAD") != 0;
    char response[CANNED_BYTES];
    size_t length = write_canned_response(response, status, has_body);
    (void)send(socket, response, length, MSG_NOSIGNAL | MSG_DONTWAIT);
}
