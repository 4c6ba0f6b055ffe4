#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

/* The thread's own time where the system measures it finely, so that other work on the machine counts for less. */
double bench_now_ns(void);

#endif
