#include "cli/serve.h"

#include "cli/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int serve_command(const ServerSettings *settings) {
    maze_error error;
    Server *server = server_start(settings, &error);
    if (!server) {
        (void)fprintf(stderr, "mazed: %s\n", error.message);
        return EXIT_FAILURE;
    }
    const char *host = settings_local_host(settings);
    bool is_ipv6 = strchr(host, ':') != NULL;
    printf("mazed " MAZED_VERSION " is serving at http://%s%s%s:%u/\n", is_ipv6 ? "[" : "", host,
           is_ipv6 ? "]" : "", server_port(server));
    (void)fflush(stdout);
    server_run(server);
    return EXIT_SUCCESS;
}
