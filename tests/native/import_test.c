#include <string.h>

#include "importing.h"
#include "nkb/edit.h"
#include "nkb/rules.h"
#include "nkb/world.h"

#define FORK "knockback: {current: a, profiles: {a: {friction-horizontal: 2, friction-vertical: 2}}}"
#define WIND(keys) "knockback: {current: a, profiles: {a: {add-vertical: 0, " keys "}}}"
#define PANDA_BONUSES                                                                                                  \
    "sprint-bonus: {horizontal: 0.5, vertical: 0.1}, knockback-enchantment-bonus: {horizontal: 0.5, vertical: 0}, "    \
    "pre-multiplier: {horizontal: 0.5, vertical: 0}"
#define PANDA(name, keys) name ": {" PANDA_BONUSES ", " keys "}\n"
#define PLAIN_PANDA(name) PANDA(name, "base: {horizontal: 0.4, vertical: 0.4}, limit: {vertical: 0.4}")
#define MANAGER(keys) "{horizontal: {ground: 0.5, sprint_extra: 0.5}, " keys "}"
#define SPORT(keys) "paper: {knockback: {" keys "}}"
#define PANDA_FORK(profiles) "worlds: {default: {defaultKnockbackProfile: duel, knockbackProfiles: {" profiles "}}}"
#define OCM "old-player-knockback: {knockback-horizontal: 0.7}\n"

