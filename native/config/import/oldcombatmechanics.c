/* Three of its modules bear on knockback, and each can be on in other worlds or modesets than the rest. */
#include <math.h>
#include <string.h>

#include "convert.h"
#include "names.h"
#include "source_format.h"

typedef enum module {
    MELEE,
    DELAY,
    RODS,
    THROWN,
    MODULE_COUNT
} module;

static const char *const module_names[] = {"old-player-knockback", "attack-frequency", "old-fishing-knockback",
                                           "projectile-knockback"};

/* Sets of modules have a bit for each. */
typedef unsigned modules;

/* The sets that differ in knockback. */
enum {
    SET_COUNT = 1 << THROWN
};

/* A hook first deals damage, which gives the game's push of 0.4. The module halves that and adds 0.4 of its own, and
 * its lift ends at its limit. */
#define ROD_PUSH 0.6
#define ROD_LIFT 0.4

/* From 1.14 the server moves the victim for a tick before it sends this push. */
#define GROUND_DRAG 0.546
#define AFTER_A_TICK(lift) (((lift)-0.08) * 0.98)

typedef struct reading {
    source_result *result;
    const char *name; /* that the profiles' names start with */
    source_node *root;
    source_node *sections[MODULE_COUNT];
    nkb_settings melee;
    double delay;
    bool rods_pull, has_delay_alone;
    modules enabled;                 /* anywhere */
    modules elsewhere;               /* in a world that nothing names */
    modules always;                  /* in every modeset */
    nkb_name_table modesets, worlds; /* to modules */
    modules in_use;
    const char *profiles[SET_COUNT];
    /* For each set, the modesets that have it, and the worlds where a player can change to it. */
    source_names modes[SET_COUNT], other_worlds[SET_COUNT];
} reading;

static format_match recognise(const source_file *file) {
    bool is_older =
        nkb_source_child(file->root, "config-version") && nkb_source_child(file->root, "disable-attack-cooldown");
    return is_older || nkb_source_child(file->root, module_names[MELEE]) ? FORMAT_BY_KEYS : FORMAT_NO_MATCH;
}

static modules modules_in(const source_node *list) {
    modules found = 0;
    for (const source_node *item = nkb_source_first(list); item; item = item->next) {
        for (module each = 0; item->text && each < MODULE_COUNT; each++) {
            found |= (modules)nkb_is_same_name(item->text, module_names[each]) << each;
        }
    }
    return found;
}

/* The set under a name, which starts as `initial`. NULL when out of memory. */
static modules *entry_of(const reading *in, nkb_name_table *table, const char *name, modules initial) {
    const char *folded = nkb_fold_name(in->result->pool, name);
    modules *set = folded ? nkb_name_table_get(table, folded) : NULL;
    if (folded && !set) {
        set = nkb_pool_take(in->result->pool, 1, sizeof *set);
        if (!set || !nkb_name_table_put(table, in->result->pool, folded, set)) {
            return NULL;
        }
        *set = initial;
    }
    return set;
}

static bool has(modules set, module member) {
    return set >> member & 1;
}

/* The modules of the set that a profile takes over. The delay alone is no reason to replace the server's knockback. */
static modules taken_from(const reading *in, modules on) {
    on &= in->enabled & (SET_COUNT - 1);
    return has(on, MELEE) || has(on, RODS) ? on : 0;
}

/* The game's own melee, for a player who has only the plugin's rods. */
static nkb_settings modern_melee(void) {
    nkb_settings settings = nkb_settings_default(NKB_MODERN);
    settings.values[NKB_MOB_ATTACKERS] = settings.values[NKB_MOB_VICTIMS] = NKB_BY_SERVER;
    settings.values[NKB_PROJECTILES] = NKB_BY_SERVER;
    return settings;
}

