/* `mazed generate`: the service's answers, without the service. */
#pragma once

/* argv[0] is "generate". Returns the exit code: 0, 2 for a wrong request, 1 for other failures. */
int generate_command(int argc, char **argv);
