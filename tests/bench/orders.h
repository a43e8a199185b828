/* What the sweep asks for. */
#pragma once

#include "routes.h"

enum {
    MAX_ORDERS = 512
};

typedef struct {
    Order items[MAX_ORDERS];
    size_t count;
} Orders;

/*
 * Every algorithm, format and costly option, each on every shape and under a mask. No query has a
 * size. Combinations that the service refuses are included, so that nothing here repeats its rules.
 */
void list_orders(Orders *orders);