static const struct {
    const char *text, *yaml, *message;
} files[] = {
    {"# The file for NachoSpigot.\n" FORK, "friction: 0.5\n", "The comment at the top says that this is NachoSpigot's"},
    {"---\n# The file for WindSpigot.\n" FORK, "friction: 2\n",
     "The comment at the top says that this is WindSpigot's"},
    {"# NachoSpigot\n" WIND("friction-horizontal: 4"), "friction: 4\n    friction-vertical: 2\n", "from WindSpigot"},
    {"# NachoSpigot\nknockback: {current: gone}", "vertical-extra: 0.1\n", "NachoSpigot uses 'default'"},
    {"# NachoSpigot\nknockback: {profiles: {Default: {}}}", "vertical-extra: 0.05\n",
     "does not name a current profile"},
    {"# WindSpigot\nknockback: {current: gone}", "horizontal-extra: 0.425\n", "WindSpigot uses 'kohi'"},
    {"# WindSpigot\nknockback: {current: WindPvP}", "friction: 1.85\n", "'add-horizontal', which was not imported"},
    {WIND("add-horizontal: 0.04"), "horizontal: 0.4\n", "'a.add-horizontal' was not imported"},
    {WIND("projectiles: {egg: {vertical: 10}}"), "egg-vertical: 3.9\n", "'egg.vertical' was not imported exactly"},
    {WIND("projectiles: {potion: {vertical: 1}}"), "projectile-vertical: 0.4\n",
     "'projectiles.potion' was not imported"},
    {WIND("friction-horizontal: 0, friction-vertical: -1"), "friction: 0\n", "divides by zero"},
    {WIND("extra-vertical: -0.1, vertical-min: 0"), "vertical-min: 0\n", "also applies after a negative extra lift"},
    {"knockback: {current: server, profiles: {server: {add-vertical: 0}}}", "default-profile: imported-server\n",
     "imported as"},
    {"knockback: {current: 'a: #b', profiles: {'a: #b': {add-vertical: 0}, \"x\\ny\": {}}}",
     "default-profile: 'a: #b'\n", "cannot be a profile's name"},
    {"knockback: {current: a, profiles: {a: {add-vertical: 0}, A: {horizontal: 1}}}", "horizontal: 1\n",
     "replaces the earlier profile 'a'"},
    {"paper: {settings: {}}\nspigot: {}", "horizontal: 0.4\n", "from SportPaper"},
    {SPORT("horizontal: 1, horizontal: 2"), "horizontal: 2\n", "in.yml: Imported"},
    {"a: &a {vertical: 1, horizontal: 1}\nb: &b {vertical: 2, friction: 3}\n" SPORT("horizontal: 3, <<: [*a, *b]"),
     "horizontal: 3\n    vertical: 1\n", "in.yml: Imported"},
    {SPORT("horizontal: '0,45'"), "horizontal: 0.45\n", "is text in YAML"},
    {SPORT("horizontal: 0.33D;"), "horizontal: 0.33\n", "is text in YAML"},
    {"knockbackHorizontal: 0.33", "facing: exact\n", "Remove KohiKB's jar from the plugins folder and restart"},
    {"knockbackHorizontal: 0.33\nknockbackFriction: 3\nenable-knockback-resistance: no", "friction: 2\n",
     "KohiKB does not read this key"},
    {PANDA_FORK("duel: {horizontalMin: 0.38, horizontalMax: 0.42, frictionVertical: 3, stopSprint: false}"),
     "friction-vertical: 3\n    horizontal-spread: 0.02\n    sprint-rule: every-hit\n", "in.yml: Imported"},
    {PANDA_FORK("duel: {rodVertical: 1}"), "default-profile: duel\n", "'duel.rodVertical' was not imported"},
    {PANDA_FORK("other: {}"), "default-profile: pandaspigot\n", "names a profile that does not exist"},
    {OCM "old-fishing-knockback: {enabled: true}", "rod-horizontal: 0.3276\n",
     "set 'enabled: false' under 'old-player-knockback' and 'old-fishing-knockback'. Then type /ocm reload"},
    {OCM "modesets: {}\nalways_enabled_modules: [old-player-knockback]", "horizontal: 0.7\n",
     "move 'old-player-knockback' from the other lists to 'disabled_modules'"},
    {SPORT("Horizontal: 1"), "horizontal: 0.4\n", "'knockback.Horizontal' was not imported"},
    {SPORT("vertical-limit: 100") "\nmotd: !text hello", "vertical-limit: 3.9\n", "in.yml: Imported"},
    {"paper: {knockback: {}, world-settings: {disable-explosion-knockback: true}}", "friction: 2\n",
     "Explosions use the server's own"},
    {PANDA("p", "base: {horizontal: 0.2-0.5, vertical: {type: uniform, min: 0.3, max: 0.4}}, limit: {vertical: 0.4}"),
     "horizontal-spread: 0.15\n    vertical-spread: 0.05\n", "no default profile"},
    {PANDA("p", "base: {horizontal: 0.4, vertical: 0.4}, limit: {vertical: 4e-1-0.6}"), "vertical-limit: 0.5\n",
     "the middle of the range is used"},
    {PANDA("p", "base: {horizontal: 0.4, vertical: 0.4}, limit: {vertical: 1}, zombie: {base: {vertical: 1}}"),
     "vertical: 0.4\n", "'p.zombie' was not imported"},
    {PANDA("p", "base: {horizontal: 0.4, vertical: 0.3}, limit: {vertical: 1}, player: {base: {horizontal: 1}}"),
     "horizontal: 1\n", "mobs use these values too"},
    {MANAGER("y_limit: 2, potion: {enabled: true}"), "height-limit: 2\n", "'potion' was not imported"},
    {MANAGER("y_limit: {enabled: false}, hit_delay: 4"), "hit-delay: 4\n", "from KnockbackManager"},
    {MANAGER("projectile: {enabled: true, vertical_multiplier: 2}"), "rod-vertical: 0.7215\n",
     "even for a victim in the air"},
    {MANAGER("modern: {cooldown_affects_kb: false}"), "resistance: scale-all\n", "needs a charged attack"},
    {OCM "attack-frequency: {enabled: true, playerDelay: 18, mobDelay: 16}", "hit-delay: 18\n",
     "mobDelay' was not imported"},
};

TABLE_TEST(imports_what_it_can_and_names_the_rest, files) {
    imported result = IMPORT("in.yml", files[_i].text);
    expect_contains(result.messages, files[_i].message);
    expect_contains(result.yaml, files[_i].yaml);
    if (strcmp(files[_i].message, "in.yml: Imported") == 0) {
        ck_assert_msg(!strstr(result.messages, "warning"), "%s", result.messages);
    }
}

