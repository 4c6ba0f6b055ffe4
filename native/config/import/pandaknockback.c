/* Any value may be a range, and a layer may override it for one kind of attacker. */
#include <math.h>
#include <string.h>

#include "convert.h"
#include "names.h"
#include "number.h"
#include "quote.h"
#include "source_format.h"

typedef struct range {
    double middle, spread;
    source_node *source;
} range;

static format_match recognise(const source_file *file) {
    for (source_node *profile = nkb_source_first(file->root); profile; profile = profile->next) {
        if (nkb_source_child(profile, "pre-multiplier")) {
            return FORMAT_BY_KEYS;
        }
    }
    return FORMAT_NO_MATCH;
}

static bool parse_ends(nkb_pool *pool, const char *text, double *low, double *high) {
    if (nkb_number_parse(text, low)) {
        *high = *low;
        return true;
    }
    /* The dash between the ends is at most the third: a sign and an exponent's may come before it. */
    const char *dash = text;
    for (int tried = 0; tried < 3 && *dash && (dash = strchr(dash + 1, '-')); tried++) {
        const char *first = nkb_pool_copy(pool, text, (size_t)(dash - text));
        if (first && nkb_number_parse(first, low) && nkb_number_parse(dash + 1, high)) {
            return true;
        }
    }
    return false;
}

static bool parse_part(source_node *section, const char *key, double *value) {
    const source_node *node = nkb_source_child(section, key);
    return node && node->text && nkb_number_parse(node->text, value);
}

static range range_of(source_node *node) {
    double low = 0;
    double high = 0;
    const source_node *type = nkb_source_child(node, "type");
    bool is_uniform = type && type->text && nkb_is_same_name(type->text, "uniform");
    bool is_read = node->text   ? parse_ends(node->file->problems.pool, node->text, &low, &high)
                   : is_uniform ? parse_part(node, "min", &low) && parse_part(node, "max", &high)
                                : parse_part(node, "value", &low) && parse_part(node, "value", &high);
    if (!is_read) {
        nkb_error(&node->file->problems, node->location,
                  "%s is not a number or a range. Write a value such as 0.4 or 0.3-0.5.", nkb_quote(node->key).text);
        return (range){0, 0, node};
    }
    return low == high ? (range){low, 0, node}
                       : (range){nkb_trim_digits(low / 2 + high / 2), nkb_trim_digits(fabs(high / 2 - low / 2)), node};
}

/* The `player` layer comes first, if there is one. */
static range required(source_node *profile, source_node *layer, const char *path) {
    source_node *usual = nkb_source_find(profile, path);
    source_node *own = nkb_source_find(layer, path);
    if (!usual) {
        nkb_error(&profile->file->problems, profile->location,
                  "Profile %s has no '%s', and PandaKnockback does not load without it. Add it.",
                  nkb_quote(profile->key).text, path);
        return (range){0};
    }
    if (own) {
        nkb_source_skip(usual);
    }
    return range_of(own ? own : usual);
}

static range constant(source_node *profile, source_node *layer, const char *path) {
    range found = required(profile, layer, path);
    if (found.spread > 0) {
        nkb_source_warn(found.source,
                        "was not imported exactly. Only 'base' can be a range, so the middle of the range is used: %s.",
                        nkb_number(found.middle).text);
    }
    return found;
}

static const char *const base_paths[] = {"base.horizontal", "base.vertical"};

static void convert_base(nkb_settings *settings, source_node *profile, source_node *layer) {
    for (int axis = 0; axis < 2; axis++) {
        range base = required(profile, layer, base_paths[axis]);
        nkb_convert(settings, axis ? NKB_VERTICAL : NKB_HORIZONTAL, base.source, base.middle);
        if (base.spread > 0) {
            nkb_convert(settings, axis ? NKB_VERTICAL_SPREAD : NKB_HORIZONTAL_SPREAD, base.source, base.spread);
        }
        if (base.spread > base.middle && base.middle >= 0) {
            nkb_source_warn(base.source, "was not imported exactly. A random value below 0 becomes 0.");
        }
    }
}

