/* How other threads hand a network thread new sockets and finished tasks. Posting never waits. */
#pragma once

#include "http/work/task.h"

#include <pthread.h>

enum {
    MAX_SOCKETS_PER_MAIL = 32
};

struct Mailbox {
    int reader, writer; /* a pipe of socket numbers; poll `reader` to learn of mail */
    pthread_mutex_t lock;
    TaskList tasks;
};

typedef struct {
    int sockets[MAX_SOCKETS_PER_MAIL];
    size_t socket_count;
    TaskList tasks;
} Mail;

bool mailbox_open(Mailbox *mailbox);
void mailbox_close(Mailbox *mailbox);

/* Returns false if the mailbox is full. */
bool mailbox_post_socket(Mailbox *mailbox, int socket);
void mailbox_post_task(Mailbox *mailbox, Task *task);
void mailbox_ring(Mailbox *mailbox);

void mailbox_collect(Mailbox *mailbox, Mail *mail);
