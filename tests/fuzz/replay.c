/* Runs the fuzz target on each file named, with any compiler and no libFuzzer. */
#include "target.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **paths) {
    target_try_everything();
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", paths[i]);
        FILE *file = fopen(paths[i], "rb");
        if (!file) {
            perror(paths[i]);
            return EXIT_FAILURE;
        }
        uint8_t input[8192];
        LLVMFuzzerTestOneInput(input, fread(input, 1, sizeof input, file));
        fclose(file);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
