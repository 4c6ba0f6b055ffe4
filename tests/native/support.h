#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <check.h>
#include <stdint.h>

#include "csv.h"
#include "nkb/config.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void register_test(const char *file, const TTest *test, int rows);

/* A Check test that registers itself. TABLE_TEST runs once for each row, with the index in _i. */
#define REPEATED_TEST(name, rows)                                                                                      \
    static void name##_body(int _i);                                                                                   \
    START_TEST(name)                                                                                                   \
    { name##_body(_i); }                                                                                               \
    END_TEST                                                                                                           \
    __attribute__((constructor)) static void name##_register(void) {                                                   \
        register_test(__FILE__, name, rows);                                                                           \
    }                                                                                                                  \
    static void name##_body(__attribute__((unused)) int _i)
#define TEST(name) REPEATED_TEST(name, 1)
#define TABLE_TEST(name, table) REPEATED_TEST(name, COUNT(table))

uint64_t bits_of(double value);

/* Silent when it holds: Check writes to a file for every assertion, which is too slow in a long loop. */
#define EXPECT(condition, ...)                                                                                         \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            ck_abort_msg(__VA_ARGS__);                                                                                 \
        }                                                                                                              \
    } while (0)
#define EXPECT_BITS(actual, expected)                                                                                  \
    EXPECT(bits_of(actual) == bits_of(expected), "%s is %a, not %a", #actual, (double)(actual), (double)(expected))

void expect_contains(const char *text, const char *part);

/* What these return is freed when the test ends. */
nkb_buffer *test_buffer(void);
nkb_buffer *read_file(const char *path);
const nkb_config *load_valid(const char *yaml);
const char *messages_of(const void *yaml, size_t size, nkb_status expected);
const char *errors_of(const char *yaml);
void free_test_memory(void);

const nkb_named_profile *profile_in(const nkb_config *config, const char *name);
nkb_profile profile_from(const char *keys);

/* Reads a few bytes at a time, so that every token meets a chunk's end somewhere. */
nkb_source source_of(const char *text);
nkb_sink sink_into(nkb_buffer *buffer);

#endif
