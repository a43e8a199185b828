/* Posts among square cells that no wall reaches, as the loops of a braid leave them. */
#pragma once

#include "draw/posts.h"
#include "draw/scene.h"

void draw_lone_posts(const Scene *scene, Canvas *canvas, const uint8_t *posts);
uint64_t most_lone_posts(const Blueprint *blueprint);
