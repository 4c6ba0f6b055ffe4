#include "parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    MOST_THREADS = 64
};

typedef struct work {
    nkb_job *job;
    void *context;
    size_t count;
    atomic_size_t next;
} work;

static void *take_jobs(void *argument) {
    work *shared = argument;
    for (size_t index = 0; (index = atomic_fetch_add(&shared->next, 1)) < shared->count;) {
        shared->job(shared->context, index);
    }
    return NULL;
}

static size_t processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

void nkb_parallel_for(size_t count, unsigned threads, nkb_job *job, void *context) {
    work shared = {job, context, count, 0};
    size_t wanted = threads > 0 ? threads : processor_count();
    pthread_t helpers[MOST_THREADS - 1];
    size_t started = 0;
    while (started + 1 < wanted && started + 1 < count && started + 1 < MOST_THREADS &&
           pthread_create(&helpers[started], NULL, take_jobs, &shared) == 0) {
        started++;
    }
    take_jobs(&shared);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
