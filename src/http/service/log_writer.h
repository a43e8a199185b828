/* A thread that writes lines to standard output, so that a stalled reader holds up nobody else. */
#pragma once

#include <stdint.h>

typedef struct LogWriter LogWriter;

/* NULL on failure, with errno set. */
LogWriter *log_writer_start(void);

/* Never waits. A line that finds no room, or is NULL, counts as dropped. It gets its newline here.
 */
void log_writer_add(LogWriter *writer, const char *line);

/* These two accept NULL. */
uint64_t log_writer_dropped(const LogWriter *writer);

/* Gives the reader a second to take what is left. */
void log_writer_stop(LogWriter *writer);
