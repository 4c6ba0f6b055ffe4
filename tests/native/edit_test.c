#include <string.h>

#include "config_report.h"
#include "edit_words.h"
#include "math/random.h"
#include "support.h"

static const nkb_buffer *reply; /* to the last edit */

/* The new file, or the refusal. The command's words stand between bars. */
static const nkb_buffer *edit_bytes(const char *bytes, size_t size, const char *command, nkb_status *status) {
    nkb_buffer *copy = test_buffer();
    nkb_buffer *edited = test_buffer();
    nkb_buffer *refusal = test_buffer();
    nkb_buffer_add(copy, command);
    const char *words[16];
    size_t count = 0;
    for (char *word = strtok(copy->data, "|"); word; word = strtok(NULL, "|")) {
        words[count++] = word;
    }
    nkb_config *before = NULL;
    nkb_config *after = NULL;
    ck_assert_int_eq(nkb_config_load("kb.yml", bytes, size, &before, test_buffer()), NKB_OK);
    nkb_edit edit;
    nkb_pool pool = {0};
    *status = nkb_read_edit(words, count, &edit, &pool, refusal)
                  ? nkb_config_edit(before, bytes, size, &edit, edited, &after, refusal)
                  : NKB_INVALID;
    if (after) {
        nkb_report_edit(before, after, &edit, refusal);
    }
    reply = refusal;
    nkb_config_free(before);
    nkb_pool_free(&pool);
    nkb_config_free(after);
    return *status == NKB_OK ? edited : refusal;
}

#define BLOCK                                                                                                          \
    "# top\nProfiles:\n    Sumo:   # mine\n        Extra Horizontal: '0,5'  # why\n        friction: &f 2\n        # " \
    "old: 1\n\n"

#define PIT(world, profile, from)                                                                                      \
    "arenas:\n  pit:\n    world: " world "\n    profile: " profile "\n    region:\n      from: " from                  \
    " # NW\n      to: [9, 9, 9] # SE\n"
#define KEYS(keys) "profiles: {a: {" keys "}}"

