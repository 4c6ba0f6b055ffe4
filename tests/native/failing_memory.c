#include "failing_memory.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

/* Volatile, because a compiler takes it that malloc changes no variable. */
static volatile struct {
    bool is_on;
    size_t first, last;
    memory_use use;
} plan;

void start_failing(size_t first, size_t last) {
    plan.first = first;
    plan.last = last;
    plan.use = (memory_use){0};
    plan.is_on = true;
}

memory_use stop_failing(void) {
    plan.is_on = false;
    return plan.use;
}

static bool grants(long blocks) {
    if (!plan.is_on) {
        return true;
    }
    size_t request = plan.use.requests++;
    if (request >= plan.first && request <= plan.last) {
        errno = ENOMEM;
        return false;
    }
    plan.use.unfreed += blocks;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses): the linker's names
#define WRAP(type, name, parameters)                                                                                   \
    type __real_##name parameters;                                                                                     \
    __attribute__((used)) type __wrap_##name parameters;                                                               \
    type __wrap_##name parameters

WRAP(void *, malloc, (size_t size)) {
    return grants(1) ? __real_malloc(size) : NULL;
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return grants(1) ? __real_calloc(count, size) : NULL;
}

WRAP(void *, realloc, (void *block, size_t size)) {
    return grants(block == NULL) ? __real_realloc(block, size) : NULL;
}

WRAP(char *, strdup, (const char *text)) {
    return grants(1) ? __real_strdup(text) : NULL;
}

WRAP(void, free, (void *block)) {
    if (plan.is_on && block) {
        plan.use.unfreed--;
    }
    __real_free(block);
}

WRAP(int, pthread_create, (pthread_t * thread, const pthread_attr_t *attributes, void *(*run)(void *), void *context)) {
    return grants(0) ? __real_pthread_create(thread, attributes, run, context) : EAGAIN;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