static void add_rods(const reading *in, nkb_settings *settings) {
    double *values = settings->values;
    /* `modern` keeps the server's tick of movement. For `vanilla`, it goes into the values. */
    bool is_moved = settings->algorithm == NKB_MODERN;
    double lift = is_moved ? ROD_LIFT : AFTER_A_TICK(ROD_LIFT);
    values[NKB_RODS] = NKB_BY_PROFILE;
    values[NKB_PROJECTILE_DIRECTION] = NKB_FROM_IMPACT;
    values[NKB_ROD_HORIZONTAL] = nkb_trim_digits(is_moved ? ROD_PUSH : ROD_PUSH * GROUND_DRAG);
    /* Half of a standing victim's fall is taken off again. */
    values[NKB_ROD_VERTICAL] = nkb_trim_digits(lift - AFTER_A_TICK(0) / 2);
    values[NKB_PROJECTILE_VERTICAL_LIMIT] = nkb_trim_digits(lift);
    values[NKB_ROD_PULL] = in->rods_pull;
}

/* NULL where the plugin leaves knockback to the server. */
static const char *profile_for(reading *in, modules on) {
    in->in_use |= on & in->enabled & 1U << THROWN;
    modules taken = taken_from(in, on);
    if (!taken && has(on & in->enabled, DELAY) && !in->has_delay_alone) {
        in->has_delay_alone = true;
        nkb_source_warn(in->sections[DELAY], "was not imported for the worlds and modesets where '%s' is off.",
                        module_names[MELEE]);
    }
    if (taken && !in->profiles[taken]) {
        nkb_settings settings = has(taken, MELEE) ? in->melee : modern_melee();
        settings.values[NKB_HIT_DELAY] = has(taken, DELAY) ? in->delay : NAN;
        if (has(taken, RODS)) {
            add_rods(in, &settings);
        }
        modules missing = in->enabled & ~taken;
        in->in_use |= taken;
        in->profiles[taken] =
            nkb_pool_print(in->result->pool, "%s%s%s%s", in->name, has(missing, MELEE) ? "-modern" : "",
                           has(missing, DELAY) ? "-no-delay" : "", has(missing, RODS) ? "-no-rods" : "");
        (void)nkb_result_add_profile(in->result, in->root, in->profiles[taken], &settings);
    }
    return in->profiles[taken];
}

static void bind(reading *in, const source_node *source, const char *world, modules on) {
    const char *profile = profile_for(in, on);
    if (profile != in->result->default_profile) {
        nkb_result_bind(in->result, source, world, profile);
    }
}

/* The first generation: each module lists its worlds. */
static void bind_by_lists(reading *in) {
    bool is_blacklist = nkb_source_switch(nkb_source_child(in->root, "worlds-is-blacklist"), false);
    source_node *lists[MODULE_COUNT];
    for (module each = 0; each < MODULE_COUNT; each++) {
        lists[each] = nkb_source_first(nkb_source_child(in->sections[each], "worlds"));
        in->elsewhere |= (modules)(!lists[each] || is_blacklist) << each;
    }
    in->result->default_profile = profile_for(in, in->elsewhere);
    for (int is_binding = 0; is_binding < 2; is_binding++) {
        for (module each = 0; each < MODULE_COUNT; each++) {
            for (const source_node *world = lists[each]; world && world->file->problems.errors == 0;
                 world = world->next) {
                modules *on = world->text ? entry_of(in, &in->worlds, world->text, in->elsewhere) : NULL;
                if (on && is_binding) {
                    bind(in, world, world->text, *on);
                } else if (on) {
                    *on = is_blacklist ? *on & ~(1U << each) : *on | 1U << each;
                }
            }
        }
    }
}

/* What a world lets its players choose from. */
typedef struct choice {
    modules first; /* a player's until they choose */
    unsigned sets; /* a bit for each that a profile takes over */
} choice;

/* `offered` is a list of modesets' names, or the modesets themselves. */
static choice choice_of(reading *in, const source_node *offered) {
    choice found = {in->always};
    for (const source_node *item = nkb_source_first(offered); item; item = item->next) {
        const modules *own = entry_of(in, &in->modesets, *item->key || !item->text ? item->key : item->text, 0);
        modules on = in->always | (own ? *own : 0);
        found.first = item == offered->first ? on : found.first;
        found.sets |= 1U << taken_from(in, on);
    }
    return found;
}

/* Worlds keep their first modeset as an arena, and rules are only for the others. So an admin's own arenas still work
 * for players who have not changed their mode. */