static const struct {
    const char *format, *text, *message;
} refusals[] = {
    {NULL, FORK,
     "could be WindSpigot's or NachoSpigot's file, and they give different knockback. Choose one with --from "
     "windspigot or "
     "--from nachospigot"},
    {"kohikb", SPORT(""), "This is SportPaper's file, not KohiKB's"},
    {NULL, "profiles: {a: {stop-sprint: true, projectiles: {rod: {}}}}", "Titanium's"},
    {"nachospigot", "# The file for Titanium.\nprofiles: {a: {}}", "Titanium's"},
    {NULL, "knockbacks: {a: {frictions: 2}}", "ySpigot's"},
    {NULL, "knockback: {profile: a, per-world: {}}", "Mental's"},
    {NULL, "knockback: {normal: {}, sprinting: {}}", "KnockbackMaster's"},
    {NULL, "default-profile: a\nprofiles: {a: {}}", "already a NativeKB file"},
    {NULL, "profiles: {a: {extends: mmc, friction: 3, misspelt: 1}}", "already a NativeKB file"},
    {NULL, SPORT("horizontal: .nan"), "in.yml:1:21: 'knockback.horizontal' is '.nan'. Write a number"},
    {NULL, WIND("horizontal: 0..4"), "'a.horizontal' is '0..4'. Write a number"},
    {NULL, WIND("stop-sprint: maybe"), "'a.stop-sprint' must be true or false"},
    {NULL, "knockback:\n  profiles:\n    a:\n\t  horizontal: 0.3\n      vertical: 0.3",
     "in.yml:4:1: This line is indented with a tab"},
    {"kohikb", "friction 2", "This is not KohiKB's file"},
    {NULL, "motd: hello", "No knockback settings were found"},
    {NULL, "", "No knockback settings were found"},
    {NULL, "paper:\n\tknockback: {}", "in.yml:2:1: This line is indented with a tab"},
    {NULL, "old-player-knockback: {enabled: false}", "module is disabled"},
    {NULL, OCM "disabled_modules: [old-player-knockback]\nmodesets: {}", "module is disabled"},
    {NULL, "config-version: 38\ndisable-attack-cooldown: {}", "has no 'old-player-knockback' section"},
    {NULL, PANDA("p", "base: {horizontal: 0.4, vertical: 0.4}"), "has no 'limit.vertical'"},
    {NULL, PANDA("p", "base: {horizontal: far, vertical: 0.4}, limit: {vertical: 1}"), "not a number or a range"},
};

TABLE_TEST(refuses_with_the_true_reason, refusals) {
    imported result = IMPORT_FROM(refusals[_i].format, "in.yml", refusals[_i].text);
    expect_contains(result.messages, refusals[_i].message);
    ck_assert_ptr_null(result.config);
}

#define MODESETS "modesets: {new: [], Old: [old-player-knockback]}\n"

/* Each lists the profiles of the worlds a, b and other. */
static const struct {
    const char *text, *profiles;
} bindings[] = {
    {"worlds: {default: {knockback: {horizontal: 1}}, a: {knockback: {vertical: 1}}, b: {}}",
     "pandaspigot-a pandaspigot-b pandaspigot "},
    {"worlds: {default: {defaultKnockbackProfile: duel, knockbackProfiles: {duel: {}}}, a: {},"
     " b: {defaultKnockbackProfile: sumo, knockbackProfiles: {sumo: {}}}}",
     "duel b-sumo duel "},
    {"old-player-knockback: {enabled: true, worlds: [A]}", "oldcombatmechanics server server "},
    {"old-player-knockback: {enabled: true, worlds: [a]}\nworlds-is-blacklist: true",
     "server oldcombatmechanics oldcombatmechanics "},
    {OCM "attack-frequency: {enabled: true, worlds: [b]}",
     "oldcombatmechanics-no-delay oldcombatmechanics oldcombatmechanics-no-delay "},
    {OCM MODESETS "worlds: {a: [old, new], b: [new, old]}", "oldcombatmechanics server server "},
    {OCM "modesets: {new: []}", "oldcombatmechanics oldcombatmechanics oldcombatmechanics "},
    {OCM MODESETS, "server server server "},
    {OCM MODESETS "disabled_modules: []\nworlds: {__default__: [old], b: [new]}",
     "oldcombatmechanics server oldcombatmechanics "},
    {OCM "modesets: {new: []}\nalways_enabled_modules: [old-player-knockback]",
     "oldcombatmechanics oldcombatmechanics oldcombatmechanics "},
};

TABLE_TEST(keeps_the_world_bindings, bindings) {
    static const char *const worlds[] = {"a", "b", "other"};
    imported result = IMPORT("in.yml", bindings[_i].text);
    ck_assert_msg(result.config, "%s", result.messages);
    nkb_buffer *found = test_buffer();
    for (int i = 0; i < COUNT(worlds); i++) {
        nkb_world *world = nkb_world_open(result.config, worlds[i]);
        nkb_buffer_print(found, "%s ", nkb_world_choose(world, 0, 0, 0).profile->name);
        nkb_world_close(world);
    }
    ck_assert_str_eq(found->data, bindings[_i].profiles);
}

/* The lists of OldCombatMechanics 2.5.1's default file, as far as they bear on knockback. */
#define OCM_DEFAULTS                                                                                                   \
    OCM "always_enabled_modules: [old-fishing-knockback]\nmodesets: {old: [old-player-knockback], new: []}\n"

