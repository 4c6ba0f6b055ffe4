/* A parallel for loop. Its threads start and end within the call. */
#ifndef NKB_PARALLEL_H
#define NKB_PARALLEL_H

#include <stddef.h>

typedef void nkb_job(void *context, size_t index);

/* Runs the job for each index, in any order, and returns when all are done. `threads` includes the caller's, and 0 is
 * one for each processor. Threads that cannot be started leave more work for the others. */
void nkb_parallel_for(size_t count, unsigned threads, nkb_job *job, void *context);

#endif