static void convert_projectiles(nkb_settings *settings, source_node *profile, bool has_player_layer) {
    static const char *const layers[] = {"arrow", "snowball", "egg", "ender_pearl", "fishing_hook"};
    for (unsigned kind = 0; kind < sizeof layers / sizeof *layers; kind++) {
        for (int axis = 0; axis < 2; axis++) {
            source_node *node = nkb_source_find(nkb_source_child(profile, layers[kind]), base_paths[axis]);
            node = node || !has_player_layer ? node : nkb_source_find(profile, base_paths[axis]);
            if (!node) {
                continue;
            }
            range own = range_of(node);
            nkb_push_keys keys = nkb_push_keys_of(NKB_ARROW + kind, false);
            nkb_convert(settings, axis ? keys.vertical : keys.horizontal, node, own.middle);
            if (own.spread != fmax(settings->values[axis ? NKB_VERTICAL_SPREAD : NKB_HORIZONTAL_SPREAD], 0)) {
                nkb_source_warn(node,
                                "was not imported exactly. In NativeKB, projectiles are as random as melee hits.");
            }
        }
    }
    settings->values[NKB_PROJECTILES] = NKB_BY_PROFILE;
    settings->values[NKB_PROJECTILE_DIRECTION] = NKB_FROM_IMPACT;
    settings->values[NKB_PUNCH_HORIZONTAL] = settings->values[NKB_PUNCH_VERTICAL] = 0;
}

static void import_profile(source_import *import, source_node *profile) {
    static const source_key keys[] = {{"sprint-bonus.horizontal", NKB_SPRINT_HORIZONTAL},
                                      {"sprint-bonus.vertical", NKB_SPRINT_VERTICAL},
                                      {"knockback-enchantment-bonus.horizontal", NKB_ENCHANTMENT_HORIZONTAL},
                                      {"knockback-enchantment-bonus.vertical", NKB_ENCHANTMENT_VERTICAL},
                                      {"limit.vertical", NKB_VERTICAL_LIMIT},
                                      {NULL}};
    nkb_settings settings = nkb_plugin_settings();
    source_node *layer = nkb_source_child(profile, "player");
    nkb_source_warn(layer,
                    "was not imported exactly. In NativeKB, mobs use these values too, and projectiles use all of "
                    "them except 'base'.");
    convert_base(&settings, profile, layer);
    for (const source_key *key = keys; key->path; key++) {
        range found = constant(profile, layer, key->path);
        nkb_convert(&settings, key->key, found.source, found.middle);
    }
    settings.values[NKB_HORIZONTAL_EXTRA] = settings.values[NKB_VERTICAL_EXTRA] = 0;
    range horizontal = constant(profile, layer, "pre-multiplier.horizontal");
    range vertical = constant(profile, layer, "pre-multiplier.vertical");
    double horizontal_friction = nkb_friction_of_multiplier(horizontal.source, horizontal.middle);
    nkb_convert_friction(&settings, horizontal_friction, nkb_friction_of_multiplier(vertical.source, vertical.middle));
    convert_projectiles(&settings, profile, layer != NULL);
    nkb_source_warn_of_unread(
        profile,
        "Only 'player', and the 'base' of arrows, snowballs, eggs, pearls and hooks, can have their own values");
    (void)nkb_result_add_profile(&import->result, profile, profile->key, &settings);
}

static void choose_default(source_import *import, source_file *file) {
    source_result *result = &import->result;
    const source_node *named = nkb_source_child(nkb_source_sibling(import, "config.yml"), "default-profile");
    if (named && named->text) {
        bool is_none = nkb_is_same_name(named->text, "none");
        if (!is_none && !nkb_result_has_profile(result, named->text)) {
            nkb_source_warn(named, "names a profile that does not exist, so hits use the server's own knockback.");
        }
        result->default_profile = is_none ? NULL : named->text;
        return;
    }
    bool guesses = import->may_guess_default && nkb_result_has_profile(result, "default");
    result->default_profile = guesses ? "default" : NULL;
    nkb_warning(&file->problems, file->root->location,
                "The name of the default profile is in config.yml. To read it, import the whole folder. %s",
                guesses ? "For now, 'default' is the default profile." : "For now, there is no default profile.");
}

static void import_file(source_import *import, source_file *file) {
    for (source_node *profile = file->root->first; profile; profile = profile->next) {
        import_profile(import, profile);
    }
    choose_default(import, file);
}

const source_format nkb_pandaknockback = {"pandaknockback", "PandaKnockback", "profiles.yml", true,
                                          recognise,        import_file};
