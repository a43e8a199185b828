/* Handing a reply to libmicrohttpd, or sending one past it. */
#pragma once

#include "http/exchange/reply.h"

#include <microhttpd.h>

/* Before 1.0, libmicrohttpd can leave Content-Length out of a 304 only by ending the connection. */
#define CAN_OMIT_LENGTH (MHD_VERSION >= 0x01000000)

/* The reply's body must live until the request ends. False if out of memory. */
bool send_through_library(struct MHD_Connection *library, const Reply *reply);

/*
 * For when the library could not send a reply. The connection must close next. `method` is NULL if
 * the request has not been read.
 */
void send_canned(int socket, Status status, const char *method);
