#include "cli/health.h"

#include "cli/settings.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 2
};

/* Returns NULL if all is well, and otherwise what is not. */
static const char *converse(int server, const struct addrinfo *address) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    char response[1024] = "";
    if (setsockopt(server, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(server, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
        connect(server, address->ai_addr, address->ai_addrlen) != 0 ||
        send(server, request, strlen(request), MSG_NOSIGNAL) < 0 ||
        recv(server, response, sizeof response - 1, MSG_WAITALL) < 0) {
        return strerror(errno == EAGAIN || errno == EINPROGRESS ? ETIMEDOUT : errno);
    }
    return strstr(response, "\"status\":\"ok\"") ? NULL : "unexpected answer";
}

static const char *ask(const struct addrinfo *address) {
    int server = socket(address->ai_family, SOCK_STREAM, 0);
    if (server < 0) {
        return strerror(errno);
    }
    const char *trouble = converse(server, address);
    close(server);
    return trouble;
}

int health_command(const ServerSettings *settings) {
    const char *host = settings_local_host(settings);
    char port[16];
    (void)snprintf(port, sizeof port, "%u", settings->port);
    struct addrinfo *addresses = NULL;
    int failure =
        getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    const char *trouble = gai_strerror(failure);
    if (!failure) {
        for (const struct addrinfo *next = addresses; next && trouble; next = next->ai_next) {
            trouble = ask(next);
        }
        freeaddrinfo(addresses);
    }
    if (trouble) {
        (void)fprintf(stderr, "mazed: no healthy server on %s port %s: %s\n", host, port, trouble);
        return EXIT_FAILURE;
    }
    (void)puts("ok");
    return EXIT_SUCCESS;
}
