/* Three of its modules bear on knockback, and each can be on in other worlds than the rest. */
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

typedef struct reading {
    source_result *result;
    source_node *root;
    source_node *sections[MODULE_COUNT];
    nkb_settings melee;
    double delay;
    modules enabled;                 /* anywhere */
    modules elsewhere;               /* in a world that nothing names */
    modules always;                  /* in every modeset */
    nkb_name_table modesets, worlds; /* to modules */
    modules in_use;
    const char *profiles[1 << THROWN];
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

/* NULL where the plugin's knockback is off. */
static const char *profile_for(reading *in, modules on) {
    static const char *const suffixes[] = {"", "-no-delay", "-no-rods", "-no-delay-no-rods"};
    on &= in->enabled;
    in->in_use |= on;
    if (!(on >> MELEE & 1)) {
        return NULL;
    }
    on &= (1U << THROWN) - 1;
    if (!in->profiles[on]) {
        nkb_settings settings = in->melee;
        settings.values[NKB_HIT_DELAY] = on >> DELAY & 1 ? in->delay : NAN;
        if (on >> RODS & 1) {
            settings.values[NKB_PROJECTILES] = NAN;
            settings.values[NKB_PROJECTILE_DIRECTION] = NKB_FROM_IMPACT;
            settings.values[NKB_ROD_HORIZONTAL] = settings.values[NKB_ROD_VERTICAL] = 0.4;
        }
        in->profiles[on] = nkb_pool_print(in->result->pool, "%s%s", nkb_oldcombatmechanics.id,
                                          suffixes[(in->enabled & ~on) >> DELAY & 3]);
        (void)nkb_result_add_profile(in->result, in->root, in->profiles[on], &settings);
    }
    return in->profiles[on];
}

static const char *profile_for_world(reading *in, modules on) {
    for (module each = DELAY; each <= RODS && !(on >> MELEE & 1); each++) {
        if ((on & in->enabled) >> each & 1) {
            nkb_source_warn(in->sections[each], "was not imported for the worlds where '%s' is off.",
                            module_names[MELEE]);
        }
    }
    return profile_for(in, on);
}

static void bind(reading *in, const source_node *source, const char *world, modules on) {
    const char *profile = profile_for_world(in, on);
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
    in->result->default_profile = profile_for_world(in, in->elsewhere);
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

/* `offered` is a list of modesets' names, or the modesets themselves. The first is a player's until they choose. */
static modules default_of(reading *in, const source_node *offered) {
    modules first = in->always;
    bool has_choice = false;
    for (const source_node *item = nkb_source_first(offered); item; item = item->next) {
        const modules *own = entry_of(in, &in->modesets, item->text ? item->text : item->key, 0);
        modules on = in->always | (own ? *own : 0);
        first = item == offered->first ? on : first;
        has_choice |= ((on ^ first) & in->enabled) != 0;
    }
    if (has_choice) {
        nkb_source_warn(offered, "was imported with only its first modeset. To give a player another profile, use /kb "
                                 "assign. The victim's profile decides the knockback.");
    }
    return first;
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
    const source_node *usual = nkb_source_child(worlds, "__default__");
    modules anywhere = nkb_source_first(usual) ? default_of(in, usual) : default_of(in, modesets);
    in->result->default_profile = profile_for_world(in, anywhere);
    modules of_first_modeset = in->always | modules_in(modesets->first);
    for (const source_node *world = nkb_source_is_section(worlds) ? worlds->first : NULL; world; world = world->next) {
        if (world != usual) {
            bind(in, world, world->key, world->first ? default_of(in, world) : of_first_modeset);
        }
    }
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
    if (in->enabled >> DELAY & 1) {
        nkb_convert_number(&in->melee, NKB_HIT_DELAY, in->sections[DELAY], "playerDelay", 18);
        in->delay = in->melee.values[NKB_HIT_DELAY];
    }
}

static void warn_of_the_rest(const reading *in) {
    source_node *mob_delay = nkb_source_child(in->sections[DELAY], "mobDelay");
    if (in->in_use >> DELAY & 1 && nkb_source_number(mob_delay, 20) != 20) {
        nkb_source_warn(mob_delay, "was not imported. 'hit-delay' works only for players.");
    }
    if (in->in_use >> DELAY & 1) {
        nkb_source_warn(in->sections[DELAY], "was imported as 'hit-delay'. If a kit plugin sets its own hit delays, "
                                             "remove that key with /kb unset and keep this module on.");
    }
    if (in->in_use >> THROWN & 1) {
        nkb_source_warn(in->sections[THROWN],
                        "was not imported, because it only starts the server's own knockback. Keep "
                        "it on, or set keys such as 'snowball-horizontal'.");
    }
    if (!(in->in_use >> RODS & 1)) {
        return;
    }
    const double *melee = in->melee.values;
    if (melee[NKB_VERTICAL_LIMIT] != 0.4 || melee[NKB_RESISTANCE] != NKB_RESIST_NEVER) {
        nkb_source_warn(in->sections[RODS], "was not imported exactly. In NativeKB, rods use the same 'vertical-limit' "
                                            "and 'resistance' as melee hits.");
    }
    source_node *on_mobs = nkb_source_child(in->sections[RODS], "knockbackNonPlayerEntities");
    if (nkb_source_switch(on_mobs, false)) {
        nkb_source_warn(on_mobs, "was not imported. Hits on mobs use the server's own knockback.");
    }
    source_node *dragging = nkb_source_child(in->sections[RODS], "cancelDraggingIn");
    if (dragging && dragging->text && !nkb_is_same_name(dragging->text, "none")) {
        nkb_source_warn(dragging, "was not imported. Pulling with a rod works as the server makes it.");
    }
}

/* Only the modules whose work the profiles have taken over. */
static const char *what_to_switch_off(const reading *in, bool has_module_lists) {
    nkb_pool *pool = in->result->pool;
    return nkb_pool_print(pool, "In OldCombatMechanics' config.yml, %s '%s'%s%s. Then type /ocm reload",
                          has_module_lists ? "move" : "set 'enabled: false' under", module_names[MELEE],
                          in->in_use >> RODS & 1 ? nkb_pool_print(pool, " and '%s'", module_names[RODS]) : "",
                          has_module_lists ? " from the other lists to 'disabled_modules'" : "");
}

static void import_file(source_import *import, source_file *file) {
    reading in = {.result = &import->result, .root = file->root};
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
    if (in.enabled >> MELEE & 1) {
        read_melee(&in);
        if (nkb_source_is_section(modesets)) {
            bind_by_modesets(&in, modesets, has_module_lists);
        } else {
            bind_by_lists(&in);
        }
    }
    if (!(in.enabled >> MELEE & 1)) {
        nkb_error(&file->problems, in.sections[MELEE]->location,
                  "OldCombatMechanics' '%s' module is disabled, so there is no knockback to import.",
                  module_names[MELEE]);
        return;
    }
    /* It may be in a modeset that no world starts in. */
    if (import->result.profile_count == 0) {
        (void)profile_for(&in, in.enabled);
    }
    warn_of_the_rest(&in);
    import->switch_off = what_to_switch_off(&in, has_module_lists);
}

const source_format nkb_oldcombatmechanics = {"oldcombatmechanics", "OldCombatMechanics", "config.yml", true, recognise,
                                              import_file};
