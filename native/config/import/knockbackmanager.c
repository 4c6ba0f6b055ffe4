/* Each profile is a file. It discards the victim's velocity, and has no cap. */
#include <math.h>

#include "convert.h"
#include "names.h"
#include "source_format.h"

static format_match recognise(const source_file *file) {
    return nkb_source_find(file->root, "horizontal.ground") && nkb_source_find(file->root, "horizontal.sprint_extra")
               ? FORMAT_BY_KEYS
               : FORMAT_NO_MATCH;
}

static void convert_height_limit(nkb_settings *settings, source_node *limit) {
    if (limit && limit->text) {
        nkb_convert(settings, NKB_HEIGHT_LIMIT, limit, nkb_source_number(limit, 0.675));
    } else if (nkb_source_switch(nkb_source_child(limit, "enabled"), true)) {
        nkb_convert_number(settings, NKB_HEIGHT_LIMIT, limit, "max_y_height", 0.675);
        nkb_convert_number(settings, NKB_HEIGHT_LIMIT_VERTICAL, limit, "vertical_kb_after_limit", 0);
    } else {
        nkb_source_skip(limit);
        return;
    }
    nkb_source_warn(limit,
                    "was not imported exactly. NativeKB's 'height-limit' measures from the attacker on each hit, "
                    "not from where the victim left the ground.");
}

/* A projectile's own value applies on the ground and in the air alike, and without one it follows melee. */
static void convert_projectiles(nkb_settings *settings, source_node *section) {
    static const char *const multipliers[] = {"horizontal_multiplier", "vertical_multiplier"};
    static const nkb_attack kinds[] = {NKB_ARROW, NKB_SNOWBALL, NKB_EGG, NKB_ROD};
    double *values = settings->values;
    values[NKB_PROJECTILES] = NKB_BY_PROFILE;
    for (int axis = 0; axis < 2; axis++) {
        source_node *node = nkb_source_child(section, multipliers[axis]);
        double multiplier = nkb_source_number(node, 1);
        bool differs_in_air =
            values[axis ? NKB_VERTICAL : NKB_HORIZONTAL] != values[axis ? NKB_AIR_VERTICAL : NKB_AIR_HORIZONTAL];
        if (multiplier == 1 && differs_in_air) {
            continue;
        }
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            nkb_push_keys keys = nkb_push_keys_of(kinds[i], false);
            nkb_convert(settings, axis ? keys.vertical : keys.horizontal, i == 0 ? node : NULL,
                        nkb_trim_digits(values[axis ? NKB_VERTICAL : NKB_HORIZONTAL] * multiplier));
        }
        values[NKB_PROJECTILES] = NAN;
        if (differs_in_air) {
            nkb_source_warn(
                node, "was not imported exactly. NativeKB multiplies the ground value, even for a victim in the air.");
        }
    }
    if (!isnan(values[NKB_PROJECTILES])) {
        nkb_source_warn(section, "was not imported exactly. In NativeKB, it applies to ender pearls too.");
    }
    values[NKB_PUNCH_VERTICAL] = 0;
    source_node *override = nkb_source_child(section, "direction_override");
    bool is_from_shooter = nkb_source_switch(override, false);
    values[NKB_PROJECTILE_DIRECTION] = is_from_shooter ? NKB_FROM_SHOOTER : NKB_ALONG_FLIGHT;
    nkb_source_warn(override ? override : section, "was not imported exactly. In NativeKB, %s.",
                    is_from_shooter
                        ? "Punch pushes in the arrow's direction, and a player's own shot does not push where they look"
                        : "a steep shot pushes as far as a level one");
}

static void skip_other_features(source_node *root) {
    static const char *const features[] = {"packet", "potion"};
    for (size_t i = 0; i < sizeof features / sizeof *features; i++) {
        source_node *feature = nkb_source_child(root, features[i]);
        nkb_source_skip(feature);
        nkb_source_warn(feature, "was not imported, because it is not about knockback.");
    }
    source_node *cooldown = nkb_source_find(root, "modern.cooldown_affects_kb");
    if (!nkb_source_switch(cooldown, true)) {
        nkb_source_warn(cooldown, "was not imported. From Minecraft 1.15.2, a sprint hit needs a charged attack.");
    }
}

static nkb_settings settings_of(source_node *root) {
    static const source_key keys[] = {{"horizontal.ground", NKB_HORIZONTAL},
                                      {"horizontal.air", NKB_AIR_HORIZONTAL},
                                      {"horizontal.sprint_extra", NKB_HORIZONTAL_EXTRA},
                                      {"vertical.ground", NKB_VERTICAL},
                                      {"vertical.air", NKB_AIR_VERTICAL},
                                      {"vertical.sprint_extra", NKB_VERTICAL_EXTRA},
                                      {"hit_delay", NKB_HIT_DELAY},
                                      {NULL}};
    nkb_settings settings = nkb_plugin_settings();
    double *values = settings.values;
    values[NKB_FRICTION] = 0;
    values[NKB_VERTICAL_LIMIT] = nkb_key_describe(NKB_VERTICAL_LIMIT)->maximum;
    values[NKB_VERTICAL] = 0.36075;
    values[NKB_AIR_HORIZONTAL] = 0.4;
    values[NKB_AIR_VERTICAL] = 0.24775;
    values[NKB_HIT_DELAY] = 20;
    nkb_convert_numbers(&settings, root, keys);
    values[NKB_SPRINT_RULE] =
        nkb_source_switch(nkb_source_child(root, "stop_sprint"), true) ? NKB_W_TAP : NKB_EVERY_HIT;
    if (nkb_source_switch(nkb_source_find(root, "modern.netherite_kb_resistance"), true)) {
        values[NKB_RESISTANCE] = NKB_RESIST_ALL_AXES;
    }
    convert_height_limit(&settings, nkb_source_child(root, "y_limit"));
    source_node *projectiles = nkb_source_child(root, "projectile");
    if (nkb_source_switch(nkb_source_child(projectiles, "enabled"), false)) {
        convert_projectiles(&settings, projectiles);
    } else {
        nkb_source_skip(projectiles);
    }
    skip_other_features(root);
    nkb_source_warn_of_unread(root, "NativeKB does not know this KnockbackManager key");
    return settings;
}

static void import_file(source_import *import, source_file *file) {
    source_result *result = &import->result;
    if (result->profile_count == 0) {
        source_node *sync = nkb_source_find(nkb_source_sibling(import, "config.yml"), "kb_sync.enabled");
        if (nkb_source_switch(sync, false)) {
            nkb_source_warn(sync, "was not imported. Use 'ping-compensation' instead.");
        }
    }
    const char *stem = nkb_source_file_stem(file);
    const char *name = *stem ? stem : import->format->id;
    nkb_settings settings = settings_of(file->root);
    if (nkb_result_add_profile(result, file->root, name, &settings) &&
        (nkb_is_same_name(name, "default") || (import->may_guess_default && import->file_count == 1))) {
        result->default_profile = name;
    }
}

const source_format nkb_knockbackmanager = {"knockbackmanager", "KnockbackManager", NULL, true, recognise, import_file};
