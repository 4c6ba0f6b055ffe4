/* Times cases, and gives the median of several repeats. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stdbool.h>
#include <stddef.h>

enum {
    BENCH_MAX_CASES = 32,
    BENCH_REPEATS = 21,
};

typedef struct bench_case {
    const char *name;
    size_t items;                       /* done by one call */
    double (*run)(const void *context); /* returns something of its results, so that they must be computed */
    const void *context;
    void (*release)(const void *context); /* may be NULL */
} bench_case;

/* Start from {0}. A suite shares nothing with another, and its data is on the heap: it also runs inside servers. */
typedef struct bench_suite {
    bench_case cases[BENCH_MAX_CASES];
    size_t count;
    struct bench_block *blocks;
} bench_suite;

typedef struct bench_result {
    double median_ns; /* for an item */
    double spread;    /* between the quartiles, over the median */
    double samples[BENCH_REPEATS];
} bench_result;

static inline void bench_add(bench_suite *suite, bench_case added) {
    suite->cases[suite->count++] = added;
}

/* Zeroed memory that starts on a cache line and lasts until bench_free, or NULL. */
void *bench_allocate(bench_suite *suite, size_t size);
void bench_free(bench_suite *suite);

/* The cases take turns, so that a slow spell of the machine falls on all of them. */
void bench_measure(const bench_suite *suite, bench_result *results);

#endif
