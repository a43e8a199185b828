#include "http/work/mailbox.h"

#include <fcntl.h>
#include <unistd.h>

enum {
    NO_SOCKET = -1
};

bool mailbox_open(Mailbox *mailbox) {
    int ends[2];
    if (pipe2(ends, O_NONBLOCK | O_CLOEXEC) != 0) {
        return false;
    }
    *mailbox = (Mailbox){.reader = ends[0], .writer = ends[1], .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&mailbox->tasks);
    return true;
}

void mailbox_close(Mailbox *mailbox) {
    close(mailbox->reader);
    close(mailbox->writer);
}

bool mailbox_post_socket(Mailbox *mailbox, int socket) {
    return write(mailbox->writer, &socket, sizeof socket) > 0;
}

void mailbox_ring(Mailbox *mailbox) {
    /* If the pipe is full, its reader is about to wake anyway. */
    (void)mailbox_post_socket(mailbox, NO_SOCKET);
}

void mailbox_post_task(Mailbox *mailbox, Task *task) {
    pthread_mutex_lock(&mailbox->lock);
    bool was_empty = TAILQ_EMPTY(&mailbox->tasks);
    TAILQ_INSERT_TAIL(&mailbox->tasks, task, link);
    pthread_mutex_unlock(&mailbox->lock);
    if (was_empty) {
        mailbox_ring(mailbox);
    }
}

void mailbox_collect(Mailbox *mailbox, Mail *mail) {
    ssize_t bytes = read(mailbox->reader, mail->sockets, sizeof mail->sockets);
    mail->socket_count = 0;
    for (ssize_t index = 0; index < bytes / (ssize_t)sizeof(int); index++) {
        if (mail->sockets[index] != NO_SOCKET) {
            mail->sockets[mail->socket_count++] = mail->sockets[index];
        }
    }
    TAILQ_INIT(&mail->tasks);
    pthread_mutex_lock(&mailbox->lock);
    TAILQ_CONCAT(&mail->tasks, &mailbox->tasks, link);
    pthread_mutex_unlock(&mailbox->lock);
}
