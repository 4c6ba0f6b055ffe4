#include "config_report.h"
#include "support.h"

#define PIT "arenas:\n  pit: {world: w, profile: mmc, region: {from: [0, 0, 0], to: [1, 1, 1]}}\n"
#define LOBBY "  lobby: {world: w, profile: mmc}\n"

static const struct {
    const char *before, *after, *changes;
} pairs[] = {
    {"profiles: {a: {friction: 2}}", "# new\nprofiles:\n  A:\n    Friction: 2.0\n", ""},
    {"default-profile: a\nprofiles: {a: , b: }\n" PIT LOBBY, "profiles: {a: , c: }",
     "Removed 1 profile: 'b'.\nRemoved 2 arenas: 'pit', 'lobby'.\nChanged the default profile: 'a' -> 'server'.\n"
     "Added 1 profile: 'c'.\n"},
    {"profiles: {a: {horizontal: 0.45, vertical: 0.3}, b: {extends: a}}",
     "profiles: {a: {horizontal: 0.4, friction: 3}, b: {extends: a}}",
     "Changed profile 'a': horizontal 0.45 -> 0.4, removed vertical (was 0.3), added friction 3.\n"},
    {"profiles: {a: {description: old}}", "profiles: {a: {extends: mmc}}",
     "Changed profile 'a': algorithm vanilla -> mmc, extends nothing -> 'mmc', removed the description.\n"},
    {"profiles: {kohi: {friction: 3}}", "profiles:", "Removed 1 profile: 'kohi'.\n"},
    {PIT, "arenas: {pit: {world: w, profile: kohi}}",
     "Changed arena 'pit': profile 'mmc' -> 'kohi', region [0, 0, 0] to [1, 1, 1] in world w -> world w.\n"},
    {"arenas: {a: {world: w*, profile: mmc}, b: {world: '*d', profile: kohi}}",
     "arenas: {b: {world: '*d', profile: kohi}, a: {world: w*, profile: mmc}}", "Changed the order of the arenas.\n"},
};

static const char *changes_between(const char *before, const char *after) {
    nkb_buffer *changes = test_buffer();
    nkb_report_changes(load_valid(before), load_valid(after), changes);
    return nkb_buffer_text(changes);
}

TABLE_TEST(changes_are_named_and_removals_come_first, pairs) {
    ck_assert_str_eq(changes_between(pairs[_i].before, pairs[_i].after), pairs[_i].changes);
}

static const char *hundred_profiles(int friction) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "profiles:\n");
    for (int i = 0; i < 100; i++) {
        nkb_buffer_print(yaml, "  p%d: {friction: %d}\n", i, friction);
    }
    return yaml->data;
}

TEST(long_lists_of_changes_are_counted) {
    expect_contains(changes_between(hundred_profiles(2), "profiles:"), "Removed 100 profiles: 'p0', 'p1', ");
    expect_contains(changes_between(hundred_profiles(2), "profiles:"), "'p9' and 90 more.\n");
    expect_contains(changes_between(hundred_profiles(2), hundred_profiles(3)),
                    "'p19': friction 2 -> 3.\nChanged 80 more profiles.\n");
}
