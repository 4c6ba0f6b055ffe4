#include <string.h>

#include "nkb/rules.h"
#include "support.h"

static double value_in(const nkb_config *config, const char *profile, nkb_key key) {
    return profile_in(config, profile)->settings.values[key];
}

static void expect_same_settings(const nkb_named_profile *a, const nkb_named_profile *b) {
    ck_assert_int_eq(a->settings.algorithm, b->settings.algorithm);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        EXPECT_BITS(a->settings.values[key], b->settings.values[key]);
    }
}

TEST(the_shipped_file_changes_no_hit_and_writes_out_the_defaults) {
    const nkb_config *config = load_valid(nkb_buffer_text(read_file("config/knockback.yml")));
    ck_assert_int_eq(nkb_config_default_profile(config)->settings.algorithm, NKB_SERVER);
    ck_assert_uint_eq(nkb_config_arena_count(config), 0);
    expect_same_settings(profile_in(config, "classic"), profile_in(config, "vanilla"));
    expect_same_settings(profile_in(config, "sumo"), profile_in(config, "mmc"));
}

TEST(the_shipped_examples_work_once_uncommented) {
    nkb_buffer *file = read_file("config/knockback.yml");
    for (char *at = strstr(file->data, "\nrules:"); (at = strstr(at, "\n#  "));) {
        memmove(at + 1, at + 2, strlen(at + 1));
    }
    ck_assert_uint_eq(nkb_config_arena_count(load_valid(file->data)), 2);
    ck_assert_uint_eq(nkb_config_rule_count(load_valid(file->data)), 2);
}

static const char *const empty_sections[] = {"profiles:\narenas:\n", "profiles: {}\n---\n"};

TABLE_TEST(empty_sections_leave_hits_alone, empty_sections) {
    ck_assert_str_eq(nkb_config_default_profile(load_valid(empty_sections[_i]))->name, "server");
}

static const char *const empty_files[] = {"", "\n", " \r\n", "\xEF\xBB\xBF", "# nothing\n", "---\n"};

TABLE_TEST(a_file_with_no_settings_is_an_error, empty_files) {
    expect_contains(errors_of(empty_files[_i]), "The file has no settings. If an upload failed");
}

static const char *const spellings[] = {
    "horizontal-extra: 0.4",     "horizontalExtra: .4",        "horizontal_extra: \"0.4\"",
    "Horizontal Extra: 0.4D",    "HORIZONTAL-EXTRA: 0.4f",     "extra-horizontal: 4e-1",
    "extraHorizontal: 0,4",      "'horizontal-extra' : +0.40", "horizontal–extra: 0.4\u00a0",
    "horizontal-extra: 0.4 # c", "horizontal-extra:\t0.4\t",   "horizontal-extra: !!float 0,400",
};

TABLE_TEST(keys_and_numbers_are_read_as_people_type_them, spellings) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "Profiles:\n  p:\n    Algorithm: VANILLA\n    %s\n", spellings[_i]);
    EXPECT_BITS(value_in(load_valid(yaml->data), "p", NKB_HORIZONTAL_EXTRA), 0.4);
}

TEST(names_match_in_any_script_and_case) {
    const nkb_config *config = load_valid("default-profile: АРЕНА\n"
                                          "profiles: {Арена: , Straße: , 相扑: , Cafe\u0301: , 1.8: , null: , no: }");
    ck_assert_str_eq(nkb_config_default_profile(config)->name, "Арена");
    ck_assert_str_eq(profile_in(config, "STRASSE")->name, "Straße");
    const char *const others[] = {"相扑", "CAFÉ", "1.8", "NULL", "No"};
    for (int i = 0; i < COUNT(others); i++) {
        ck_assert_int_eq(profile_in(config, others[i])->settings.algorithm, NKB_VANILLA);
    }
}

