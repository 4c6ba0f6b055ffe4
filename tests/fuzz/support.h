#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include <stdint.h>

#include "csv.h"
#include "nkb/config.h"
#include "pool.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fail_property(const char *file, int line, const char *property);
#define REQUIRE(property) ((property) ? (void)0 : fail_property(__FILE__, __LINE__, #property))

enum {
    MAX_WORDS = 48
};

typedef struct word_list {
    char *at[MAX_WORDS + 1]; /* ends in NULL */
    size_t count;
} word_list;

/* Takes the first line off the input and splits it at its spaces. DEL stands for a space within a word. */
word_list take_words(nkb_pool *pool, const uint8_t **data, size_t *size);

/* A file with each algorithm, most kinds of key and both kinds of arena. */
extern const char sample_yml[];
const nkb_config *sample_config(void);

/* NULL for a file with errors, which must then have been named. */
nkb_config *load_or_refuse(const void *bytes, size_t size);

/* Appends all that `show` and `list` say of a configuration. */
void describe_config(const nkb_config *config, nkb_buffer *out);

bool is_same_text(const nkb_buffer *a, const nkb_buffer *b);

typedef struct unread_bytes {
    const void *at;
    size_t count;
} unread_bytes;

nkb_source source_of(unread_bytes *bytes);
nkb_sink sink_into(nkb_buffer *buffer);

#endif
