#include "clock.h"

#ifdef _WIN32

#include <windows.h>

/* Windows counts a thread's time in steps of 16 ms, which is longer than a repeat. */
double bench_now_ns(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart * 1e9 / (double)frequency.QuadPart;
}

#else

#include <time.h>

double bench_now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

#endif
