/* The table of statuses. */
#pragma once

/* clang-format off */
#define STATUS_ROWS(ROW) \
    ROW(OK, 200, "OK") \
    ROW(NO_CONTENT, 204, "No Content") \
    ROW(NOT_MODIFIED, 304, "Not Modified") \
    ROW(REDIRECT, 308, "Permanent Redirect") \
    ROW(BAD_REQUEST, 400, "Bad Request") \
    ROW(NOT_FOUND, 404, "Not Found") \
    ROW(BAD_METHOD, 405, "Method Not Allowed") \
    ROW(URL_TOO_LONG, 414, "URI Too Long") \
    ROW(HEADERS_TOO_LARGE, 431, "Request Header Fields Too Large") \
    ROW(CLIENT_LEFT, 499, "Client Closed Request") /* as in nginx's logs */ \
    ROW(UNAVAILABLE, 503, "Service Unavailable")

#define STATUS_CODE(name, code, title) STATUS_##name = (code),
typedef enum { STATUS_ROWS(STATUS_CODE) } Status;

#define STATUS_INDEX(name, code, title) STATUS_INDEX_##name,
enum { STATUS_ROWS(STATUS_INDEX) STATUS_INDEX_OTHER, STATUS_SLOTS };
/* clang-format on */

/* Its row, or STATUS_INDEX_OTHER for a code that has none. */
unsigned status_index(Status status);

/* The code as text, or "other". */
const char *status_label(unsigned index);

const char *status_title(Status status);
