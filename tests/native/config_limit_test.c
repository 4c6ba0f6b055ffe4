#include <string.h>

#include "support.h"

static void expect_limit(const nkb_buffer *yaml, const char *value) {
    const char *report = messages_of(yaml->data, yaml->length, NKB_INVALID);
    expect_contains(report, "limit");
    expect_contains(report, value);
}

TEST(file_size) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "%-*s", NKB_MOST_FILE_BYTES, "profiles: #");
    (void)load_valid(yaml->data);
    nkb_buffer_add(yaml, " ");
    expect_limit(yaml, "8 MiB");
}

static nkb_buffer *nested_merges(int depth) {
    nkb_buffer *yaml = test_buffer();
    for (int i = 0; i < 2 * depth; i++) {
        nkb_buffer_add(yaml, i >= depth ? "}" : "{");
        nkb_buffer_add(yaml, i < depth - 1 ? "<<: " : "");
    }
    return yaml;
}

TEST(nesting) {
    (void)load_valid(nested_merges(32)->data);
    expect_limit(nested_merges(33), "32");
    expect_limit(nested_merges(1000000), "32");
}

TEST(nesting_through_aliases) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "profiles:\n  p0: &p0 {}\n");
    for (int i = 1; i < 40; i++) {
        nkb_buffer_print(yaml, "  p%d: &p%d {<<: *p%d}\n", i, i, i - 1);
    }
    expect_limit(yaml, "32");
}

TEST(profiles_in_one_long_chain) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "profiles:\n");
    for (int i = 1; i < NKB_MOST_PROFILES; i++) {
        nkb_buffer_print(yaml, "  p%d: {extends: p%d}\n", i, i + 1);
    }
    nkb_buffer_add(yaml, "  p10000: {friction: 7}\n");
    EXPECT_BITS(profile_in(load_valid(yaml->data), "p1")->compiled.horizontal_friction.divisor, 7);
    nkb_buffer_add(yaml, "  one-more:\n");
    expect_limit(yaml, "10000");
}

TEST(arenas) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "arenas:\n");
    for (int i = 0; i < NKB_MOST_ARENAS; i++) {
        nkb_buffer_print(yaml, "  a%d: {world: w, profile: mmc, region: {from: [%d, 0, 0], to: [%d, 9, 9]}}\n", i, i,
                         i);
    }
    ck_assert_uint_eq(nkb_config_arena_count(load_valid(yaml->data)), NKB_MOST_ARENAS);
    nkb_buffer_add(yaml, "  one-more: {world: w, profile: mmc}\n");
    expect_limit(yaml, "50000");
}

TEST(values_behind_aliases) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "a0: &a0 [x, x]\n");
    for (int i = 1; i < 30; i++) {
        nkb_buffer_print(yaml, "a%d: &a%d [*a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1, i - 1);
    }
    expect_limit(yaml, "1000000");
}

TEST(length_of_a_text) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "default-profile: %01025d", 1);
    expect_limit(yaml, "1024");
}

TEST(number_of_messages) {
    nkb_buffer *yaml = test_buffer();
    for (int i = 0; i < 10007; i++) {
        nkb_buffer_print(yaml, "k%d: 1\n", i);
    }
    const char *report = errors_of(yaml->data);
    expect_contains(report + strlen(report) - 80, "More messages are not shown. The limit is 10000");
}