static void add_rules(reading *in, const source_node *modesets, choice usual) {
    for (const source_node *modeset = modesets->first; modeset; modeset = modeset->next) {
        modules taken = taken_from(in, in->always | modules_in(modeset));
        nkb_result_add_name(in->result, modeset, &in->modes[taken], modeset->key);
    }
    for (modules set = 0; set < SET_COUNT; set++) {
        bool is_everywhere = usual.sets >> set & 1 && set != taken_from(in, usual.first);
        if (in->modes[set].first && (is_everywhere || in->other_worlds[set].first)) {
            nkb_result_add_rule(in->result, in->modes[set], is_everywhere ? (source_names){0} : in->other_worlds[set],
                                profile_for(in, set));
        }
    }
    if (in->result->first_rule) {
        nkb_source_warn(modesets, "was imported as rules. Between players in different modes, the victim's mode now "
                                  "decides the knockback. In OldCombatMechanics, the attacker's did.");
    }
}

/* The second and third generations. In the second, a module that no modeset lists is in them all. */
static void bind_by_modesets(reading *in, source_node *modesets, bool has_module_lists) {
    modules listed = 0;
    for (const source_node *modeset = modesets->first; modeset; modeset = modeset->next) {
        listed |= modules_in(modeset);
        (void)entry_of(in, &in->modesets, modeset->key, modules_in(modeset));
    }
    in->always = has_module_lists ? modules_in(nkb_source_child(in->root, "always_enabled_modules")) : ~listed;
    in->enabled &= in->always | listed;
    source_node *worlds = nkb_source_child(in->root, "worlds");
    const source_node *others = nkb_source_child(worlds, "__default__");
    choice all = choice_of(in, modesets);
    choice usual = nkb_source_first(others) ? choice_of(in, others) : all;
    in->result->default_profile = profile_for(in, usual.first);
    for (const source_node *world = nkb_source_is_section(worlds) ? worlds->first : NULL; world; world = world->next) {
        if (world == others) {
            continue;
        }
        choice own = world->first ? choice_of(in, world) : all;
        bind(in, world, world->key, own.first);
        for (modules set = 0; set < SET_COUNT; set++) {
            if (own.sets >> set & 1 && set != taken_from(in, own.first)) {
                nkb_result_add_name(in->result, world, &in->other_worlds[set], world->key);
            }
        }
    }
    add_rules(in, modesets, usual);
}

/* The plugin compares the word exactly, and takes any other for `none`. */
static bool stops_dragging(const reading *in, const char *whom) {
    const source_node *node = nkb_source_child(in->sections[RODS], "cancelDraggingIn");
    const char *word = node && node->kind == NKB_SCALAR ? node->text : "players";
    return strcmp(word, whom) == 0 || strcmp(word, "all") == 0;
}

static void read_melee(reading *in) {
    static const source_key keys[] = {
        {"knockback-horizontal", NKB_HORIZONTAL},         {"knockback-vertical", NKB_VERTICAL},
        {"knockback-vertical-limit", NKB_VERTICAL_LIMIT}, {"knockback-extra-horizontal", NKB_HORIZONTAL_EXTRA},
        {"knockback-extra-vertical", NKB_VERTICAL_EXTRA}, {NULL}};
    source_node *section = in->sections[MELEE];
    in->melee = nkb_plugin_settings();
    nkb_convert_numbers(&in->melee, section, keys);
    if (nkb_source_switch(nkb_source_child(section, "enable-knockback-resistance"), false)) {
        in->melee.values[NKB_RESISTANCE] = NKB_RESIST_HORIZONTALLY;
    }
    (void)nkb_source_child(section, "enabled");
    nkb_source_skip(nkb_source_child(section, "worlds"));
    nkb_source_warn_of_unread(section, "OldCombatMechanics does not read this key");
    if (has(in->enabled, DELAY)) {
        nkb_convert_number(&in->melee, NKB_HIT_DELAY, in->sections[DELAY], "playerDelay", 18);
        in->delay = in->melee.values[NKB_HIT_DELAY];
    }
}