static const struct {
    const char *before, *command, *after;
} edits[] = {
    {BLOCK, "set|SUMO|horizontal-extra|0,7",
     "# top\nProfiles:\n    Sumo:   # mine\n        Extra Horizontal: 0.7  # why\n        friction: &f 2\n        # "
     "old: 1\n\n"},
    {BLOCK, "set|sumo|friction|3",
     "# top\nProfiles:\n    Sumo:   # mine\n        Extra Horizontal: '0,5'  # why\n        friction: &f 3\n        # "
     "old: 1\n\n"},
    {BLOCK, "set|sumo|verticalExtra|-.1",
     "# top\nProfiles:\n    Sumo:   # mine\n        Extra Horizontal: '0,5'  # why\n        friction: &f 2\n"
     "        vertical-extra: -0.1\n        # old: 1\n\n"},
    {BLOCK, "unset|sumo|horizontal-extra",
     "# top\nProfiles:\n    Sumo:   # mine\n        # why\n        friction: &f 2\n        # old: 1\n\n"},
    {BLOCK, "create|b: #1|sumo",
     "# top\nProfiles:\n    Sumo:   # mine\n        Extra Horizontal: '0,5'  # why\n        friction: &f 2\n"
     "        # old: 1\n    'b: #1':\n        extends: Sumo\n\n"},
    {"profiles:\r\n  a:\r\n    friction: 1\r\n  b:\r\n", "delete|a", "profiles:\r\n  b:\r\n"},
    {"profiles:\r\n  场: # c\r\n", "set|场|sprint-rule|EveryHit",
     "profiles:\r\n  场: # c\r\n    sprint-rule: every-hit\r\n"},
    {"profiles:\n  a: ~", "set|a|hit-delay|None", "profiles:\n  a: \n    hit-delay: none"},
    {"profiles:\n  a: {extends: kohi, friction: 3}\n", "copy|a|b",
     "profiles:\n  a: {extends: kohi, friction: 3}\n  b:\n    algorithm: vanilla\n    horizontal: 0.35\n    vertical: "
     "0.35\n"
     "    horizontal-extra: 0.425\n    vertical-extra: 0.085\n    friction: 3\n"},
    {"profiles: {场: {friction: 1}}", "set|场|vertical|1", "profiles: {场: {friction: 1, vertical: 1}}"},
    {"profiles: {a: {friction: 1, vertical: 1}}", "unset|a|friction", "profiles: {a: {vertical: 1}}"},
    {"profiles: {a: {friction: 1, vertical: 1}}", "unset|a|vertical", "profiles: {a: {friction: 1}}"},
    {"profiles: {a: , b: {}}", "set|a|vertical|1", "profiles: {a: {vertical: 1} , b: {}}"},
    {"profiles:\n  a: &a {friction: 1}\n  b: *a\n", "set|b|friction|3",
     "profiles:\n  a: &a {friction: 1}\n  b: {<<: *a , friction: 3}\n"},
    {"profiles:\n  a:\n    description: >-\n      text\n\n", "set|a|friction|3",
     "profiles:\n  a:\n    description: >-\n      text\n    friction: 3\n\n"},
    {"arenas:\n", "set|mmc|friction|3", "arenas:\nprofiles:\n  mmc:\n    extends: mmc\n    friction: 3\n"},
    {"arenas:\n", "default|MMC", "arenas:\ndefault-profile: mmc\n"},
    {"---\nDefault_Profile: \"server\" # c\n...\n", "default|kohi", "---\nDefault_Profile: kohi # c\n...\n"},
    {"arenas:\n#  example:\n", "bind|nether|mmc|*_nether",
     "arenas:\n  nether:\n    world: '*_nether'\n    profile: mmc\n#  example:\n"},
    {"arenas:\n  a:\n    world: w\n    profile: mmc\n", "bind|A|kohi|v|1.5|2|-0.5|4|5|6",
     "arenas:\n  a:\n    world: v\n    profile: kohi\n    region: {from: [1, 2, -1], to: [4, 5, 6]}\n"},
    {"arenas:\n  a:\n    region:\n      from: [0, 0, 0]\n      to:\n      - 1\n      - 1\n      - 1\n    world: w\n    "
     "profile: mmc\n",
     "bind|a|mmc|w|whole-world", "arenas:\n  a:\n    world: w\n    profile: mmc\n"},
    {PIT("w", "mmc", "[0, 0, 0]"), "bind|pit|kohi|w", PIT("w", "kohi", "[0, 0, 0]")},
    {PIT("“w”", "MMC", "0.5 0 0"), "bind|pit|mmc|w|0|0|0|9|9|9", PIT("“w”", "MMC", "0.5 0 0")},
    {PIT("w", "mmc", "0,0,0"), "bind|pit|kohi", PIT("w", "kohi", "0,0,0")},
    {PIT("w", "mmc", "0,0,0"), "bind|pit|mmc|-0.5,1,2|9,9,9", PIT("w", "mmc", "[-1, 1, 2]")},
    {PIT("w", "mmc", "0,0,0"), "bind|pit|mmc|block|1|/|1|/|1|9|/|9|/|9", PIT("block", "mmc", "[1, 1, 1]")},
    {PIT("w", "mmc", "0,0,0"), "bind|pit|mmc|a,|“b”,no", PIT("[a, b, 'no']", "mmc", "0,0,0")},
    {PIT("w", "mmc", "0,0,0"), "bind|pit|mmc|minecraft:here", PIT("'minecraft:here'", "mmc", "0,0,0")},
    {"arenas:\n  a:\n    worlds:\n    - 'v #1' # old\n    - w # new\n    profile: mmc\n", "bind|a|mmc|x",
     "arenas:\n  a:\n    worlds: x\n      # old\n      # new\n    profile: mmc\n"},
    {"arenas:\n  a:\n    world: # maps\n    - v\n    profile: mmc\n", "bind|a|mmc|x",
     "arenas:\n  a:\n    world: # maps\n      x\n    profile: mmc\n"},
    {"profiles:\n  a:\n    description: &cRed kit # c\n", "set|a|description|&aNew|green|kit",
     "profiles:\n  a:\n    description: '&aNew green kit' # c\n"},
    {"profiles:\n  a:\n    description: |\n      # one\n      two\n  b:\n", "set|a|description|x y|friction|3",
     "profiles:\n  a:\n    description: x y\n    friction: 3\n  b:\n"},
    {"profiles: {yes: }", "create|123|yes", "profiles: {yes: , '123': {extends: 'yes'} }"},
    {KEYS("vertical: 0.4"), "set|a|vertical|+0.01", KEYS("vertical: 0.41")},
    {KEYS("vertical: 0.4"), "set|a|vertical|+5%", KEYS("vertical: 0.42")},
    {KEYS("vertical: 0.4"), "set|a|vertical|-5%", KEYS("vertical: 0.38")},
    {KEYS("vertical: 0.4"), "set|a|vertical|-=0,1", KEYS("vertical: 0.3")},
    {KEYS("vertical: 0.4"), "set|a|vertical-=0.1", KEYS("vertical: 0.3")},
    {KEYS("vertical: 0.4"), "set|a|vertical|+=|0.1", KEYS("vertical: 0.5")},
    {KEYS("vertical: ０．４"), "set|a|vertical|＋０．１", KEYS("vertical: 0.5")},
    {"```yaml\nprofiles:\n  a:\n```\n", "default|a", "```yaml\nprofiles:\n  a:\ndefault-profile: a\n```\n"},
    {KEYS("hit-delay: 15"), "set|a|hit-delay|+9%", KEYS("hit-delay: 16")},
    {KEYS("extends: kohi"), "set|a|vertical|+0.01", KEYS("extends: kohi, vertical: 0.36")},
    {KEYS("vertical: 1"), "set|a|vertical=2|friction:|3|ping-compensation|=|true",
     KEYS("vertical: 2, friction: 3, ping-compensation: on")},
    {KEYS("vertical-min: 0, vertical-max: 1"), "set|a|vertical-min|2|vertical-max|3",
     KEYS("vertical-min: 2, vertical-max: 3")},
    {KEYS("vertical: 1, friction: 3, horizontal: 1"), "unset|a|vertical|horizontal", KEYS("friction: 3")},
    {"arenas:\n  a: {world: w, profile: mmc}\n# end\n", "unbind|a", "arenas:\n# end\n"},
    {"\xEF\xBB\xBF"
     "default-profile: mmc",
     "default|kohi",
     "\xEF\xBB\xBF"
     "default-profile: kohi"},
};

