/* Flipped bytes mostly make errors. Whole parameters, added and dropped, reach the renderers. */
#include "target.h"

#include "query/parameters.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    if (getenv("FUZZ_EVERYTHING")) {
        target_try_everything();
    }
    return 0;
}

static unsigned below(unsigned *state, size_t limit) {
    return (unsigned)((size_t)rand_r(state) % limit);
}

static const char *pick_choice(const Parameter *parameter, unsigned *state) {
    unsigned count = 0;
    while (parameter->choice && parameter->choice(count).name) {
        count++;
    }
    return count > 0 ? parameter->choice(below(state, count)).name : NULL;
}

static size_t add_parameter(uint8_t *data, size_t size, size_t max_size, unsigned *state) {
    const Parameter *parameter = parameter_at(below(state, PARAMETERS_IN_ALL));
    const char *choice = pick_choice(parameter, state);
    unsigned number = below(state, (size_t)2 << below(state, 7));
    char pair[80];
    int length;
    if (choice) {
        length = snprintf(pair, sizeof pair, "&%s=%s", parameter->name, choice);
    } else if (parameter_is_switch(parameter) || below(state, 4) > 0) {
        number = parameter_is_switch(parameter) ? number % 2 : number;
        length = snprintf(pair, sizeof pair, "&%s=%u", parameter->name, number);
    } else {
        length = snprintf(pair, sizeof pair, "&%s=%u,%u", parameter->name, number, below(state, 4));
    }
    size_t added = MIN_OF((size_t)length, max_size - size);
    memcpy(data + size, pair, added);
    return size + added;
}

static size_t drop_parameter(uint8_t *data, size_t size, unsigned *state) {
    uint8_t *first = memrchr(data, '&', below(state, size + 1));
    if (!first) {
        return size;
    }
    uint8_t *end = data + size;
    uint8_t *next = memchr(first + 1, '&', (size_t)(end - first - 1));
    next = next ? next : end;
    memmove(first, next, (size_t)(end - next));
    return size - (size_t)(next - first);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    switch (below(&seed, 5)) {
    case 0:
    case 1:
        return add_parameter(data, size, max_size, &seed);
    case 2:
        return drop_parameter(data, size, &seed);
    default:
        return LLVMFuzzerMutate(data, size, max_size);
    }
}
