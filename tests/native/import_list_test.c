#include <string.h>

#include "importing.h"
#include "number.h"

/* Each profile as its name and the keys that differ from vanilla's. */
static const char *summary_of(imported result) {
    ck_assert_msg(result.config, "%s", result.messages);
    const nkb_settings vanilla = nkb_settings_default(NKB_VANILLA);
    nkb_buffer *out = test_buffer();
    for (size_t i = 0; nkb_config_profile(result.config, i)->line > 0; i++) {
        const nkb_named_profile *profile = nkb_config_profile(result.config, i);
        nkb_buffer_print(out, "%s%s:", i > 0 ? "; " : "", profile->name);
        for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
            const nkb_key_info *info = nkb_key_describe(key);
            double value = profile->settings.values[key];
            if (!nkb_is_same_value(value, vanilla.values[key])) {
                nkb_buffer_print(out, " %s %s", info->name, nkb_number_or_word(value, info->choices).text);
            }
        }
    }
    return nkb_buffer_text(out);
}

static const struct {
    const char *path, *summary, *default_profile;
} samples[] = {
    {"tests/data/import-forum-list.txt",
     "in: horizontal 0.35 vertical 0.35 horizontal-extra 0.425 vertical-extra 0.085", "in"},
    {"tests/data/import-java-list.txt", "in: horizontal 0.33 vertical 0.37 friction 3", "in"},
    {"tests/data/import-java-list-colons.yml", "in: horizontal 0.33 vertical 0.37 friction 3", "in"},
    {"tests/data/import-foreign-profiles.yml", "a: horizontal-extra 0.45 friction 1.7", "a"},
    {"tests/data/import-panda-fork.yml", "pandaspigot:; duel: horizontal 0.2", "duel"},
};

TABLE_TEST(the_samples_give_their_values, samples) {
    imported result = IMPORT("in.yml", read_file(samples[_i].path)->data);
    ck_assert_str_eq(summary_of(result), samples[_i].summary);
    ck_assert_str_eq(nkb_config_default_profile(result.config)->name, samples[_i].default_profile);
}

static const char *const forms[] = {
    "Friction: 3\nHorizontal: 0.33\nExtra Vertical: -0.05",
    "friction 3 horizontal .33 extra vertical -.05",
    "Friction\n3\nHorizontal:\n\n0.33\nExtra Vertical\n-0.05",
    "| Setting | Value |\n| --- | --- |\n| Friction | 3 |\n| Horizontal | 0.33 |\n| Extra Vertical | -0.05 |",
    "Friction 3\nHorizontal 0.33\nSprint:\nExtra Vertical -0.05",
    "F=3,H=0.33,EV=-0.05",
    "FRICTION = 3,0; HORIZONTAL = 0,33; VERTICAL_EXTRA = -0,05",
    "Friction is 3, horizontal is 0.33 and extra-vertical is -0.05.",
    "friction\t3\r\nhorizontal\t0.33\r\nextravertical\t-0.05\r\n",
    "Friction,3\rHorizontal,0.33\rExtra Vertical,-0.05\r",
    "\xEF\xBB\xBF- **Friction:** `3`\n- **Horizontal:** `0.33`\n- **Extra Vertical:** `-0.05`\n",
    "1. Friction - 3\n2. Horizontal -> 0.33\n3) Extra Vertical => -0.05",
    "[b]Friction[/b]: 3 (default 2)\n[b]Horizontal[/b]: 0.33 blocks\n[b]Extra Vertical[/b]: -0.05",
    "• §aFriction §7» §f3\n• &aHorizontal：０.３３\n• Extra\xC2\xA0Vertical: −0.05\xE2\x80\x8B",
    "\x1B[32;1mFriction\x1B[0m: 3<br>\n<li><b>Horizontal</b>:&nbsp;0.33</li>\nExtra&nbsp;Vertical: -0.05",
    "```yml\nknockback:\n  settings:\n    friction: 3\n    horizontal: 0.33\n    extra-vertical: -0.05\n```\n",
    "[12:00:01 INFO]: Friction: 3\n[12:00:01 INFO]: Horizontal: 0.33\n[12:00:01 INFO]: Extra Vertical: -0.05",
    "```yaml\nfriction: 3 # was 2\n# horizontal: 0.4\nhorizontal: 0.33\n\n# sprinting\nextraVertical: -0.05\n```",
    ("class Settings {\n  /* knockbackFriction = 9;\n */\n  @Getter private static final double knockbackFriction = "
     "3.0D;\n"
     "  this.knockbackHorizontal = 0.33F; // 0.4\n  setExtraVertical(-0.05);\n}"),
    "{\"friction\": 3, \"horizontal\": \"0.33\", \"extraVertical\": -5e-2}",
    "knockback: {friction: {horizontal: 3, vertical: 3}, base: {horizontal: 0.33}, extra: {vertical: -0.05}}",
    "knockback:\n  friction: 3.0D;\n  horizontal: 0.33D;\n  extra-vertical: -0.05D;",
    "Here are the values that we used in 2016, enjoy!\nFriction: 3\nHorizontal: 0.33\nExtra Vertical: -0.05\nThanks",
};

