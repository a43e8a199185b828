#include "resident.h"

#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_own(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    return file;
}

double resident_reset_peak(void) {
    malloc_trim(0);
    FILE *file = open_own("/proc/self/clear_refs", "w");
    fputs("5", file); /* the kernel's code for the peak */
    fclose(file);
    return resident_peak();
}

double resident_peak(void) {
    char status[4096] = {0};
    FILE *file = open_own("/proc/self/status", "r");
    const char *line = fread(status, 1, sizeof status - 1, file) ? strstr(status, "VmHWM:") : NULL;
    fclose(file);
    if (!line) {
        errx(EXIT_FAILURE, "the kernel does not tell the peak of memory");
    }
    return 1024 * strtod(line + strlen("VmHWM:"), NULL);
}
