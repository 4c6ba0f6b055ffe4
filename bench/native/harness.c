#include "harness.h"

#include <stdint.h>
#include <stdlib.h>

#include "clock.h"

enum {
    CACHE_LINE = 64
};

static const double warm_up_ns = 1e8;
static const double repeat_ns = 1e7;

typedef struct bench_block {
    struct bench_block *next;
    char bytes[];
} bench_block;

/* Aligned by hand: Windows has no aligned_alloc. */
void *bench_allocate(bench_suite *suite, size_t size) {
    bench_block *block = calloc(1, sizeof *block + CACHE_LINE + size);
    if (!block) {
        return NULL;
    }
    block->next = suite->blocks;
    suite->blocks = block;
    return block->bytes + CACHE_LINE - (uintptr_t)block->bytes % CACHE_LINE;
}

void bench_free(bench_suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        if (suite->cases[i].release) {
            suite->cases[i].release(suite->cases[i].context);
        }
    }
    while (suite->blocks) {
        bench_block *block = suite->blocks;
        suite->blocks = block->next;
        free(block);
    }
}

static double time_calls(const bench_case *timed, size_t calls) {
    volatile double sink = 0;
    double start = bench_now_ns();
    for (size_t i = 0; i < calls; i++) {
        sink = timed->run(timed->context);
    }
    (void)sink;
    return bench_now_ns() - start;
}

/* Returns how many calls fill a repeat. */
static size_t warm_up(const bench_case *timed) {
    size_t calls = 0;
    double elapsed = 0;
    for (; elapsed < warm_up_ns; calls++) {
        elapsed += time_calls(timed, 1);
    }
    return 1 + (size_t)((double)calls * repeat_ns / elapsed);
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

void bench_measure(const bench_suite *suite, bench_result *results) {
    size_t calls[BENCH_MAX_CASES];
    const size_t count = suite->count;
    for (size_t i = 0; i < count; i++) {
        calls[i] = warm_up(&suite->cases[i]);
    }
    for (size_t repeat = 0; repeat < BENCH_REPEATS; repeat++) {
        for (size_t i = 0; i < count; i++) {
            results[i].samples[repeat] =
                time_calls(&suite->cases[i], calls[i]) / (double)(calls[i] * suite->cases[i].items);
        }
    }
    for (size_t i = 0; i < count; i++) {
        double *samples = results[i].samples;
        qsort(samples, BENCH_REPEATS, sizeof *samples, ascending);
        results[i].median_ns = samples[BENCH_REPEATS / 2];
        results[i].spread = (samples[3 * BENCH_REPEATS / 4] - samples[BENCH_REPEATS / 4]) / results[i].median_ns;
    }
}
