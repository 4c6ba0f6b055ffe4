#include "support.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_OWNED = 256
};

static nkb_buffer buffers[MAX_OWNED];
static size_t buffer_count;
static nkb_config *configs[MAX_OWNED];
static size_t config_count;

uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

void expect_contains(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "'%s' is not in: %.1500s", part, text);
}

nkb_buffer *test_buffer(void) {
    ck_assert_uint_lt(buffer_count, MAX_OWNED);
    return &buffers[buffer_count++];
}

nkb_buffer *read_file(const char *path) {
    nkb_buffer *contents = test_buffer();
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    char chunk[BUFSIZ];
    for (size_t length = 0; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        nkb_buffer_append(contents, chunk, length);
    }
    ck_assert_int_eq(fclose(file), 0);
    return contents;
}

const char *messages_of(const void *yaml, size_t size, nkb_status expected) {
    nkb_buffer *messages = test_buffer();
    nkb_config **config = &configs[config_count++];
    nkb_status status = nkb_config_load("kb.yml", yaml, size, config, messages);
    ck_assert_msg(status == expected, "status %d: %.1500s", status, nkb_buffer_text(messages));
    ck_assert_int_eq(*config != NULL, status == NKB_OK);
    return nkb_buffer_text(messages);
}

const nkb_config *load_valid(const char *yaml) {
    (void)messages_of(yaml, strlen(yaml), NKB_OK);
    return configs[config_count - 1];
}

const char *errors_of(const char *yaml) {
    return messages_of(yaml, strlen(yaml), NKB_INVALID);
}

void free_test_memory(void) {
    while (buffer_count > 0) {
        nkb_buffer_free(&buffers[--buffer_count]);
    }
    while (config_count > 0) {
        nkb_config_free(configs[--config_count]);
    }
}

const nkb_named_profile *profile_in(const nkb_config *config, const char *name) {
    nkb_buffer *message = test_buffer();
    const nkb_named_profile *profile = nkb_config_find_profile(config, name, message);
    ck_assert_msg(profile, "%s", nkb_buffer_text(message));
    return profile;
}

nkb_profile profile_from(const char *keys) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "profiles: {p: {%s}}", keys);
    return profile_in(load_valid(nkb_buffer_text(yaml)), "p")->compiled;
}

static size_t read_few(void *context, char *bytes, size_t capacity) {
    const char **rest = context;
    size_t length = strnlen(*rest, capacity < 7 ? capacity : 7);
    memcpy(bytes, *rest, length);
    *rest += length;
    return length;
}

nkb_source source_of(const char *text) {
    static const char *rest;
    rest = text;
    return (nkb_source){"in.csv", read_few, (void *)&rest};
}

static void append(void *context, const char *bytes, size_t length) {
    nkb_buffer_append(context, bytes, length);
}

nkb_sink sink_into(nkb_buffer *buffer) {
    return (nkb_sink){append, buffer};
}