TABLE_TEST(an_edit_changes_no_other_byte, edits) {
    nkb_status status = NKB_OK;
    const nkb_buffer *result = edit_bytes(edits[_i].before, strlen(edits[_i].before), edits[_i].command, &status);
    ck_assert_str_eq(nkb_buffer_text(result), edits[_i].after);
}

TEST(rebinding_says_what_the_arena_is_and_was) {
    const nkb_buffer *file = read_file("tests/data/typed/bind-loses-region-and-comment.yml");
    nkb_status status = NKB_OK;
    expect_contains(edit_bytes(file->data, file->length, "bind|pit|kohi|world", &status)->data,
                    "[9, 9, 9] # SE corner");
    ck_assert_str_eq(
        reply->data,
        "Profile 'kohi' now applies in arena pit (kb.yml:2): region [0, 0, 0] to [9, 9, 9] in world world.\n"
        "Before, it had profile 'mmc' and region [0, 0, 0] to [9, 9, 9] in world world.\n"
        "The arena keeps its region. To remove the region, add whole-world to the command.\n");
}

TEST(the_reply_names_each_key_that_changed) {
    const char file[] = KEYS("");
    nkb_status status = NKB_OK;
    (void)edit_bytes(file, strlen(file), "set|a|horizontal|+10%|vertical-extra|-0.01", &status);
    expect_contains(reply->data,
                    "a: horizontal 0.4 -> 0.44.\na: vertical-extra 0.1 -> -0.01.\nNote: The value is now below zero");
}

