/* mazed serve */
#pragma once

#include "http/server.h"

/* Returns the exit status. */
int serve_command(const ServerSettings *settings);
