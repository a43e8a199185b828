#include "cli/resources.h"

#include "base/compiler.h"

#include <limits.h>
#include <mntent.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns false if the file is missing or starts with no positive number, as "max" and "-1" do. */
static bool read_numbers(const char *folder, const char *name, uint64_t numbers[2]) {
    char path[2 * PATH_MAX];
    char line[64] = "";
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file) {
        return false;
    }
    bool has_line = fgets(line, sizeof line, file) != NULL;
    (void)fclose(file);
    char *rest = NULL;
    long long first = strtoll(line, &rest, 10);
    numbers[0] = (uint64_t)first;
    numbers[1] = strtoull(rest, NULL, 10);
    return has_line && first > 0;
}

static void limit_cpus(Resources *resources, uint64_t quota, uint64_t period) {
    if (period > 0) {
        resources->cpus = (unsigned)MIN_OF(resources->cpus, (quota + period - 1) / period);
    }
}

static void apply_group(Resources *resources, const char *folder) {
    uint64_t limit[2];
    uint64_t period[2];
    if (read_numbers(folder, "memory.max", limit) ||
        read_numbers(folder, "memory.limit_in_bytes", limit)) {
        resources->memory_bytes = MIN_OF(resources->memory_bytes, limit[0]);
    }
    if (read_numbers(folder, "cpu.max", limit)) {
        limit_cpus(resources, limit[0], limit[1]);
    } else if (read_numbers(folder, "cpu.cfs_quota_us", limit) &&
               read_numbers(folder, "cpu.cfs_period_us", period)) {
        limit_cpus(resources, limit[0], period[0]);
    }
}

static FILE *open_under(const char *root, const char *name) {
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s%s", root, name);
    return fopen(path, "re");
}

/* Version 2 names no controller. False if the hierarchy is not mounted. */
static bool find_mount(const char *root, const char *controller, char top[PATH_MAX]) {
    FILE *mounts = open_under(root, "/proc/self/mounts");
    if (!mounts) {
        return false;
    }
    bool found = false;
    for (const struct mntent *mount; !found && (mount = getmntent(mounts));) {
        found = *controller ? strcmp(mount->mnt_type, "cgroup") == 0 && hasmntopt(mount, controller)
                            : strcmp(mount->mnt_type, "cgroup2") == 0;
        (void)snprintf(top, PATH_MAX, "%s%s", root, mount->mnt_dir);
    }
    (void)fclose(mounts);
    return found;
}

/*
 * A line is "ID:CONTROLLERS:GROUP". The groups above it limit the process too, and in a container
 * the top one is often the only one that is mounted.
 */
static void apply_hierarchy(Resources *resources, const char *root, char *line) {
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    char *group = strsep(&line, "\n");
    char top[PATH_MAX];
    if (!group || !find_mount(root, strsep(&controllers, ","), top)) {
        return;
    }
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char folder[PATH_MAX];
        *end = '\0';
        if (snprintf(folder, sizeof folder, "%s%s", top, group) < PATH_MAX) {
            apply_group(resources, folder);
        }
    }
}

static uint64_t physical_memory(const char *root) {
    static const char label[] = "MemTotal:";
    FILE *file = open_under(root, "/proc/meminfo");
    if (!file) {
        return UINT64_MAX;
    }
    char line[64];
    bool is_stated = fgets(line, sizeof line, file) && strstr(line, label) == line;
    (void)fclose(file);
    return is_stated ? 1024 * strtoull(line + strlen(label), NULL, 10) : UINT64_MAX;
}

Resources resources_available(const char *root) {
    Resources resources = {.cpus = CPU_SETSIZE, .memory_bytes = physical_memory(root)};
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        resources.cpus = (unsigned)CPU_COUNT(&allowed);
    }
    FILE *groups = open_under(root, "/proc/self/cgroup");
    if (groups) {
        char line[PATH_MAX];
        while (fgets(line, sizeof line, groups)) {
            apply_hierarchy(&resources, root, line);
        }
        (void)fclose(groups);
    }
    return resources;
}
