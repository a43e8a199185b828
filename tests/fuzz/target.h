/* The fuzz target, which libFuzzer calls with made-up inputs and replay.c with kept ones. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The input is a relative URL, such as maze.svg?w=3. Any fault aborts. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Lets every input, and not just a few, take the slow ways. */
void target_try_everything(void);
