#include "process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

Process server;

void sleep_milliseconds(unsigned milliseconds) {
    struct timespec pause = {milliseconds / 1000, (long)(milliseconds % 1000) * 1000000};
    nanosleep(&pause, NULL);
}

static size_t append_copies(char **list, size_t count, const char *const *strings) {
    for (; strings && *strings; strings++) {
        list[count++] = strdup(*strings);
    }
    return count;
}

static void become(const char *program, const char *const *arguments,
                   const char *const *variables) {
    char *argv[32] = {strdup(program)};
    char *envp[32] = {NULL};
    append_copies(argv, 1, arguments);
    size_t count = append_copies(envp, 0, variables);
    for (char **variable = environ; *variable; variable++) {
        if (strstr(*variable, "SAN_OPTIONS=")) {
            envp[count++] = *variable;
        }
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a failed test leaves no server behind */
    execve(program, argv, envp);
    _exit(127);
}

Process process_spawn(const char *program, const char *const *arguments,
                      const char *const *variables) {
    return process_spawn_into(memfd_create("output", MFD_CLOEXEC), program, arguments, variables);
}

Process process_spawn_into(int output, const char *program, const char *const *arguments,
                           const char *const *variables) {
    Process process = {.output = output, .errors = memfd_create("errors", MFD_CLOEXEC)};
    process.pid = fork();
    assert_true(process.pid >= 0);
    if (process.pid == 0) {
        dup2(process.output, STDOUT_FILENO);
        dup2(process.errors, STDERR_FILENO);
        become(program, arguments, variables);
    }
    return process;
}

static bool has_ended(Process *process) {
    int status = 0;
    if (process->pid != 0 && waitpid(process->pid, &status, WNOHANG) == process->pid) {
        process->pid = 0;
        process->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return process->pid == 0;
}

bool process_await_url(Process *process) {
    await(strstr(process_text(process->output), "/\n") || has_ended(process));
    const char *port = strrchr(process_text(process->output), ':');
    process->port = port ? (unsigned)strtoul(port + 1, NULL, 10) : 0;
    return process->port != 0;
}

int process_wait(Process *process) {
    await(has_ended(process));
    return process->exit_status;
}

void process_freeze(const Process *process) {
    int status = 0;
    assert_int_equal(kill(process->pid, SIGSTOP), 0);
    assert_int_equal(waitpid(process->pid, &status, WUNTRACED), process->pid);
    assert_true(WIFSTOPPED(status));
}

const char *process_text(int file) {
    static char text[1 << 20];
    ssize_t length = pread(file, text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    return text;
}

uint64_t process_memory(const Process *process, const char *field) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", process->pid);
    FILE *status = fopen(path, "re");
    assert_non_null(status);
    const char *line = strstr(process_text(fileno(status)), field);
    fclose(status);
    return line ? 1024 * strtoull(line + strlen(field) + 1, NULL, 10) : UINT64_MAX;
}

void start_server(const char *const *options) {
    server = process_spawn(MAZED_PROGRAM, options, LIST("PORT=0", "MAZED_THREADS=2"));
    if (!process_await_url(&server)) {
        fail_msg("no server: %s", process_text(server.errors));
    }
}

int start_default_server(void **state) {
    (void)state;
    start_server(NULL);
    return 0;
}

int stop_server(void **state) {
    (void)state;
    if (server.pid != 0) {
        kill(server.pid, SIGCONT);
        kill(server.pid, SIGTERM);
    }
    int status = process_wait(&server);
    const char *errors = process_text(server.errors);
    if (status != 0 || *errors) {
        /* cmocka would not count the failure of a group's teardown. */
        fprintf(stderr, "the server exited with %d:\n%s", status, errors);
        exit(EXIT_FAILURE);
    }
    return 0;
}
