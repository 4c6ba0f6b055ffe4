/* Files as people type them. */
#include <string.h>

#include "nearest.h"
#include "nkb/world.h"
#include "nkb/write.h"
#include "number.h"
#include "support.h"

static const nkb_config *load_with(const char *start, const char *value) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "%s%s\n", start, value);
    return load_valid(yaml->data);
}

#define ARENA "arenas:\n  a:\n    profile: mmc\n    "
#define PROFILE "profiles:\n  p:\n    "

static const char *const switches[] = {"off", "ON", "false", "True",    "no",     "'yes'",    "N",
                                       "y",   "0",  "1",     "disable", "enable", "Disabled", "“enabled”"};

TABLE_TEST(a_switch_takes_every_usual_spelling, switches) {
    const nkb_config *config = load_with(PROFILE "ping-compensation: ", switches[_i]);
    ck_assert_double_eq(profile_in(config, "p")->settings.values[NKB_PING_COMPENSATION], _i % 2);
}

static const char *const two_worlds[] = {
    "world: [a, b_*]",
    "worlds: [“a”, ‘b_*’]",
    "world: a, b_*",
    "world: 'a,b_*,'",
    "world: a; 'b_*'",
    "world: a，b_*",
    "world: “a”, “b_*”",
    "world:\n    - a\n    - b_*",
    "world:\n      a\n      b_*",
    "world: a,\n      b_*",
    "world: |\n      a\n      b_*",
    "world: >\n      a\n      b_*",
    "world:\n      - a, b_*",
};

TABLE_TEST(worlds_are_listed_in_every_usual_way, two_worlds) {
    const nkb_arena *arena = nkb_config_arena(load_with(ARENA, two_worlds[_i]), 0);
    ck_assert_str_eq(arena->world, "a, b_*");
    ck_assert_uint_eq(arena->world_count, 2);
}

static const struct {
    const char *written, *world;
    bool matches;
} worlds[] = {
    {"minecraft:overworld", "world", true},
    {"[x, minecraft:the_nether]", "world_nether", true},
    {"minecraft:overworld", "lobby\nminecraft:overworld", true},
    {"minecraft:overworld", "world\nminecraft:world", false},
    {"minecraft:overworld", "world_nether", false},
    {"minecraft:new_world", "New World", true},
    {"Duels:*", "duels_7\nduels:7", true},
    {"world", "minecraft:overworld", true},
    {"m*", "world\nminecraft:overworld", false},
    {"New World", "New World", true},
    {">\n      New World", "New World", true},
    {"New World", "World", false},
};

TABLE_TEST(a_world_matches_by_name_or_by_key, worlds) {
    const nkb_config *config = load_with(ARENA "world: ", worlds[_i].written);
    nkb_world *world = nkb_world_open(config, worlds[_i].world);
    ck_assert_int_eq(nkb_world_choose(world, 0, 0, 0).arena != NULL, worlds[_i].matches);
    nkb_world_close(world);
    nkb_buffer *warnings = test_buffer();
    nkb_warn_of_unmatched_arenas(config, &worlds[_i].world, 1, warnings);
    ck_assert_int_eq(warnings->length == 0, worlds[_i].matches);
}

TEST(a_region_is_in_each_of_its_worlds_and_a_name_beats_a_pattern) {
    const nkb_config *config = load_valid("arenas:\n  all: {world: '*', profile: mmc}\n"
                                          "  named: {world: [x*, b], profile: mmc}\n"
                                          "  pit: {world: [a, b, A], profile: mmc, region: 0 0 0 9 9 9}\n");
    const char *const outside[] = {"all", "named"};
    for (int i = 0; i < 2; i++) {
        nkb_world *world = nkb_world_open(config, i ? "b" : "a");
        ck_assert_str_eq(nkb_world_choose(world, 1, 1, 1).arena->name, "pit");
        ck_assert_str_eq(nkb_world_choose(world, 10, 1, 1).arena->name, outside[i]);
        nkb_world_close(world);
    }
}

static const char *const unmatched[][2] = {
    {"loby", "Did you mean 'lobby'?"},
    {"overworld", "Did you mean 'minecraft:overworld'?"},
    {"a b", "put commas between them"},
};

TABLE_TEST(an_unmatched_world_gets_its_likely_cause, unmatched) {
    nkb_buffer *warnings = test_buffer();
    nkb_warn_of_unmatched_arenas(load_with(ARENA "world: ", unmatched[_i][0]), (const char *[]){"world", "lobby"}, 2,
                                 warnings);
    expect_contains(nkb_buffer_text(warnings), unmatched[_i][1]);
}

static const char *const warned[][2] = {
    {ARENA "world: sumo.*\n", "looks like a regular expression"},
    {ARENA "world: v\n  b: {world: [w, v], profile: mmc}\n", "Arena 'b' never applies in 'v'"},
    {PROFILE "description: #1 kit\n", "If the text starts with #, put it in quotes"},
    {"profiles:\n  &cRed Kit:\n", "YAML removes & and 'cRed' from this name"},
};

TABLE_TEST(a_likely_mistake_gets_a_warning, warned) {
    expect_contains(messages_of(warned[_i][0], strlen(warned[_i][0]), NKB_OK), warned[_i][1]);
}

