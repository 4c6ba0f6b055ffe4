/* Each function adds one group of cases to a suite, and returns false when out of memory. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "harness.h"

bool bench_add_hits(bench_suite *suite);
bool bench_add_moves(bench_suite *suite);
bool bench_add_lookups(bench_suite *suite);

#endif
