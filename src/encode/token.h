/* A few characters that are copied with one store. */
#pragma once

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    char bytes[15];
    uint8_t length;
} Token;

#define TOKEN(text)                                                                                \
    { text, sizeof(text) - 1 }

/* Needs room for a whole Token, and returns the end of its characters. */
static ALWAYS_INLINE char *put_token(char *at, const Token *token) {
    size_t length = token->length;
    return (char *)memcpy(at, token, sizeof *token) + length;
}
