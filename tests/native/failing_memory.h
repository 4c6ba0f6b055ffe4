/* The linker sends every allocation of ours, libyaml's and utf8proc's here, and every new thread. */
#ifndef TEST_FAILING_MEMORY_H
#define TEST_FAILING_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NEVER SIZE_MAX

typedef struct memory_use {
    size_t requests;
    long unfreed;
} memory_use;

/* Counts requests from 0, and refuses those from `first` to `last`. */
void start_failing(size_t first, size_t last);
memory_use stop_failing(void);

/* Every load parses the presets first, which takes more requests than most jobs. They are neither counted nor refused
 * unless a test asks for that. */
void set_failing_in_presets(bool fails);

#endif
