/* The hour, day or week in which a moment lies, in UTC. */
#pragma once

#include "query/query.h"

#include <time.h>

typedef struct {
    char name[sizeof "2027-01-02T09"];
    time_t end; /* the first second of the next */
} Period;

Period period_at(Every every, time_t moment);

/* The only reading of the date. Those who answer a request hand it down. */
time_t calendar_now(void);