static const char *const regions[] = {
    "{from: [-20.512, 64.00000, -0.3], to: [20.7, 128, 5]}",
    "{min: {x: -21, y: 64.0, z: -1}, max: {Z: 5, Y: 128, X: 20, yaw: 90, pitch: 0}}",
    "\n      pos1: -21,64,-1\n      pos2: (20, 128, 5)",
    "\n      from: -20.5 / 64.00000 / -0.3\n      to: 'XYZ: 20,700 / 128,00000 / 5,100'",
    "\n      from: [-21 128 5]\n      to: x=20 y=64 z=-1",
    "\n      from: /execute in minecraft:overworld run tp @s -20.5 64.00 -0.30 -90.1 12.0\n      to: 20; 128; 5",
    "[[-21, 64, -1], [20, 128, 5]]",
    "-21,64,-1 to 20,128,5",
};

TABLE_TEST(corners_are_read_in_every_usual_form, regions) {
    const nkb_region expected = {{-21, 64, -1}, {20, 128, 5}};
    const nkb_arena *arena = nkb_config_arena(load_with(ARENA "world: w\n    region: ", regions[_i]), 0);
    for (int axis = 0; axis < 3; axis++) {
        ck_assert_int_eq(arena->region.low[axis], expected.low[axis]);
        ck_assert_int_eq(arena->region.high[axis], expected.high[axis]);
    }
}

static const char *const not_positions[] = {"1 2",         "1 2 3 4", "1,5 64",    "1,000 64 5",
                                            "x=1 z=2 y=3", "~ ~ ~",   "1 2 three", "1,5,64,2,5"};

TABLE_TEST(a_position_is_never_guessed, not_positions) {
    double numbers[3];
    ck_assert(!nkb_read_positions(not_positions[_i], numbers, 3));
}

static const char *const descriptions[][2] = {
    {">\n      One\n      two.\n\n      Three.", "One two. Three."},
    {"|\n      One  two\n        three", "One  two three"},
    {"&cRed combo", "&cRed combo"},
    {"&6Gold", "&6Gold"},
    {"&a Green &lbold", "&a Green &lbold"},
    {"§cRed", "§cRed"},
    {"&c text\n  q: {description: *c }", "text"},
    {"“Season 3”", "Season 3"},
    {"“Best” and “worst”", "“Best” and “worst”"},
    {"''", NULL},
    {"null", NULL},
};

TABLE_TEST(a_description_keeps_every_word, descriptions) {
    const nkb_config *config = load_with(PROFILE "description: ", descriptions[_i][0]);
    ck_assert_pstr_eq(profile_in(config, "p")->description, descriptions[_i][1]);
}

TEST(only_a_description_may_be_long) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, PROFILE "description: &text %0*d\n", NKB_MAX_DESCRIPTION_BYTES, 1);
    ck_assert_uint_eq(strlen(profile_in(load_valid(yaml->data), "p")->description), NKB_MAX_DESCRIPTION_BYTES);
    nkb_buffer_add(yaml, "    extends: *text\n");
    expect_contains(errors_of(yaml->data), "The limit is 1024 bytes");
    nkb_buffer_clear(yaml);
    nkb_buffer_print(yaml, PROFILE "description: %0*d\n", NKB_MAX_DESCRIPTION_BYTES + 1, 1);
    expect_contains(errors_of(yaml->data), "The limit is 4096 bytes");
}

static const char *const hints[][2] = {
    {"horizontl", "horizontal"},
    {"verticle", "vertical"},
    {"limitVertical", "vertical-limit"},
    {"snowbal-horizontal", "snowball-horizontal"},
    {"horiz", "horizontal"},
    {"knockback-friction", "friction"},
    {"fireball-horizontal", NULL},
    {"attack-cooldown", NULL},
    {"bow-horizontal", NULL},
    {"sumo3", NULL},
    {"sprint", NULL},
};

TABLE_TEST(a_suggestion_is_made_only_when_it_is_likely_right, hints) {
    static const char *const names[] = {"horizontal",     "vertical",
                                        "vertical-limit", "snowball-horizontal",
                                        "rod-horizontal", "attacker-slowdown",
                                        "attack-buffer",  "friction",
                                        "sprint-rule",    "sumo1",
                                        "sumo2"};
    nkb_nearest nearest = {.typed = hints[_i][0]};
    for (int i = 0; i < COUNT(names); i++) {
        nkb_nearest_offer(&nearest, names[i]);
    }
    ck_assert_pstr_eq(nearest.name, hints[_i][1]);
}

static const char *const other_types[] = {"yes",  "No",  "null",       "123",  "1.8",
                                          "0x1F", "1e3", "2024-01-01", ".inf", "“a”"};

TABLE_TEST(a_name_that_yaml_would_misread_is_written_in_quotes, other_types) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer *expected = test_buffer();
    nkb_write_arena(yaml, false, other_types[_i], "1v1", other_types[_i]);
    nkb_buffer_print(expected, "  '%s':\n    world: 1v1\n    profile: '%s'\n", other_types[_i], other_types[_i]);
    ck_assert_str_eq(yaml->data, expected->data);
}
