#include "cpu.h"

#include <stdatomic.h>
#include <stdbool.h>

enum {
    MAX_THREADS = 64,
    /* Stated, because musl's default is 128 KiB. */
    STACK_BYTES = 2 << 20
};

typedef struct job_queue {
    nkb_job *job;
    void *context;
    size_t count;
    atomic_size_t next;
} job_queue;

static void run_jobs(job_queue *queue) {
    for (size_t index = 0; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        queue->job(queue->context, index);
    }
}

#ifdef _WIN32

#include <process.h>
#include <windows.h>

typedef HANDLE thread;

static unsigned __stdcall run_thread(void *queue) {
    run_jobs(queue);
    return 0;
}

static bool start_thread(thread *started, job_queue *queue) {
    *started = (HANDLE)_beginthreadex(NULL, STACK_BYTES, run_thread, queue, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return *started != NULL;
}

static void join_thread(thread started) {
    WaitForSingleObject(started, INFINITE);
    CloseHandle(started);
}

static size_t processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

#else

#include <pthread.h>
#include <unistd.h>

typedef pthread_t thread;

static void *run_thread(void *queue) {
    run_jobs(queue);
    return NULL;
}

static bool start_thread(thread *started, job_queue *queue) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool is_started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                      pthread_create(started, &attributes, run_thread, queue) == 0;
    pthread_attr_destroy(&attributes);
    return is_started;
}

static void join_thread(thread started) {
    pthread_join(started, NULL);
}

static size_t processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

#endif

void nkb_parallel_for(size_t count, unsigned threads, nkb_job *job, void *context) {
    job_queue queue = {job, context, count, 0};
    size_t wanted = threads > 0 ? threads : processor_count();
    thread others[MAX_THREADS - 1];
    size_t started = 0;
    while (started + 1 < wanted && started + 1 < count && started + 1 < MAX_THREADS &&
           start_thread(&others[started], &queue)) {
        started++;
    }
    run_jobs(&queue);
    while (started > 0) {
        join_thread(others[--started]);
    }
}
