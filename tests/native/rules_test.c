#include <string.h>

#include "config_report.h"
#include "edit_words.h"
#include "nkb/rules.h"
#include "support.h"

static const char *file_with(const char *conditions, const char *more_conditions) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "rules:\n- {%s, profile: mmc}\n", conditions);
    if (more_conditions) {
        nkb_buffer_print(yaml, "- {%s, profile: kohi}\n", more_conditions);
    }
    return nkb_buffer_text(yaml);
}

/* 0 for none. The facts end at one with no name. */
static unsigned number_of_match(const nkb_config *config, const nkb_fact *facts) {
    size_t count = 0;
    while (facts[count].name) {
        count++;
    }
    const nkb_rule *rule = NULL;
    ck_assert_int_eq(nkb_match_rule(config, facts, count, &rule), NKB_OK);
    return rule ? rule->index + 1 : 0;
}

static const struct {
    const char *conditions;
    nkb_fact facts[4];
    unsigned matches;
} matching[] = {
    {"kit: NoDebuff", {{"kit", "nodebuff"}}, 1},
    {"kit: nodebuff", {{"kit", "nodebuff2"}}, 0},
    {"kit: nodebuff", {{"worldguard", "nodebuff"}}, 0},
    {"kits: 'a, b'", {{"kit", "c"}, {"kit", "§c§lB "}}, 1},
    {"kit: sumo_*", {{"kit", "Sumo_Ranked"}}, 1},
    {"kit: a, world: duels_*", {{"kit", "a"}, {"world", "lobby"}}, 0},
    {"kit: a, world: duels_*", {{"world", "duels_1"}}, 0},
    {"kit: a, world: duels_*", {{"kit", "a"}, {"world", "Duels_1"}}, 1},
    {"world: 'minecraft:overworld'", {{"world", "lobby\nminecraft:overworld"}}, 1},
    {"world: 'm*'", {{"world", "lobby\nminecraft:overworld"}}, 0},
    {"worldguard: [pit, spawn]", {{"worldguard", "city"}, {"worldguard", "Spawn"}}, 1},
    {"permission: kb.*", {{"permission", "kb.vip"}}, 0},
    {"permission: KB.vip", {{"permission", "kb.vip"}}, 1},
    {"effect: jump boost", {{"effect", "JUMP"}}, 1},
    {"effect: INCREASE_DAMAGE", {{"effect", "minecraft:strength"}}, 1},
    {"effect: slow", {{"effect", "SLOW_FALLING"}}, 0},
    {"item: golden_shovel", {{"item", "GOLD_SPADE"}}, 1},
    {"item: RAW_FISH", {{"item", "COD"}}, 1},
    {"item: snowball", {{"item", "SNOW_BALL"}}, 1},
    {"item: '*_sword'", {{"item", "WOOD_SWORD"}}, 1},
    {"item: wool", {{"item", "RED_WOOL"}}, 1},
    {"item: blue_wool", {{"item", "RED_WOOL"}}, 0},
    {"item: hand", {{"item", "AIR"}}, 1},
    {"item: hand", {{0}}, 0},
    {"client: java", {{"client", "1.8"}}, 1},
    {"client: java", {{"client", "1.9+"}}, 1},
    {"client: java", {{"client", "bedrock"}}, 0},
    {"client: 1.8.9", {{"client", "1.8"}}, 1},
    {"client: 1.9+", {{"client", "1.8"}}, 0},
    {"client: 1.8", {{"client", "1.7.10"}}, 1},
    {"client: 1.7", {{"client", "1.8"}}, 0},
    {"client: 1.7", {{"client", "1.7.2-1.7.5"}}, 1},
    {"client: 1.8-", {{"client", "1.8.8"}}, 1},
    {"client: 1.8+", {{"client", "bedrock"}}, 0},
    {"client: 1.8+", {{"client", "1.7.10"}}, 0},
    {"client: 1.8-1.12", {{"client", "1.7.10"}}, 0},
    {"client: 1.8-1.12", {{"client", "1.8.9"}}, 1},
    {"client: 1.7.10-1.8", {{"client", "1.7.2"}}, 0},
    {"client: 1.9-1.20.4", {{"client", "1.8.9"}}, 0},
    {"client: 1.9-1.20.4", {{"client", "1.9"}}, 1},
    {"client: 1.9-1.20.4", {{"client", "1.10"}}, 1},
    {"client: 1.9-1.20.4", {{"client", "1.20"}}, 1},
    {"client: 1.9-1.20.4", {{"client", "1.20.4"}}, 1},
    {"client: 1.9-1.20.4", {{"client", "1.20.5"}}, 0},
    {"client: 1.9 – 1.20", {{"client", "1.20.6"}}, 1},
    {"client: 1.9 To v1.20.x", {{"client", "1.21"}}, 0},
    {"client: 1.9..1.12", {{"client", "1.12.2"}}, 1},
    {"client: 1.20.5 +", {{"client", "26.1.2"}}, 1},
    {"client: 1.20.5+", {{"client", "1.20"}}, 0},
    {"client: 1.20.5+", {{"client", "1.9+"}}, 1},
    {"client: 1.20", {{"client", "1.20.6"}}, 1},
    {"client: 1.20.0", {{"client", "1.20.2"}}, 0},
    {"client: 1.20.4", {{"client", "1.20.3"}}, 1},
    {"client: 1.21.1", {{"client", "1.21.10"}}, 0},
    {"client: 27.1+", {{"client", "26.4"}}, 0},
    {"client: '1.8, 1.21+'", {{"client", "1.21.11"}}, 1},
    {"combat-mode: Old", {{"combat-mode", "old"}}, 1},
    {"combat_modes: [a, b]", {{"combat-mode", "old"}}, 0},
    {"combat-mode: old", {{"kit", "old"}}, 0},
    {"placeholder: a_b, equals: 'x, y'", {{"%a_b%", "x"}}, 0},
    {"placeholder: a_b, equals: 'x, y'", {{"%a_b%", "&#FF0000X, §x§1§2§3§4§5§6y"}}, 1},
    {"placeholder: '%a_b%', equals: [v, x]", {{"%a_b%", "<gradient:red:blue><b>x</b>"}}, 1},
    {"placeholder: '%a_b%', equals: x", {{"%a_b%", "<vip>x"}}, 0},
    {"placeholder: '%a_b%', equals: x", {{"%a_c%", "x"}}, 0},
    {"placeholder: '%a_b%', equals: '*'", {{"%a_b%", "x"}}, 0},
    {"placeholder: '%a_b%', equals: ''", {{"%a_b%", "§r"}}, 1},
};

