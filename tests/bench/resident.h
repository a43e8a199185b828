/* How much memory this process really takes, as the kernel counts it. */
#pragma once

/* Gives back what malloc has kept, and returns the bytes that are then resident. */
double resident_reset_peak(void);

/* The most that were resident since. */
double resident_peak(void);
