#include "http/service/access_log.h"

#include "http/system/clock.h"

#include <cJSON.h>
#include <netdb.h>
#include <stdio.h>

static bool add_time(cJSON *line) {
    struct timespec now;
    struct tm utc;
    char text[64];
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(text, sizeof text, "%FT%T", gmtime_r(&now.tv_sec, &utc));
    (void)snprintf(text + length, sizeof text - length, ".%03ldZ", now.tv_nsec / (long)MILLISECOND);
    return cJSON_AddStringToObject(line, "time", text);
}

static bool add_client(cJSON *line, const struct sockaddr *client) {
    char address[NI_MAXHOST] = "";
    (void)getnameinfo(client, sizeof(struct sockaddr_in6), address, sizeof address, NULL, 0,
                      NI_NUMERICHOST);
    return cJSON_AddStringToObject(line, "client", address);
}

/* cJSON would pass on bytes that are not UTF-8. */
static bool add_printable(cJSON *line, const char *key, const char *text) {
    Buffer printable = {0};
    write_printable_url(&printable, text);
    bool added = buffer_string(&printable) && cJSON_AddStringToObject(line, key, printable.data);
    buffer_release(&printable);
    return added;
}

static bool add_outcome(cJSON *line, const Exchange *exchange, uint64_t nanos) {
    const Reply *reply = &exchange->reply;
    uint64_t micros = nanos / MICROSECOND;
    bool made_a_maze = exchange->task.outcome == TASK_DONE;
    return cJSON_AddNumberToObject(line, "status", reply->status) &&
           cJSON_AddNumberToObject(line, "bytes", (double)reply_length(reply)) &&
           cJSON_AddNumberToObject(line, "duration_ms", (double)micros / 1000) &&
           (!made_a_maze ||
            cJSON_AddStringToObject(line, "seed", exchange->request.query.spec.seed));
}

void access_log_write(LogWriter *log, const Exchange *exchange, const struct sockaddr *client,
                      uint64_t nanos) {
    cJSON *line = cJSON_CreateObject();
    bool is_whole = line && add_time(line) && add_client(line, client) &&
                    add_printable(line, "method", exchange->method) &&
                    add_printable(line, "url", exchange->target) &&
                    add_outcome(line, exchange, nanos);
    char *text = is_whole ? cJSON_PrintUnformatted(line) : NULL;
    log_writer_add(log, text);
    cJSON_free(text);
    cJSON_Delete(line);
}