TABLE_TEST(conditions, matching) {
    ck_assert_uint_eq(number_of_match(load_valid(file_with(matching[_i].conditions, NULL)), matching[_i].facts),
                      matching[_i].matches);
}

TEST(the_first_match_wins) {
    const nkb_config *config = load_valid(file_with("kit: a, item: stick", "kit: a"));
    ck_assert_uint_eq(number_of_match(config, (nkb_fact[]){{"item", "STICK"}, {"kit", "a"}, {0}}), 1);
    ck_assert_uint_eq(number_of_match(config, (nkb_fact[]){{"item", "BOW"}, {"kit", "a"}, {0}}), 2);
}

static const char *const faults[][2] = {
    {"rules: {kit: a, profile: mmc}", "1:1: 'rules' must be a list"},
    {"rules:\n- kit: a\n- profile: mmc", "2:3: This rule has no 'profile'"},
    {"rules:\n- kit: a\n- profile: mmc", "3:3: This rule has no condition"},
    {"rules: [nodebuff]", "'rule' must contain keys"},
    {"rules: [{kitt: a, profile: mmc}]", "Did you mean 'kit'?"},
    {"rules: [{gamemode: a, profile: mmc}]", "these keys here: kit, worldguard"},
    {"rules: [{kit: a, b, profile: mmc}]", "Write a list as [a, b]"},
    {"rules: [{kit: a, profile: mmcc}]", "Did you mean 'mmc'?"},
    {"rules: [{kit: , profile: mmc}]", "Write one kit"},
    {"rules: [{world: a|b, profile: mmc}]", "can never match a world"},
    {"rules: [{effect: sped, profile: mmc}]", "Did you mean 'speed'?"},
    {"rules: [{effect: speed 2, profile: mmc}]", "with no level"},
    {"rules: [{item: 280, profile: mmc}]", "Write the item's name"},
    {"rules: [{client: pc, profile: mmc}]", "Write bedrock, java, a version such as 1.8, or a range"},
    {"rules: [{client: 47, profile: mmc}]", "Write bedrock, java"},
    {"rules: [{client: 1.9-, profile: mmc}]", "Write bedrock, java"},
    {"rules: [{client: 1.20.1-4, profile: mmc}]", "Write bedrock, java"},
    {"rules: [{client: 1.9-1.12+, profile: mmc}]", "Write bedrock, java"},
    {"rules: [{client: 1.2, profile: mmc}]", "For 1.10 or 1.20, write it in quotes"},
    {"rules: [{client: 1.9-1.26, profile: mmc}]", "No client has that version"},
    {"rules: [{client: 1.20-1.9, profile: mmc}]", "'client' is '1.20-1.9'. Write the older version first."},
    {"rules: [{combat-mode: , profile: mmc}]", "Write one combat mode"},
    {"rules: [{permission: '*', profile: mmc}]", "cannot use the permission '*'"},
    {"rules: [{placeholder: a_b, profile: mmc}]", "but no 'equals'"},
    {"rules: [{equals: a, profile: mmc}]", "but no 'placeholder'"},
    {"rules: [{placeholder: '%a_b', equals: a, profile: mmc}]", "only one %"},
    {"rules: [{placeholder: a_b, equals: , profile: mmc}]", "'equals' needs one line"},
    {"rules: [{placeholder: nativekb_profile, equals: a, profile: mmc}]", "the rules decide it"},
};

