/* The game's page, which game/bundle.cmake puts together at build time. */
#pragma once

#include <stddef.h>

/* It has the holes {{title}}, {{colors}}, {{picture}} and {{maze}}, in that order. */
extern const char game_template[];
extern const size_t game_template_length;

/* A Content-Security-Policy that lets its one script run, and nothing be fetched. */
extern const char game_policy[];
