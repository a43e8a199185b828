/* The C half of the benchmark. The script `run`, beside this file, is the way to call it. */
#include "sections.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    setlinebuf(stdout);
    if (argc == 2 && strcmp(argv[1], "generate") == 0) {
        bench_generate();
    } else if (argc == 2 && strcmp(argv[1], "output") == 0) {
        bench_output();
    } else if (argc == 4 && strcmp(argv[1], "sweep") == 0) {
        bench_sweep(argv[2], argv[3]);
    } else {
        errx(2, "expected generate, output, or sweep PROGRAM URL");
    }
    return EXIT_SUCCESS;
}
