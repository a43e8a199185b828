#include "http/service/log_writer.h"

#include "http/system/clock.h"
#include "http/system/output.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PAGE_BYTES = 1 << 20
};

/* Lines gather on one page while the other is being written. */
struct LogWriter {
    pthread_t thread;
    _Atomic uint64_t dropped;

    pthread_mutex_t lock; /* guards from here to `is_stopping` */
    pthread_cond_t changed;
    char *open_page;
    size_t length;
    bool is_stopping;

    char pages[2][PAGE_BYTES];
};

static void write_page(LogWriter *writer, const char *page, size_t length) {
    uint64_t lost = 0;
    for (size_t at = output_write(STDOUT_FILENO, page, length); at < length; at++) {
        lost += page[at] == '\n';
    }
    atomic_fetch_add(&writer->dropped, lost);
}

static void *write_pages(void *argument) {
    LogWriter *writer = argument;
    pthread_setname_np(pthread_self(), "mazed-log");
    pthread_mutex_lock(&writer->lock);
    while (writer->length > 0 || !writer->is_stopping) {
        if (writer->length == 0) {
            pthread_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        const char *page = writer->open_page;
        size_t length = writer->length;
        writer->open_page = page == writer->pages[0] ? writer->pages[1] : writer->pages[0];
        writer->length = 0;
        pthread_mutex_unlock(&writer->lock);
        write_page(writer, page, length);
        pthread_mutex_lock(&writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

LogWriter *log_writer_start(void) {
    LogWriter *writer = calloc(1, sizeof *writer);
    if (!writer) {
        return NULL;
    }
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    writer->open_page = writer->pages[0];
    int failure = pthread_create(&writer->thread, NULL, write_pages, writer);
    if (failure) {
        free(writer);
        errno = failure;
        return NULL;
    }
    return writer;
}

void log_writer_add(LogWriter *writer, const char *line) {
    size_t length = line ? strlen(line) : 0;
    pthread_mutex_lock(&writer->lock);
    if (line && writer->length + length < PAGE_BYTES) {
        memcpy(writer->open_page + writer->length, line, length);
        writer->length += length;
        writer->open_page[writer->length++] = '\n';
    } else {
        atomic_fetch_add(&writer->dropped, 1);
    }
    pthread_mutex_unlock(&writer->lock);
    pthread_cond_signal(&writer->changed);
}

uint64_t log_writer_dropped(const LogWriter *writer) {
    return writer ? atomic_load(&writer->dropped) : 0;
}

void log_writer_stop(LogWriter *writer) {
    if (!writer) {
        return;
    }
    pthread_mutex_lock(&writer->lock);
    writer->is_stopping = true;
    pthread_mutex_unlock(&writer->lock);
    pthread_cond_signal(&writer->changed);

    struct timespec until = clock_timespec(clock_read(CLOCK_REALTIME) + SECOND);
    if (pthread_timedjoin_np(writer->thread, NULL, &until) == 0) {
        free(writer);
    } else {
        pthread_detach(writer->thread); /* it is stuck in a write, and ends with the process */
    }
}
