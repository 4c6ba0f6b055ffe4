/* WindSpigot, and NachoSpigot, from which it has its layout. The first divides by friction, the second multiplies. */
#include <math.h>
#include <string.h>

#include "convert.h"
#include "names.h"
#include "quote.h"
#include "source_format.h"

/* What each fork uses when its file lacks a profile of that name, as far as it differs from the defaults. */
static const char wind_built_ins[] =
    "vanilla: {}\n"
    "hypixel: {vertical: 0.36, vertical-max: 0.43075}\n"
    "kohi: {horizontal: 0.35, vertical: 0.35, extra-horizontal: 0.425, extra-vertical: 0.085,\n"
    "  wtap-extra-horizontal: 0.425, wtap-extra-vertical: 0.085, projectiles: {\n"
    "  rod: &all {horizontal: 0.35, vertical: 0.35}, arrow: *all, pearl: *all, snowball: *all, egg: *all}}\n"
    "windpvp: {friction-horizontal: 1.85, horizontal: 0.1, vertical: 0.3, extra-horizontal: 0.75,\n"
    "  wtap-extra-horizontal: 0.76, add-horizontal: 0.04, projectiles: {rod: &far {horizontal: 0.7, vertical: 0.5},\n"
    "  egg: *far, arrow: {horizontal: 0.5}, snowball: {horizontal: 0.5}}}\n";
static const char nacho_built_ins[] = "default: {extra-vertical: 0.1}\n";

static source_node *first_profile(const source_file *file) {
    source_node *profiles = nkb_source_find(file->root, "knockback.profiles");
    return nkb_source_is_section(profiles) ? profiles->first : NULL;
}

static format_match match_by_header(const source_file *file, const char *title, const char *other) {
    if (!nkb_source_find(file->root, "knockback.profiles") && !nkb_source_find(file->root, "knockback.current")) {
        return FORMAT_NO_MATCH;
    }
    if (strstr(file->header, title) && !strstr(file->header, other)) {
        return FORMAT_BY_HEADER;
    }
    /* Other tools have the same layout, with one friction for both directions. */
    source_node *first = first_profile(file);
    return nkb_source_child(first, "friction") && !nkb_source_child(first, "friction-horizontal") ? FORMAT_IF_NAMED
                                                                                                  : FORMAT_POSSIBLE;
}

static format_match is_wind(const source_file *file) {
    for (const source_node *profile = first_profile(file); profile; profile = profile->next) {
        for (const source_node *entry = profile->first; entry; entry = entry->next) {
            if (nkb_pattern_matches("wtap-extra-*", entry->key) || nkb_pattern_matches("add-*", entry->key)) {
                return FORMAT_BY_KEYS;
            }
        }
    }
    return match_by_header(file, nkb_windspigot.title, nkb_nachospigot.title);
}

static format_match is_nacho(const source_file *file) {
    return match_by_header(file, nkb_nachospigot.title, nkb_windspigot.title);
}

static double friction_in(source_node *profile, const char *key, bool divides) {
    source_node *node = nkb_source_child(profile, key);
    return divides ? nkb_friction_of_divisor(node, nkb_source_number(node, 2))
                   : nkb_friction_of_multiplier(node, nkb_source_number(node, 0.5));
}

static void convert_vertical(nkb_settings *settings, nkb_key key, source_node *section, double added) {
    source_node *node = nkb_source_child(section, "vertical");
    double lift = nkb_source_number(node, 0.4);
    nkb_convert(settings, key, node ? node : section, added == 0 ? lift : nkb_trim_digits(lift + added));
}

/* One pair stands for all five where they agree. */
static void convert_projectiles(nkb_settings *settings, source_node *profile, double added_vertical) {
    double *values = settings->values;
    source_node *section = nkb_source_child(profile, "projectiles");
    bool is_uniform = true;
    for (nkb_attack kind = NKB_ARROW; kind <= NKB_ROD; kind++) {
        nkb_push_keys keys = nkb_push_keys_of(kind, false);
        source_node *own = nkb_source_child(section, nkb_attack_name(kind));
        nkb_convert_number(settings, keys.horizontal, own, "horizontal", 0.4);
        convert_vertical(settings, keys.vertical, own, added_vertical);
        is_uniform &= values[keys.horizontal] == values[NKB_ARROW_HORIZONTAL] &&
                      values[keys.vertical] == values[NKB_ARROW_VERTICAL];
    }
    if (is_uniform) {
        values[NKB_PROJECTILE_HORIZONTAL] = values[NKB_ARROW_HORIZONTAL];
        values[NKB_PROJECTILE_VERTICAL] = values[NKB_ARROW_VERTICAL];
        for (nkb_attack kind = NKB_ARROW; kind <= NKB_ROD; kind++) {
            nkb_push_keys keys = nkb_push_keys_of(kind, false);
            values[keys.horizontal] = values[keys.vertical] = NAN;
        }
    }
}

