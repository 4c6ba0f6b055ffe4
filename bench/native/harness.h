#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stdbool.h>
#include <stddef.h>

enum {
    BENCH_MOST_CASES = 32
};

typedef struct bench_case {
    const char *name;
    size_t items;                       /* done by one call */
    double (*run)(const void *context); /* returns something of its results, so that they must be computed */
    const void *context;
} bench_case;

typedef struct bench_suite {
    bench_case cases[BENCH_MOST_CASES];
    size_t count;
} bench_suite;

typedef struct bench_result {
    double median_ns; /* for an item */
    double spread;    /* between the quartiles, over the median */
} bench_result;

static inline void bench_add(bench_suite *suite, bench_case added) {
    suite->cases[suite->count++] = added;
}

/* The cases take turns, so that a slow spell of the machine falls on all of them. */
void bench_measure(const bench_suite *suite, bench_result *results);

void bench_add_hits(bench_suite *suite);
void bench_add_moves(bench_suite *suite);
bool bench_add_lookups(bench_suite *suite);
void bench_free_lookups(void);

#endif
