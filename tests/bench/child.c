#include "child.h"

#include <err.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int run_child(const char *const *arguments, int output) {
    /* POSIX never changes the arguments, though its prototype does not say so. */
    union {
        const char *const *ours;
        char *const *posix;
    } list = {arguments};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, arguments[0], &actions, NULL, list.posix, environ) != 0 ||
        waitpid(child, &status, 0) < 0) {
        errx(EXIT_FAILURE, "cannot run %s", arguments[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