/* Each lists the profiles of the modes old and new, in the worlds a and other. "-" is where the mode is not offered. */
static const struct {
    const char *text, *profiles[4];
    size_t rules;
} modes[] = {
    {OCM_DEFAULTS "worlds: {__default__: [old, new]}", {"p", "p-modern", "p", "p-modern"}, 1},
    {OCM_DEFAULTS "worlds: {__default__: [old, new], a: [new, old]}", {"p", "p-modern", "p", "p-modern"}, 2},
    {OCM_DEFAULTS "worlds: {__default__: [old], a: [new]}", {"-", "p-modern", "p", "-"}, 0},
    {OCM_DEFAULTS "worlds: {__default__: [old], a: []}", {"p", "p-modern", "p", "-"}, 1},
    {OCM MODESETS, {"p", "server", "p", "server"}, 1},
    {OCM MODESETS "worlds: {a: [old, new]}", {"p", "server", "p", "server"}, 2},
    {OCM "modesets: {old: [old-player-knockback], new: [old-player-knockback]}", {"p", "p", "p", "p"}, 0},
};

TABLE_TEST(each_combat_mode_keeps_its_knockback, modes) {
    imported result = import_files((nkb_import_job){.name = "p"}, (const char *[]){"in.yml", modes[_i].text, NULL});
    ck_assert_msg(result.config, "%s", result.messages);
    ck_assert_uint_eq(nkb_config_rule_count(result.config), modes[_i].rules);
    for (int i = 0; i < 4; i++) {
        const nkb_fact facts[] = {{"world", i < 2 ? "a" : "other"}, {"combat-mode", i % 2 ? "new" : "old"}};
        const nkb_rule *rule = NULL;
        ck_assert_int_eq(nkb_match_rule(result.config, facts, 2, &rule), NKB_OK);
        nkb_world *world = nkb_world_open(result.config, facts[0].value);
        const char *name = (rule ? rule->profile : nkb_world_choose(world, 0, 0, 0).profile)->name;
        nkb_world_close(world);
        if (strcmp(modes[_i].profiles[i], "-") != 0) {
            ck_assert_str_eq(name, modes[_i].profiles[i]);
        }
    }
}

static const struct {
    const char *setting;
    bool pulls, warns;
} draggings[] = {{"", false, false},
                 {"cancelDraggingIn: players", false, false},
                 {"cancelDraggingIn: none", true, false},
                 {"cancelDraggingIn: mobs", true, true},
                 {"cancelDraggingIn: all", false, true}};

TABLE_TEST(a_rod_pulls_as_it_did, draggings) {
    nkb_buffer *text = test_buffer();
    nkb_buffer_print(text, OCM "old-fishing-knockback: {enabled: true, %s}", draggings[_i].setting);
    imported result = IMPORT("in.yml", nkb_buffer_text(text));
    ck_assert_double_eq(nkb_config_default_profile(result.config)->settings.values[NKB_ROD_PULL], draggings[_i].pulls);
    ck_assert_int_eq(strstr(result.messages, "can now pull mobs") != NULL, draggings[_i].warns);
    ck_assert_ptr_nonnull(strstr(result.messages, "In the air, it now pushes less far or does not lift"));
}

TEST(a_listed_pandaspigot_world_does_not_inherit) {
    const nkb_config *config = IMPORT("in.yml", bindings[0].text).config;
    ck_assert_double_eq(profile_in(config, "pandaspigot")->settings.values[NKB_HORIZONTAL], 1);
    ck_assert_double_eq(profile_in(config, "pandaspigot-a")->settings.values[NKB_HORIZONTAL], 0.4);
}

TEST(a_forks_global_hit_delay_stays_with_the_fork) {
    imported result = IMPORT("f/knockback.yml", (WIND("")), "f/windspigot.yml", "settings: {hit-delay: 4}");
    ck_assert_int_eq(nkb_config_default_profile(result.config)->compiled.hit_delay, -1);
    expect_contains(result.messages, "'settings.hit-delay' was not imported, because WindSpigot still applies it");
}

