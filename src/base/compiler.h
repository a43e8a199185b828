/* What the code asks of GCC and Clang beyond standard C. */
#pragma once

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define RARELY_CALLED __attribute__((cold))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

/* For loops over a cell's sides, so that each side becomes a constant. */
#define UNROLL _Pragma("GCC unroll 8")

/* For short loops that GCC would otherwise unroll before it could vectorise them. */
#define KEEP_ROLLED _Pragma("GCC unroll 1")

/* Compiles a function twice, and picks the copy that suits the CPU when the program loads. */
#if !defined(__x86_64__) || !defined(__gnu_linux__) || defined(MAZE_NO_DISPATCH)
#define CPU_DISPATCH
#elif defined(__clang__) || __GNUC__ < 12
#define CPU_DISPATCH __attribute__((target_clones("avx2", "default")))
#else
#define CPU_DISPATCH __attribute__((target_clones("arch=x86-64-v3", "default")))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN_OF(a, b) ((a) < (b) ? (a) : (b))
#define MAX_OF(a, b) ((a) > (b) ? (a) : (b))

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "eight cells are handled as one word");