/* Returns what it adds to every lift. */
static double convert_windspigot_keys(nkb_settings *settings, source_node *profile) {
    double *values = settings->values;
    nkb_convert_number(settings, NKB_SPRINT_HORIZONTAL, profile, "wtap-extra-horizontal", 0.5);
    nkb_convert_number(settings, NKB_SPRINT_VERTICAL, profile, "wtap-extra-vertical", 0.1);
    for (int axis = 0; axis < 2; axis++) {
        if (values[axis ? NKB_SPRINT_VERTICAL : NKB_SPRINT_HORIZONTAL] ==
            values[axis ? NKB_VERTICAL_EXTRA : NKB_HORIZONTAL_EXTRA]) {
            values[axis ? NKB_SPRINT_VERTICAL : NKB_SPRINT_HORIZONTAL] = NAN;
        }
    }
    source_node *added = nkb_source_child(profile, "add-horizontal");
    if (nkb_source_number(added, 0) != 0) {
        nkb_source_warn(added, "was not imported. Its push depends on the compass direction, and can be huge near west "
                               "and north. For about the same feel, add its value to 'horizontal'.");
    }
    return nkb_source_number(nkb_source_child(profile, "add-vertical"), 0);
}

static void import_profile(source_import *import, source_node *profile, const nkb_settings *base) {
    static const source_key keys[] = {
        {"horizontal", NKB_HORIZONTAL},         {"vertical-max", NKB_VERTICAL_LIMIT},
        {"vertical-min", NKB_VERTICAL_MIN},     {"extra-horizontal", NKB_HORIZONTAL_EXTRA},
        {"extra-vertical", NKB_VERTICAL_EXTRA}, {NULL}};
    bool is_windspigot = import->format == &nkb_windspigot;
    nkb_settings settings = *base;
    nkb_convert_numbers(&settings, profile, keys);
    double horizontal_friction = friction_in(profile, "friction-horizontal", is_windspigot);
    nkb_convert_friction(&settings, horizontal_friction, friction_in(profile, "friction-vertical", is_windspigot));
    double added_vertical = is_windspigot ? convert_windspigot_keys(&settings, profile) : 0;
    convert_vertical(&settings, NKB_VERTICAL, profile, added_vertical);
    convert_projectiles(&settings, profile, added_vertical);
    settings.values[NKB_SPRINT_RULE] =
        nkb_source_switch(nkb_source_child(profile, "stop-sprint"), true) ? NKB_W_TAP : NKB_EVERY_HIT;
    if (settings.values[NKB_VERTICAL_EXTRA] < 0 || settings.values[NKB_SPRINT_VERTICAL] < 0) {
        nkb_source_warn(nkb_source_child(profile, "vertical-min"),
                        "was not imported exactly. In NativeKB, it also applies after a negative extra lift.");
    }
    nkb_source_warn_of_unread(profile,
                              nkb_pool_print(import->result.pool, "%s does not read this key", import->format->title));
    (void)nkb_result_add_profile(&import->result, profile, profile->key, &settings);
}

/* False if the fork has none of that name. */
static bool import_built_in(source_import *import, source_file *file, const char *name, const nkb_settings *base) {
    const char *text = import->format == &nkb_windspigot ? wind_built_ins : nacho_built_ins;
    source_file built_ins = {.problems.pool = import->result.pool};
    const nkb_entry *document = nkb_document_read(text, strlen(text), &built_ins.problems);
    if (document) {
        nkb_source_open(&built_ins, document, text, strlen(text));
    }
    for (source_node *profile = nkb_source_first(built_ins.root); profile; profile = profile->next) {
        if (nkb_is_same_name(profile->key, name)) {
            import_profile(import, profile, base);
            if (built_ins.problems.stored > 0) {
                nkb_warning(&file->problems, file->root->location,
                            "The built-in profile %s has an 'add-horizontal', which was not imported.",
                            nkb_quote(name).text);
            }
            return true;
        }
    }
    return false;
}

static void import_file(source_import *import, source_file *file) {
    bool is_windspigot = import->format == &nkb_windspigot;
    nkb_settings base = nkb_settings_default(NKB_VANILLA);
    base.values[NKB_VERTICAL_MIN] = -1;
    base.values[NKB_VERTICAL_EXTRA] = is_windspigot ? 0.1 : 0.05;
    source_node *delay =
        is_windspigot ? nkb_source_find(nkb_source_sibling(import, "windspigot.yml"), "settings.hit-delay") : NULL;
    if (nkb_source_number(delay, 20) != 20) {
        nkb_source_warn(delay, "was not imported, because WindSpigot still applies it. In a profile, it would override "
                               "the hit delay of every combo kit. On another server, set 'hit-delay'.");
    }
    for (source_node *profile = first_profile(file); profile; profile = profile->next) {
        import_profile(import, profile, &base);
    }

    const char *fallback = is_windspigot ? "kohi" : "default";
    const source_node *current = nkb_source_find(file->root, "knockback.current");
    const char *name = current && current->text ? current->text : fallback;
    if (!current || !current->text) {
        nkb_source_warn(current ? current : nkb_source_child(file->root, "knockback"),
                        "does not name a current profile, so %s uses '%s'.", import->format->title, fallback);
    }
    if (!nkb_result_has_profile(&import->result, name) && !import_built_in(import, file, name, &base)) {
        nkb_source_warn(current, "names a profile that does not exist, so %s uses '%s'.", import->format->title,
                        fallback);
        name = fallback;
    }
    if (!nkb_result_has_profile(&import->result, name)) {
        (void)import_built_in(import, file, name, &base);
    }
    import->result.default_profile = name;
}

const source_format nkb_windspigot = {"windspigot", "WindSpigot", "knockback.yml", false, is_wind, import_file};
const source_format nkb_nachospigot = {"nachospigot", "NachoSpigot", "knockback.yml", false, is_nacho, import_file};