TABLE_TEST(every_form_gives_the_same_profile, forms) {
    imported result = IMPORT("in.txt", forms[_i]);
    ck_assert_str_eq(summary_of(result), "in: horizontal 0.33 vertical-extra -0.05 friction 3");
    expect_contains(result.messages, "'in' uses vanilla's: vertical 0.4, horizontal-extra 0.5, vertical-limit 0.4.\n");
    expect_contains(result.messages, "use the vanilla 1.8 formula");
    ck_assert_msg(!strstr(result.messages, "not imported"), "%s", result.messages);
}

static const char *const pairs[] = {
    "a:\nknockbackHorizontal = 0.1D;\nknockbackVertical = 0.2D;\n\nb:\nknockbackHorizontal = 0.3D;\n",
    "a:\nknockbackHorizontal: 0.1\nknockbackVertical: 0.2\nb:\nknockbackHorizontal: 0.3\n",
    "a\n---\nHorizontal: 0.1\nVertical: 0.2\n\nb knockback\n---\nHorizontal: 0.3\n",
    "## a\nhorizontal: 0.1\nvertical: 0.2\n## b\nfriction: 2\nhorizontal: 0.3\n",
    "[a]\nhorizontal=0.1\nvertical=0.2\n[b]\nhorizontal=0.3\n",
    "Name: a\nHorizontal: 0.1\nVertical: 0.2\nName: b\nHorizontal: 0.3\n",
    "a: horizontal 0.1 vertical 0.2 b: horizontal 0.3",
    "a horizontal 0.1 vertical 0.2\nb horizontal 0.3 friction 2",
    "/kb edit a horizontal 0.1\n/kb edit a vertical 0.2\n/kb edit b horizontal 0.3",
    "a:\n\t- horizontal: 0.1\n\t- vertical: 0.2\nb:\n\t- horizontal: 0.3",
    "profiles: {a: {horizontal: 0.1, vertical: 0.2}, b: {horizontal: 0.3}}",
    "knockbacks: {a: {horizontal: 0.1, vertical: 0.2}, b: {horizontal: 0.3}}",
    "knockback: {profiles: {a: {friction: 2, horizontal: 0.1, vertical: 0.2}, b: {horizontal: 0.3}}}",
    "kits: {a: {knockback: {horizontal: 0.1, vertical: 0.2}}, b: {knockback: {horizontal: 0.3}}}",
    ("[{\"name\": \"a\", \"horizontal\": 0.1, \"vertical\": 0.2}, {\"name\": \"b\", \"horizontal\": 0.3, \"friction\": "
     "2}]"),
};

TABLE_TEST(several_lists_keep_their_names, pairs) {
    imported result = IMPORT("in.txt", pairs[_i]);
    ck_assert_str_eq(summary_of(result), "a: horizontal 0.1 vertical 0.2; b: horizontal 0.3");
    expect_contains(result.messages, "No profile is in use yet");
}

static const struct {
    const char *text, *summary, *message;
} lists[] = {
    {"Old Kit 2016:\nhorizontal 0.3", "Old-Kit-2016: horizontal 0.3", "1 profile"},
    {"h 0.1 v 0.2\nh 0.3 v 0.1", "in: horizontal 0.1 vertical 0.2; in-2: horizontal 0.3 vertical 0.1", "2 profiles"},
    {"knockbackHorizontalFriction = 0.0D; knockbackVerticalFriction = 1.3D;", "in: friction 0 friction-vertical 1.3",
     "1 profile"},
    {"vertical-max: 0.45\nvertical-min: -1\nwtap-extra-vertical: 0\nstop-sprint: false",
     "in: vertical-limit 0.45 sprint-rule every-hit sprint-vertical 0 vertical-min -1", "1 profile"},
    {"vertical limit 100", "in: vertical-limit 3.9", "1 profile"},
    {"vertical 0.46", "in: vertical 0.46", "'vertical' is above vanilla's limit"},
    {"bow-boost: {knockback: {horizontal: 1, vertical: 1}}\ntnt-run: {horizontal: 1, extra-horizontal: 1}",
     "tnt-run: horizontal 1 horizontal-extra 1", "'bow-boost.knockback' was not imported"},
    {"knockback: {hit: {horizontal: 1, vertical: 0.3}, limits: {max-horizontal: 2, max-vertical: 1}}",
     "hit: horizontal 1 vertical 0.3", "1 profile"},
    {"sep=;\nFriction;3\nHorizontal;0,33", "in: horizontal 0.33 friction 3", "'sep' was not imported"},
    {"friction 0.5", "in: friction 0.5", "multiplies by its friction, write 2 instead"},
    {"Horizontal 0.3\nRod Horizontal 0.9", "in: horizontal 0.3", "'Rod Horizontal' was not imported"},
    {"horizontal: 0.3\nhit-delay: 4", "in: horizontal 0.3", "'hit-delay' was not imported"},
    {"Horizontal = 0.3\nRod:\nHorizontal = 0.9", "in: horizontal 0.3", "'Rod' was not imported"},
    {"kb: {friction: true, friction-value: 3, horizontal: 0.3, bow: {horizontal: 1, vertical: 1}}",
     "in: horizontal 0.3 friction 3", "'kb.bow' was not imported"},
    {"profiles: {a: {friction: 3}}\nworlds: {pit: a}", "a: friction 3", "'worlds.pit' was not imported"},
    {"default-profile: a\ndebug: true\nprofiles: {a: {friction: 3}}", "a: friction 3",
     "turn off that plugin's knockback"},
};