REPEATED_TEST(utf16_and_a_byte_order_mark_keep_the_locations, 3) {
    const char *text = "profiles:\r\n  p:\r\n    vertical: 9\r\n";
    const char *const marks[] = {"\xFF\xFE", "\xFE\xFF", "\xEF\xBB\xBF"};
    nkb_buffer *bytes = test_buffer();
    nkb_buffer_add(bytes, marks[_i]);
    for (; *text; text++) {
        nkb_buffer_append(bytes, _i == 1 ? (char[]){0, *text} : (char[]){*text, 0}, _i == 2 ? 1 : 2);
    }
    expect_contains(messages_of(bytes->data, bytes->length, NKB_INVALID), "kb.yml:3:5: 'vertical' is 9,");
}

TEST(extends_takes_the_nearest_value_and_remembers_where_it_was) {
    const nkb_config *config = load_valid("profiles:\n"
                                          "  c: {extends: B, friction: 5}\n"
                                          "  b: {extends: a, friction: 4, start-range: 2}\n"
                                          "  a: {extends: mmc, range-factor: 0.5}\n");
    const nkb_named_profile *c = profile_in(config, "c");
    ck_assert_int_eq(c->settings.algorithm, NKB_MMC);
    EXPECT_BITS(c->compiled.horizontal_friction.divisor, 5);
    EXPECT_BITS(c->compiled.start_range, 2);
    EXPECT_BITS(c->compiled.range_factor, 0.5);
    ck_assert_str_eq(c->origins[NKB_RANGE_FACTOR].profile->name, "a");
    ck_assert_uint_eq(c->origins[NKB_RANGE_FACTOR].line, 4);
    ck_assert_ptr_null(c->origins[NKB_MAX_REDUCTION].profile);
}

TEST(a_profile_may_take_and_extend_a_built_ins_name) {
    const nkb_config *config = load_valid("profiles: {other: {extends: mmc}, MMC: {extends: mmc, friction: 3}}");
    EXPECT_BITS(value_in(config, "other", NKB_FRICTION), 3);
    EXPECT_BITS(value_in(config, "mmc", NKB_TOTAL_HORIZONTAL), 0.8835);
    ck_assert_int_eq(profile_in(load_valid("profiles: {mmc: }"), "mmc")->settings.algorithm, NKB_VANILLA);
}

TEST(a_new_algorithm_inherits_written_values_but_not_defaults) {
    const nkb_config *config = load_valid("profiles: {a: {vertical-limit: 1}, b: {extends: a, algorithm: mmc}}");
    EXPECT_BITS(value_in(config, "b", NKB_VERTICAL_LIMIT), 1);
    EXPECT_BITS(value_in(config, "b", NKB_FRICTION), 0);
}

TEST(own_keys_beat_merged_ones_however_spelt) {
    const nkb_config *config = load_valid("profiles:\n"
                                          "  a: &a {vertical-limit: 1, horizontal: &h 2}\n"
                                          "  b: &b {horizontal: 3, friction: 7}\n"
                                          "  c: {<<: [*a, *b], verticalLimit: 0.5, vertical: *h}\n");
    EXPECT_BITS(value_in(config, "c", NKB_VERTICAL_LIMIT), 0.5);
    EXPECT_BITS(value_in(config, "c", NKB_HORIZONTAL), 2);
    EXPECT_BITS(value_in(config, "c", NKB_VERTICAL), 2);
    EXPECT_BITS(value_in(config, "c", NKB_FRICTION), 7);
}

static const struct {
    const char *yaml, *warning;
} warned[] = {
    {"profiles:\n  p:\n    attacker-slowdown: 0.8\n", "kb.yml:3:5: warning: Players will not feel"},
    {"arenas:\n  a: {world: w, profile: mmc}\n  b: {world: W, profile: mmc}\n", "kb.yml:3:3: warning: Arena 'b' never"},
};

TABLE_TEST(what_has_no_effect_draws_a_warning, warned) {
    expect_contains(messages_of(warned[_i].yaml, strlen(warned[_i].yaml), NKB_OK), warned[_i].warning);
}