TEST(reads_a_folder_as_its_tool_does) {
    expect_contains(
        IMPORT("f/knockback.yml", WIND(""), "f/knockback-old.yml", WIND("horizontal: 1"), "f/other.yml", "{").yaml,
        "horizontal: 0.4\n");
    expect_contains(
        IMPORT("f/config.yml", "default-profile: b", "f/profiles.yml", PLAIN_PANDA("default") PLAIN_PANDA("b")).yaml,
        "default-profile: b\n");
    ck_assert_str_eq(
        nkb_config_default_profile(
            IMPORT("f/config.yml", "default-profile: none", "f/profiles.yml", PLAIN_PANDA("default")).config)
            ->name,
        "server");
    imported manager = IMPORT("f/config.yml", "kb_sync: {enabled: true}", "f/knockback/combo.yml", MANAGER(""),
                              "f/knockback/default.yml", MANAGER(""));
    expect_contains(manager.yaml, "default-profile: default\nprofiles:\n  combo:\n");
    expect_contains(manager.messages, "ping-compensation");
    expect_contains(IMPORT("f/knockback.yml", WIND(""), "f/sportpaper.yml", SPORT("")).messages,
                    "--from windspigot or --from sportpaper");
    expect_contains(IMPORT_FROM("sportpaper", "f/knockback.yml", WIND(""), "f/sportpaper.yml", SPORT("")).yaml,
                    "default-profile: sportpaper");
    expect_contains(IMPORT("f/one.yml", SPORT(""), "f/two.yml", SPORT("")).messages, "Import only one of them");
    const char *wind = WIND("");
    ck_assert_ptr_null(IMPORT("f/knockback.yml", wind, "f/windspigot.yml", "{").config);
}

TEST(another_tools_file_loaded_as_ours_gets_one_message) {
    ck_assert_str_eq(errors_of(WIND("")), "kb.yml:1:1: This is WindSpigot's file, not NativeKB's. Rename it to old.yml "
                                          "and type /kb import old.yml. You can also convert it with nkb import.\n");
    expect_contains(errors_of(FORK), "WindSpigot's or NachoSpigot's file");
    expect_contains(errors_of("profiles: {a: {stop-sprint: true, projectiles: {rod: {}}}}"), "Titanium's file");
    expect_contains(errors_of("profiles: {a: {stop-sprint: true}}"), "Unknown key 'stop-sprint'");
    expect_contains(errors_of("default-profile: mmc\n" FORK), "Unknown key 'knockback'");
}

#define ADVICE ". Delete it first, or add 'name NAME' to the command. For an import, you can also add 'prefix TEXT'."
#define ADDED                                                                                                          \
    "default-profile: a\nprofiles:\n  a:\n    friction: 3\n  kohi:\n    extends: a\narenas:\n  w:\n    world: w\n    " \
    "profile: kohi\n"

static const struct {
    const char *before, *added;
    nkb_status status;
    const char *after;
} merges[] = {
    {"default-profile: mmc # why\r\nprofiles:\r\n    own: {}\r\narenas:\r\n", ADDED, NKB_OK,
     "default-profile: a # why\r\nprofiles:\r\n    own: {}\r\n    a:\r\n        friction: 3\r\n    kohi:\r\n        "
     "extends: a\r\n"
     "arenas:\r\n  w:\r\n    world: w\r\n    profile: kohi\r\n"},
    {"{profiles: {own: {}}}", ADDED, NKB_OK,
     "{profiles: {own: {}, a: {friction: 3}, kohi: {extends: a}}, default-profile: a, arenas: {w: {world: w, profile: "
     "kohi}}}"},
    {"rules:\n- {kit: a, profile: mmc}\n", "rules: [{combat-mode: [x, 'y: z'], profile: kohi}]", NKB_OK,
     "rules:\n- {kit: a, profile: mmc}\n- {combat-mode: [x, 'y: z'], profile: kohi}\n"},
    {"profiles: {A: {}}", ADDED, NKB_INVALID, "There is already a profile 'a'" ADVICE},
    {"profiles: {own: {extends: kohi}}", ADDED, NKB_INVALID, "There is already a profile 'kohi'" ADVICE},
    {"arenas: {W: {world: x, profile: mmc}}", ADDED, NKB_INVALID, "There is already an arena 'w'" ADVICE},
    {"default-profile: mmc", "profiles: {server: {friction: 1}}", NKB_INVALID,
     "There is already a profile 'server'" ADVICE},
};

TABLE_TEST(a_merge_adds_and_changes_nothing_else, merges) {
    const char *before = merges[_i].before;
    nkb_buffer *edited = test_buffer();
    nkb_config *after = NULL;
    nkb_status status = nkb_config_edit(load_valid(before), before, strlen(before),
                                        &(nkb_edit){NKB_MERGE_FILE, .value = merges[_i].added}, edited, &after, edited);
    nkb_config_free(after);
    ck_assert_str_eq(nkb_buffer_text(edited), merges[_i].after);
    ck_assert_int_eq(status, merges[_i].status);
}