TEST(several_keys_give_the_warnings_of_the_final_file_once) {
    const char file[] = KEYS("attacker-slowdown: 1");
    const nkb_edit edit = {NKB_SET_KEY,
                           "a",
                           .key = "friction",
                           .value = "3",
                           .more = &(nkb_key_edit){"vertical", "1"},
                           .more_count = 1,
                           .warnings = test_buffer()};
    nkb_config *after = NULL;
    ck_assert_int_eq(nkb_config_edit(load_valid(file), file, strlen(file), &edit, test_buffer(), &after, test_buffer()),
                     NKB_OK);
    nkb_config_free(after);
    ck_assert_str_eq(nkb_buffer_text(edit.warnings), messages_of(file, strlen(file), NKB_OK));
}

TEST(a_utf16_file_stays_utf16) {
    const char before[] = "\xFE\xFF\0#\xD8\x3E\xDD\x4A\0\n\0a\0r\0e\0n\0a\0s\0:\0\n";
    const char after[] = "\xFE\xFF\0#\xD8\x3E\xDD\x4A\0\n\0a\0r\0e\0n\0a\0s\0:\0\n"
                         "\0d\0e\0f\0a\0u\0l\0t\0-\0p\0r\0o\0f\0i\0l\0e\0:\0 \0m\0m\0c\0\n";
    nkb_status status = NKB_OK;
    const nkb_buffer *result = edit_bytes(before, sizeof before - 1, "default|mmc", &status);
    ck_assert_uint_eq(result->length, sizeof after - 1);
    ck_assert_mem_eq(result->data, after, sizeof after - 1);
}

#define USED                                                                                                           \
    "default-profile: a\nprofiles: {a: , b: , c: {extends: b}, d: {vertical-max: 0.2}}\narenas: {x: {world: w, "       \
    "profile: c}}"
#define SHARED "profiles:\n  a: &a {friction: 1}\n  b: {<<: *a}\n"