TABLE_TEST(errors, faults) {
    expect_contains(errors_of(faults[_i][0]), faults[_i][1]);
}

static const struct {
    const char *first, *second;
    bool is_hidden;
} pairs[] = {
    {"kit: [a, b]", "kit: A, world: w", true},
    {"kit: a", "kit: [a, b]", false},
    {"kit: a, world: w", "kit: a", false},
    {"world: 'd*'", "world: 'duel_*'", true},
    {"world: 'd?'", "world: 'd*'", false},
    {"world: 'm*'", "world: 'minecraft:overworld'", false},
    {"client: java", "client: 1.8", true},
    {"client: 1.8", "client: java", false},
    {"client: 1.8", "client: 1.7", true},
    {"client: 1.7", "client: 1.8", false},
    {"client: 1.9+", "client: 1.20.5+", true},
    {"client: 1.20.5+", "client: 1.9+", false},
    {"client: 1.20.3", "client: 1.20.4", true},
    {"effect: jump", "effect: jump_boost", true},
    {"placeholder: a_b, equals: x", "placeholder: a_b, equals: X", true},
    {"placeholder: a_b, equals: x", "placeholder: a_c, equals: x", false},
};

TABLE_TEST(hidden_rules, pairs) {
    const char *yaml = file_with(pairs[_i].first, pairs[_i].second);
    const char *warning = "kb.yml:3:3: warning: rule 2 never applies, because rule 1 on line 2 matches all its hits "
                          "first. Move it up, or remove it.\n";
    ck_assert_str_eq(messages_of(yaml, strlen(yaml), NKB_OK), pairs[_i].is_hidden ? warning : "");
}

TEST(several_rules_hide_one_together) {
    const char *yaml = "rules: [{kit: a, profile: mmc}, {kit: b, profile: mmc}, {kit: [b, a], profile: kohi}]";
    expect_contains(messages_of(yaml, strlen(yaml), NKB_OK),
                    "rule 3 never applies, because rule 2 on line 1 and earlier");
}

TEST(an_item_that_the_server_lacks_is_named) {
    const nkb_fact server[] = {{"item", "WOOD_SWORD"}, {"item", "STICK"}, {"world", "w"}};
    nkb_buffer *out = test_buffer();
    nkb_warn_of_unmatched_rules(load_valid(file_with("item: [wooden_sword, 's*', stik]", NULL)), server, 3, out);
    ck_assert_str_eq(
        nkb_buffer_text(out),
        "kb.yml:2:3: warning: rule 1 asks for 'stik', but this server has no such item. Did you mean 'STICK'?\n");
}

static const struct {
    int protocol;
    const char *versions;
} protocols[] = {{0, "1.7.2-1.7.5"}, {47, "1.8-1.8.9"}, {107, "1.9"},    {765, "1.20.3-1.20.4"},
                 {774, "1.21.11"},   {777, "26.3"},     {778, "26.3.1+"}};

TABLE_TEST(a_protocol_gives_its_versions, protocols) {
    nkb_buffer *out = test_buffer();
    nkb_add_protocol_versions(out, protocols[_i].protocol);
    ck_assert_str_eq(nkb_buffer_text(out), protocols[_i].versions);
}

#define A "{kit: a, profile: mmc}"
#define B "{kit: b, profile: mmc}"
#define LONG_RULES                                                                                                     \
    "Rules: # all\r\n# first\r\n- kit: a # A\r\n  profile: mmc\r\n\r\n- # next\r\n  {kit: c, profile: mmc}"

