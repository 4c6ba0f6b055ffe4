/* The native benchmarks, as nkb-bench, `nkb bench` and /kb bench run them. */
#ifndef BENCH_SUITE_H
#define BENCH_SUITE_H

#include "nkb/buffer.h"

typedef enum bench_format {
    BENCH_TABLE,
    BENCH_JSON,
} bench_format;

/* Takes a few seconds of the calling thread, and keeps nothing. Lack of memory shows as a failed buffer. */
void bench_run_suite(bench_format format, nkb_buffer *out);

#endif
