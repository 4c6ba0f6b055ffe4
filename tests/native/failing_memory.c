#include "failing_memory.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

/* Volatile, because a compiler takes it that malloc changes no variable. */
static volatile struct {
    bool is_on;
    bool fails_in_presets, is_in_presets;
    size_t first, last;
    memory_use use;
} plan;

void start_failing(size_t first, size_t last) {
    plan.first = first;
    plan.last = last;
    plan.use = (memory_use){0};
    plan.is_on = true;
}

void set_failing_in_presets(bool fails) {
    plan.fails_in_presets = fails;
}

memory_use stop_failing(void) {
    plan.is_on = false;
    return plan.use;
}

static bool grants(long blocks) {
    if (!plan.is_on) {
        return true;
    }
    if (!plan.is_in_presets) {
        size_t request = plan.use.requests++;
        if (request >= plan.first && request <= plan.last) {
            errno = ENOMEM;
            return false;
        }
    }
    plan.use.unfreed += blocks;
    return true;
}

extern const unsigned char nkb_presets_yml[];

typedef int yaml_reader(void *data, unsigned char *buffer, size_t size, size_t *length);
static _Thread_local yaml_reader *real_reader;

static int notice_presets(void *data, unsigned char *buffer, size_t size, size_t *length) {
    const size_t start = 32;
    int status = real_reader(data, buffer, size, length);
    if (plan.is_on && !plan.fails_in_presets && *length >= start && memcmp(buffer, nkb_presets_yml, start) == 0) {
        plan.is_in_presets = true;
    }
    return status;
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

WRAP(void, yaml_parser_set_input, (void *parser, yaml_reader *reader, void *data)) {
    real_reader = reader;
    __real_yaml_parser_set_input(parser, notice_presets, data);
}

WRAP(void, yaml_parser_delete, (void *parser)) {
    plan.is_in_presets = false;
    __real_yaml_parser_delete(parser);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