/* The file, the words after `rule`, and the new file or a part of the refusal. */
static const char *const rule_edits[][3] = {
    {"default-profile: mmc\n", "add mmc kit b", "default-profile: mmc\nrules:\n  - " B "\n"},
    {"{arenas: {}}", "add kit b mmc", "{arenas: {}, rules: [" B "]}"},
    {"rules: [] # none\narenas:\n", "add kit=b profile=MMC", "rules: # none\n  - " B "\narenas:\n"},
    {"rules:\n#  - example\n\narenas:\n", "add kit: b, profile: mmc", "rules:\n  - " B "\n#  - example\n\narenas:\n"},
    {"rules:\n    - " A " # A\narenas:", "add mmc kit b", "rules:\n    - " A " # A\n    - " B "\narenas:"},
    {"rules:\n- " A, "add mmc kit b position 1", "rules:\n- " B "\n- " A},
    {"rules: [" A "]", "add mmc kit b", "rules: [" A ", " B "]"},
    {"rules: [" A "]", "add mmc kit b position 1", "rules: [" B ", " A "]"},
    {"rules:", "add mmc kit a, b,c effect minecraft:speed",
     "rules:\n  - {kit: [a, b, c], effect: 'minecraft:speed', profile: mmc}"},
    {"rules:", "add mmc client 1.9-1.20 combat-mode old",
     "rules:\n  - {client: '1.9-1.20', combat-mode: old, profile: mmc}"},
    {"rules:", "add mmc placeholder %a_b% equals 1,0}",
     "rules:\n  - {placeholder: '%a_b%', equals: '1,0}', profile: mmc}"},
    {LONG_RULES, "remove 1", "Rules: # all\r\n# first\r\n\r\n- # next\r\n  {kit: c, profile: mmc}"},
    {LONG_RULES, "remove 2", "Rules: # all\r\n# first\r\n- kit: a # A\r\n  profile: mmc\r\n\r\n"},
    {"rules: [" A ", " B "]", "remove 1", "rules: [" B "]"},
    {"rules: [" A ", " B "]", "remove 2", "rules: [" A "]"},
    {"rules:\n- " A "\n", "remove 1", "rules:\n"},
    {"rules:\n- " A, "remove 2", "There is no rule 2"},
    {"rules:\n- " A, "remove a", "'a' is not a rule's number"},
    {"rules:\n- &r " A "\n- *r", "remove 1", "the file would have errors"},
    {"<<: {rules: [" A "]}", "add mmc kit b", "Edit the file by hand"},
    {"<<: {rules: [" A "]}", "remove 1", "Edit the file by hand"},
    {"rules:", "add mmc kit b position 2", "There is no position 2"},
    {"rules:", "add mmc kit", "'kit' has no value"},
    {"rules:", "add kit b", "Type a profile and a condition"},
    {"rules:", "add mmc kitt b", "Did you mean 'kit'?"},
    {"rules:", "add kitt b profile mmc", "Did you mean 'kit'?"},
    {"rules:", "add mmc kit b\x01", "cannot be written"},
    {"rules:", "move 1", "Type /kb rule list"},
};

static void expect_edit(const char *yaml, const char *verb, const char *line, const char *expected) {
    nkb_buffer *typed = test_buffer();
    nkb_buffer_add(typed, line);
    const char *words[16] = {verb};
    size_t count = 1;
    for (char *word = strtok(typed->data, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    nkb_buffer *edited = test_buffer();
    nkb_buffer *refusal = test_buffer();
    nkb_config *after = NULL;
    nkb_pool pool = {0};
    nkb_edit edit;
    if (nkb_read_edit(words, count, &edit, &pool, refusal) &&
        nkb_config_edit(load_valid(yaml), yaml, strlen(yaml), &edit, edited, &after, refusal) == NKB_OK) {
        ck_assert_str_eq(nkb_buffer_text(edited), expected);
    } else {
        expect_contains(nkb_buffer_text(refusal), expected);
    }
    nkb_config_free(after);
    nkb_pool_free(&pool);
}

TABLE_TEST(editing_rules, rule_edits) {
    expect_edit(rule_edits[_i][0], "rule", rule_edits[_i][1], rule_edits[_i][2]);
}

TEST(other_edits_respect_rules) {
    expect_edit("profiles: {p: }\nrules: [{kit: a, profile: p}]", "delete", "p", "Rule 1 uses 'p'");
    expect_edit("default-profile: &p mmc\nrules: [{kit: a, profile: *p }]", "default", "kohi", "also change 'rules'");
}

TEST(changes_of_rules) {
    nkb_buffer *out = test_buffer();
    nkb_report_changes(load_valid("rules: [" A ", " B ", {kit: c, profile: mmc}]"),
                       load_valid("rules: [{kit: b, profile: kohi}, {item: bow, profile: mmc}, " A "]"), out);
    ck_assert_str_eq(nkb_buffer_text(out), "Removed rule 3: profile 'mmc' for 'kit c'.\n"
                                           "Changed rule 1 for 'kit b': profile 'mmc' -> 'kohi'.\n"
                                           "Changed the order of the rules.\n"
                                           "Added rule 2: profile 'mmc' for 'item bow'.\n");
}