static const struct {
    const char *before, *command, *reason;
} refusals[] = {
    {USED, "create|A", "already a profile 'a'"},
    {USED, "create|mmc", "already a profile"},
    {USED, "create|n|vanila", "Did you mean 'vanilla'?"},
    {USED, "create|a\nb: 1", "cannot be written"},
    {USED, "create| ", "cannot be a name"},
    {USED, "bind| |a|w", "cannot be a name"},
    {USED, "delete|a", "is the default"},
    {USED, "delete|b", "'c' extends"},
    {USED, "delete|c", "Arena 'x' uses"},
    {USED, "delete|kohi", "built in"},
    {USED, "set|a|vertical|100", "'vertical' is 100, which is out of range. Write a number from 0 to 3.9"},
    {USED, "set|a|vertical|.nan", "not a usable number"},
    {USED, "set|a|verticle|1", "Did you mean 'vertical'?"},
    {USED, "set|a|start-range|1", "uses the vanilla algorithm"},
    {USED, "set|a|resistance|true", "Write game, ignore, scale or scale-all"},
    {USED, "set|d|vertical-min|0.3", "'vertical-min' is 0.3, but 'vertical-max' is only 0.2"},
    {USED, "set|b|extends|c", "goes in a circle"},
    {USED, "unset|a|friction", "nothing to unset"},
    {USED, "unbind|y", "no arena 'y'"},
    {USED, "bind|y|a|w|1|2|3", "six numbers"},
    {USED, "bind|y|a|w|1,000|2|3|4|5|6", "is not a region"},
    {USED, "bind|y|a|w|1,5|2,5|3,5", "is not a region"},
    {USED, "bind|y|a|v|w", "commas between several worlds"},
    {USED, "bind|y|a|here", "Type the world's name instead of 'here'"},
    {USED, "bind|y|a|<world>", "can never match"},
    {USED, "bind|y|a", "no arena 'y' yet"},
    {USED, "set|a|vertical|-0.01", "To lower the value, write -=0.01"},
    {USED, "set|a|vertical|-=1", "'vertical' is -0.6, which is out of range"},
    {USED, "set|a|friction|+1,000", "is not a valid change"},
    {USED, "set|a|hit-delay|+1", "is not set"},
    {USED, "set|a|vertical|1|friction", "'friction' has no value"},
    {USED, "set|a|vertical|1|friction|0.01", "'friction' is 0.01"},
    {USED, "set|a|vertical|+1|Vertical|+1", "given twice"},
    {USED, "set|a|descripton|x", "Did you mean 'description'?"},
    {SHARED, "set|a|friction|3", "would also change 'b'"},
    {SHARED, "unset|b|friction", "merge key"},
    {SHARED, "delete|a", "anchor"},
    {SHARED, "set|a|description|mine", "would also change 'b'"},
    {"profiles: {a: {description: &d 1, friction: *d }}", "set|a|description|2", "would also change 'a'"},
    {"profiles: {a: {algorithm: &x vanilla}, b: {extends: kohi, algorithm: *x }}", "set|a|algorithm|modern",
     "would also change 'b'"},
    {"profiles: {a: {<<: {description: d}}}", "unset|a|description", "merge key"},
    {"profiles: {a: {<<: {extends: kohi}}}", "unset|a|extends", "merge key"},
    {"profiles: {a: {<<: {algorithm: mmc}}}", "unset|a|algorithm", "merge key"},
};

TABLE_TEST(an_edit_that_cannot_be_made_says_why, refusals) {
    nkb_status status = NKB_OK;
    const nkb_buffer *result =
        edit_bytes(refusals[_i].before, strlen(refusals[_i].before), refusals[_i].command, &status);
    ck_assert_int_eq(status, NKB_INVALID);
    expect_contains(nkb_buffer_text(result), refusals[_i].reason);
}

static size_t count_of(const char *text, char character) {
    size_t count = 0;
    for (; *text; text++) {
        count += *text == character;
    }
    return count;
}

REPEATED_TEST(any_run_of_edits_keeps_the_shipped_comments, 10) {
    static const char *const commands[] = {
        "set|classic|friction|3", "unset|classic|vertical", "unset|sumo|attack-buffer", "set|sumo|rod-vertical|0.3",
        "set|combo|hit-delay|4",  "set|kohi|vertical|0.3",  "create|it's new|combo",    "copy|sumo|二",
        "default|combo",          "bind|a|sumo|sumo_*",     "bind|a|mmc|w|0|0|0|9|9|9", "unbind|a",
    };
    uint64_t random = _i;
    const nkb_buffer *file = read_file("config/knockback.yml");
    size_t comments = count_of(file->data, '#');
    int made = 0;
    for (int i = 0; i < 30; i++) {
        nkb_status status = NKB_OK;
        const nkb_buffer *result =
            edit_bytes(file->data, file->length, commands[nkb_random_bits(&random) % COUNT(commands)], &status);
        file = status == NKB_OK ? result : file;
        made += status == NKB_OK;
        ck_assert_msg(status == NKB_OK || !strstr(result->data, "by hand"), "%s", result->data);
    }
    ck_assert_int_gt(made, 15);
    ck_assert_uint_eq(count_of(file->data, '#'), comments);
}
