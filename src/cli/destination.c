#include "cli/destination.h"

#include "base/compiler.h"
#include "http/system/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40 /* as in the kernel */
};

/* Global, so that a signal handler can remove it. */
static char draft_path[PATH_MAX];

static void remove_draft_and_die(int signal_number) {
    unlink(draft_path);
    raise(signal_number);
}

static void remove_draft_on_signals(void) {
    const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const struct sigaction removal = {.sa_handler = remove_draft_and_die,
                                      .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction inherited;
        sigaction(signals[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) { /* as under nohup */
            sigaction(signals[i], &removal, NULL);
        }
    }
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

/* Replaces the last part of a path, or all of it if `name` is absolute. */
static bool replace_name(char path[PATH_MAX], const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    size_t kept = slash ? (size_t)(slash + 1 - path) : 0;
    if (kept + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, strlen(name) + 1);
    return true;
}

/* Unlike realpath(), this also finds where a dangling link leads. */
static bool follow_links(char path[PATH_MAX]) {
    for (unsigned hops = 0; hops < MAX_LINKS; hops++) {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0) {
            return errno == EINVAL || errno == ENOENT; /* no link, or nothing at all */
        }
        if (!replace_name(path, target)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

/* The draft lies beside the file, because only a rename within one file system is atomic. */
static bool open_draft(Destination *destination, const char *path, mode_t mode) {
    if (!replace_name(destination->final_path, path) || !follow_links(destination->final_path)) {
        return false;
    }
    memcpy(draft_path, destination->final_path, PATH_MAX);
    if (!replace_name(draft_path, ".mazed-XXXXXX")) {
        return false;
    }
    remove_draft_on_signals();
    destination->descriptor = mkstemp(draft_path);
    if (destination->descriptor < 0) {
        return false;
    }
    fchmod(destination->descriptor, mode); /* some file systems have no modes */
    return true;
}

/* Such a path may lead to a regular file, but one that the caller has open and wants kept. */
static bool names_descriptor(const char *path) {
    return strcmp(path, "/dev/stderr") == 0 || strstr(path, "/dev/fd/") == path ||
           strstr(path, "/proc/") == path;
}

static bool open_path(Destination *destination, const char *path) {
    struct stat existing;
    if (stat(path, &existing) != 0) {
        return errno == ENOENT && open_draft(destination, path, new_file_mode());
    }
    if (S_ISREG(existing.st_mode) && !names_descriptor(path)) {
        return access(path, W_OK) == 0 &&
               open_draft(destination, path, existing.st_mode & ACCESSPERMS);
    }
    destination->descriptor = open(path, O_WRONLY | O_APPEND | O_NOCTTY);
    return destination->descriptor >= 0;
}

bool destination_open(Destination *destination, const char *path) {
    /* As errors from write(), these can be reported and cleaned up after. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    *destination = (Destination){.descriptor = STDOUT_FILENO};
    bool is_stdout = !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (!is_stdout && !open_path(destination, path)) {
        return false;
    }
    destination->is_terminal = isatty(destination->descriptor);
    return true;
}

bool destination_write(const Destination *destination, const char *bytes, size_t length) {
    return output_write(destination->descriptor, bytes, length) == length;
}

bool destination_finish(Destination *destination) {
    /* A network file system may report a failed write only now. */
    int descriptor = destination->descriptor;
    destination->descriptor = -1;
    if (close(descriptor) != 0) {
        return false;
    }
    if (destination->final_path[0] && rename(draft_path, destination->final_path) != 0) {
        return false;
    }
    destination->final_path[0] = '\0';
    return true;
}

void destination_close(Destination *destination) {
    if (destination->descriptor >= 0) {
        close(destination->descriptor);
    }
    if (destination->final_path[0]) {
        unlink(draft_path);
    }
}