TABLE_TEST(a_list_says_what_it_left_out, lists) {
    imported result = IMPORT("in.txt", lists[_i].text);
    ck_assert_str_eq(summary_of(result), lists[_i].summary);
    expect_contains(result.messages, lists[_i].message);
}

static const struct {
    const char *text, *message;
} faults[] = {
    {"Friction: 2\nHorizontal: O.35", "in.txt:2:1: 'Horizontal' is 'O.35'. Write a number"},
    {"Friction: 2\nHorizontal:\nVertical: 0.3", "in.txt:2:1: 'Horizontal' has no number"},
    {"Extra Vertical: - 0.1", "'Extra Vertical' is '- 0.1'"},
    {"friction 2 horizontal 35%", "'horizontal' is '35%'"},
    {"friction 2 horizontal 0.3-0.5", "'horizontal' is '0.3-0.5'"},
    {"friction 2 horizontal 35", "'horizontal' is 35. Write a number from 0 to 3.9"},
    {"friction 2 horizontal 0. 35", "'35' has no name before it"},
    {"knockbackHorizontal = 0.4 * 2;", "'2' has no name before it"},
    {"| Friction | 2.0 | 1.9 |", "'1.9' has no name before it"},
    {"friction high horizontal 0.3 vertical 0.3", "the list has no 'friction'"},
    {"Frction 3\nHorizontal 0.3", "'Frction' was not understood, and the list has no 'friction'"},
    {"friction 2\nhorizontal0.3", "the list has no 'horizontal'"},
    {"horizontal 0.3 (extra 0.4)", "the list has no 'horizontal-extra'"},
    {"kb: {friction: 2, horizontal-ground: 0.3}", "the list has no 'horizontal'"},
    {"kb: {friction: false, horizontal: 0.3}", "'kb.friction' is 'false'"},
    {"kb: {friction: 2, horizontal: {ground: 0.3}}", "'kb.horizontal' has no number"},
    {"friction 2\nvertical 0.3\nvertical 0.1", "in.txt:3:1: 'vertical' is given twice. It is also on line 2"},
    {"friction: 2 # note horizontal: 0.3", "This comment hides the values after it"},
    {"2.0 0.35 0.35 0.4 0.425 0.085", "write a name before each number"},
    {"friction 2 \xA7 horizontal 0.3", "UTF-8"},
};

TABLE_TEST(a_value_that_cannot_be_read_is_never_a_default, faults) {
    imported result = IMPORT("in.txt", faults[_i].text);
    ck_assert_msg(!result.config, "%s", result.yaml);
    expect_contains(result.messages, faults[_i].message);
}

static imported import_with(nkb_import_job job, const char *text) {
    return import_files(job, (const char *[]){"values", text, NULL});
}

TEST(a_merge_changes_the_default_only_if_the_file_names_one) {
    const nkb_import_job merge = {.is_for_merging = true};
    ck_assert_ptr_null(strstr(import_with(merge, "friction 3").yaml, "default-profile"));
    expect_contains(import_with(merge, "current: b\nkits: {a: {h: 1, v: 1}, b: {h: 2, v: 2}}").yaml,
                    "default-profile: b\n");
}

TEST(typed_words_are_a_list_and_may_be_named) {
    ck_assert_str_eq(summary_of(import_with((nkb_import_job){.is_typed = true}, "knockbackHorizontal: 0.3")),
                     "imported: horizontal 0.3");
    const nkb_import_job named = {.is_typed = true, .name = "a: b"};
    ck_assert_str_eq(nkb_config_default_profile(import_with(named, "old: friction 3").config)->name, "a: b");
    expect_contains(import_with(named, "a: friction 3 b: friction 4").messages, "There are 2 profiles here");
}
