#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config_report.h"

static void finish_run(int signal_number) {
    (void)signal_number;
    (void)raise(SIGUSR1); // NOLINT(bugprone-signal-handler,cert-sig30-c): POSIX allows it
}

/* libFuzzer counts only wall time. This makes it end in good order at the CPU limit that scripts/fuzz sets. */
__attribute__((constructor)) static void end_at_cpu_limit(void) {
    (void)signal(SIGXCPU, finish_run);
}

void fail_property(const char *file, int line, const char *property) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, property);
    abort();
}

word_list take_words(nkb_pool *pool, const uint8_t **data, size_t *size) {
    const uint8_t *line_end = memchr(*data, '\n', *size);
    size_t length = line_end ? (size_t)(line_end - *data) : *size;
    char *line = nkb_pool_copy(pool, (const char *)*data, length);
    *data += length + (line_end != NULL);
    *size -= length + (line_end != NULL);

    word_list words = {0};
    for (bool has_more = true; has_more && words.count < MAX_WORDS; line += length + 1) {
        length = strcspn(line, " ");
        has_more = line[length] != '\0';
        char *word = words.at[words.count++] = nkb_pool_copy(pool, line, length);
        while ((word = strchr(word, '\x7F'))) {
            *word = ' ';
        }
    }
    return words;
}

const char sample_yml[] =
    "profiles:\n"
    "  sumo: {algorithm: mmc, projectiles: profile, mob-victims: profile}\n"
    "  speed: {extends: modern, air-vertical: 0.2, resistance: scale-all}\n"
    "  <b>&\"ü: {extends: sumo, description: '<script>', total-horizontal: 0}\n"
    "  most: {horizontal: 3.9, vertical: 3.9, vertical-limit: 3.9, horizontal-extra: 3.9, friction: 0.1}\n"
    "  shaped: {horizontal-spread: 0.1, vertical-spread: 0.1, height-limit: 1, horizontal-min: 0.2,\n"
    "    horizontal-max: 1, vertical-min: -1, sprint-vertical: -0.2, enchantment-horizontal: 0.3,\n"
    "    projectile-direction: impact, arrow-vertical: 0.3, resistance: scale}\n"
    "arenas:\n"
    "  maps: {world: sumo_*, profile: sumo}\n"
    "  pit: {world: world, region: {from: [-20, 0, -20], to: [20, 128, 20]}, profile: shaped}\n";

const nkb_config *sample_config(void) {
    static nkb_config *config;
    config = config ? config : load_or_refuse(sample_yml, strlen(sample_yml));
    REQUIRE(config);
    return config;
}

nkb_config *load_or_refuse(const void *bytes, size_t size) {
    nkb_buffer messages = {0};
    nkb_config *config = NULL;
    nkb_status status = nkb_config_load("file", bytes, size, &config, &messages);
    REQUIRE(status == (config ? NKB_OK : NKB_INVALID));
    REQUIRE(config || messages.length > 0);
    for (const char *line = nkb_buffer_text(&messages); *line; line += strcspn(line, "\n") + 1) {
        REQUIRE(strncmp(line, "file:", strlen("file:")) == 0 && strchr(line, '\n'));
    }
    nkb_buffer_free(&messages);
    return config;
}

void describe_config(const nkb_config *config, nkb_buffer *out) {
    nkb_report_summary(config, out);
    nkb_report_list(config, out);
    for (size_t i = 0; i < nkb_config_profile_count(config) && nkb_config_profile(config, i)->line > 0; i++) {
        nkb_report_profile(config, nkb_config_profile(config, i), out);
    }
}

bool is_same_text(const nkb_buffer *a, const nkb_buffer *b) {
    return a->length == b->length && memcmp(nkb_buffer_text(a), nkb_buffer_text(b), a->length) == 0;
}

static size_t read_bytes(void *context, char *bytes, size_t capacity) {
    /* Short reads, so that small inputs meet a chunk's end too. */
    const size_t most = capacity < 61 ? capacity : 61;
    unread_bytes *unread = context;
    size_t length = unread->count < most ? unread->count : most;
    memcpy(bytes, unread->at, length);
    *unread = (unread_bytes){(const char *)unread->at + length, unread->count - length};
    return length;
}

nkb_source source_of(unread_bytes *bytes) {
    return (nkb_source){"file", read_bytes, bytes};
}

static void write_bytes(void *context, const char *bytes, size_t length) {
    nkb_buffer_append(context, bytes, length);
}

nkb_sink sink_into(nkb_buffer *buffer) {
    return (nkb_sink){write_bytes, buffer};
}
