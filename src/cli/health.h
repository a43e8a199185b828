/* mazed health: asks the server that these settings describe whether it is well. */
#pragma once

#include "http/server.h"

/* Returns the exit status. */
int health_command(const ServerSettings *settings);
