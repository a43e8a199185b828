#include "http/transport/listener.h"

#include "base/error.h"

#include <errno.h>
#include <limits.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_UNSENT_IN_KERNEL = 128 << 10
};

static void set_option(int listener, int level, int name, int value) {
    (void)setsockopt(listener, level, name, &value, sizeof value);
}

static int listen_at(const struct addrinfo *address) {
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return -1;
    }
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address->ai_family == AF_INET6) {
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
    /* Connections inherit this. Without it each client that never reads pins megabytes there. */
    set_option(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_UNSENT_IN_KERNEL);
    if (bind(listener, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(listener, INT_MAX) != 0) {
        close(listener);
        return -1;
    }
    return listener;
}

int listener_open(const char *host, unsigned port, maze_error *error) {
    char service[16];
    (void)snprintf(service, sizeof service, "%u", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int failure = getaddrinfo(host, service, &hints, &addresses);
    if (failure) {
        refuse(error, NULL, "cannot listen on %s: %s", host, gai_strerror(failure));
        return -1;
    }
    int listener = -1;
    for (const struct addrinfo *address = addresses; address; address = address->ai_next) {
        listener = listen_at(address);
        if (listener >= 0 || errno == EADDRINUSE) {
            break;
        }
    }
    if (listener < 0) {
        refuse(error, NULL, "cannot listen on %s port %u: %s%s", host, port, strerror(errno),
               errno == EADDRINUSE ? " (choose another with --port)" : "");
    }
    freeaddrinfo(addresses);
    return listener;
}

unsigned listener_port(int listener) {
    struct sockaddr_in6 address = {0}; /* an IPv4 address has its port in the same place */
    socklen_t size = sizeof address;
    (void)getsockname(listener, (struct sockaddr *)&address, &size);
    return ntohs(address.sin6_port);
}
