/* Running another program. */
#pragma once

/* Waits for it, with its standard output sent to a descriptor. Returns its exit code. */
int run_child(const char *const *arguments, int output);