static void warn_of_the_rest(const reading *in) {
    source_node *mob_delay = nkb_source_child(in->sections[DELAY], "mobDelay");
    if (has(in->in_use, DELAY) && nkb_source_number(mob_delay, 20) != 20) {
        nkb_source_warn(mob_delay, "was not imported. 'hit-delay' works only for players.");
    }
    if (has(in->in_use, DELAY)) {
        nkb_source_warn(in->sections[DELAY], "was imported as 'hit-delay'. If a kit plugin sets its own hit delays, "
                                             "remove that key with /kb unset and keep this module on.");
    }
    if (has(in->in_use, THROWN)) {
        nkb_source_warn(in->sections[THROWN],
                        "was not imported, because it only starts the server's own knockback. Keep "
                        "it on, or set keys such as 'snowball-horizontal'.");
    }
    if (!has(in->in_use, RODS)) {
        return;
    }
    /* The keys for a victim in the air are melee's too, so a rod cannot have its own. */
    nkb_source_warn(in->sections[RODS],
                    "was not imported exactly. A rod is the same for a player on the ground, on 1.14 and later. In "
                    "the air, it now pushes less far or does not lift. It uses the same 'resistance' as melee hits.");
    source_node *on_mobs = nkb_source_child(in->sections[RODS], "knockbackNonPlayerEntities");
    if (nkb_source_switch(on_mobs, false)) {
        nkb_source_warn(on_mobs, "was not imported. Hits on mobs use the server's own knockback.");
    }
    if (stops_dragging(in, "mobs")) {
        nkb_source_warn(nkb_source_child(in->sections[RODS], "cancelDraggingIn"),
                        "was imported only for players. A rod can now pull mobs.");
    }
}

/* Only the modules whose work the profiles have taken over. */
static const char *what_to_switch_off(const reading *in, bool has_module_lists) {
    nkb_pool *pool = in->result->pool;
    return nkb_pool_print(pool, "In OldCombatMechanics' config.yml, %s '%s'%s%s. Then type /ocm reload",
                          has_module_lists ? "move" : "set 'enabled: false' under", module_names[MELEE],
                          has(in->in_use, RODS) ? nkb_pool_print(pool, " and '%s'", module_names[RODS]) : "",
                          has_module_lists ? " from the other lists to 'disabled_modules'" : "");
}

static void import_file(source_import *import, source_file *file) {
    reading in = {.result = &import->result, .root = file->root};
    in.name = in.result->only_name ? in.result->only_name : nkb_oldcombatmechanics.id;
    in.result->only_name = NULL;
    const source_node *disabled = nkb_source_child(in.root, "disabled_modules");
    bool has_module_lists = disabled || nkb_source_child(in.root, "always_enabled_modules");
    for (module each = 0; each < MODULE_COUNT; each++) {
        in.sections[each] = nkb_source_child(in.root, module_names[each]);
        bool is_enabled = has_module_lists ||
                          nkb_source_switch(nkb_source_child(in.sections[each], "enabled"), in.sections[each] != NULL);
        in.enabled |= (modules)is_enabled << each;
    }
    in.enabled &= ~modules_in(disabled);
    if (!in.sections[MELEE]) {
        nkb_error(&file->problems, in.root->location,
                  "This OldCombatMechanics file has no '%s' section, so there is no knockback to import.",
                  module_names[MELEE]);
        return;
    }
    source_node *modesets = nkb_source_child(in.root, "modesets");
    if (has(in.enabled, MELEE)) {
        read_melee(&in);
        in.rods_pull = !stops_dragging(&in, "players");
        if (nkb_source_is_section(modesets)) {
            bind_by_modesets(&in, modesets, has_module_lists);
        } else {
            bind_by_lists(&in);
        }
    }
    if (!has(in.enabled, MELEE)) {
        nkb_error(&file->problems, in.sections[MELEE]->location,
                  "OldCombatMechanics' '%s' module is disabled, so there is no knockback to import.",
                  module_names[MELEE]);
        return;
    }
    /* It may be in a modeset that no world offers. */
    if (!has(in.in_use, MELEE)) {
        (void)profile_for(&in, in.enabled);
    }
    warn_of_the_rest(&in);
    import->switch_off = what_to_switch_off(&in, has_module_lists);
}

const source_format nkb_oldcombatmechanics = {"oldcombatmechanics", "OldCombatMechanics", "config.yml", true, recognise,
                                              import_file};
