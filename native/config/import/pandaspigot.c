#include <string.h>

#include "convert.h"
#include "source_format.h"

#define PROFILES "knockbackProfiles"
#define CHOICE "defaultKnockbackProfile"

static source_node *first_world(const source_file *file) {
    source_node *worlds = nkb_source_child(file->root, "worlds");
    return nkb_source_is_section(worlds) ? worlds->first : NULL;
}

static format_match recognise(const source_file *file) {
    for (source_node *world = first_world(file); world; world = world->next) {
        if (nkb_source_is_section(nkb_source_child(world, "knockback")) || nkb_source_child(world, PROFILES)) {
            return FORMAT_BY_KEYS;
        }
    }
    return first_world(file) && strstr(file->header, nkb_pandaspigot.title) ? FORMAT_BY_HEADER : FORMAT_NO_MATCH;
}

/* A fork of PandaSpigot adds named profiles, ranges, and worlds that inherit from `default`. */
static bool is_fork(const source_file *file) {
    bool has_profiles = false;
    for (source_node *world = first_world(file); world; world = world->next) {
        has_profiles |= nkb_source_child(world, PROFILES) || nkb_source_child(world, CHOICE);
    }
    return has_profiles;
}

static void convert_range(nkb_settings *settings, int axis, source_node *section) {
    static const char *const ends[2][2] = {{"horizontalMin", "horizontalMax"}, {"verticalMin", "verticalMax"}};
    source_node *low = nkb_source_child(section, ends[axis][0]);
    source_node *high = nkb_source_child(section, ends[axis][1]);
    if (low && high) {
        double from = nkb_source_number(low, 0);
        double to = nkb_source_number(high, 0);
        nkb_convert(settings, axis ? NKB_VERTICAL : NKB_HORIZONTAL, low, nkb_trim_digits(from / 2 + to / 2));
        nkb_convert(settings, axis ? NKB_VERTICAL_SPREAD : NKB_HORIZONTAL_SPREAD, high,
                    nkb_trim_digits(fabs(to / 2 - from / 2)));
    } else {
        nkb_source_warn(low ? low : high, "was not imported. A range needs both a minimum and a maximum.");
    }
}

static void convert_fork_keys(nkb_settings *settings, source_node *section) {
    static const char *const frictions[] = {"frictionHorizontal", "frictionVertical"};
    for (int axis = 0; axis < 2; axis++) {
        source_node *friction = nkb_source_child(section, frictions[axis]);
        if (friction) {
            settings->values[axis ? NKB_FRICTION_VERTICAL : NKB_FRICTION_HORIZONTAL] =
                nkb_friction_of_divisor(friction, nkb_source_number(friction, 2));
        }
        convert_range(settings, axis, section);
    }
    bool stops =
        nkb_source_switch(nkb_source_child(section, "stopSprint"), settings->values[NKB_SPRINT_RULE] == NKB_W_TAP);
    settings->values[NKB_SPRINT_RULE] = stops ? NKB_W_TAP : NKB_EVERY_HIT;
    source_node *enabled = nkb_source_child(section, "enabled");
    if (!nkb_source_switch(enabled, true)) {
        nkb_source_warn(enabled, "is ignored. The values in this section were still imported.");
    }
}

typedef struct reading {
    source_result *result;
    bool is_fork;
    source_node *usual;        /* the world `default` */
    const source_node *choice; /* of that world */
} reading;

static nkb_settings settings_of(const reading *in, source_node *section, nkb_settings settings) {
    static const source_key keys[] = {{"horizontal", NKB_HORIZONTAL},        {"vertical", NKB_VERTICAL},
                                      {"verticalLimit", NKB_VERTICAL_LIMIT}, {"extraHorizontal", NKB_HORIZONTAL_EXTRA},
                                      {"extraVertical", NKB_VERTICAL_EXTRA}, {NULL}};
    nkb_convert_numbers(&settings, section, keys);
    nkb_convert_divisor(&settings, nkb_source_child(section, "friction"));
    if (in->is_fork) {
        convert_fork_keys(&settings, section);
    }
    nkb_source_warn_of_unread(section, in->is_fork ? "NativeKB has no key that does the same"
                                                   : "PandaSpigot does not read this key");
    return settings;
}

/* Returns the profile that the world chooses, or NULL for its `knockback` section. */
static const char *import_named_profiles(const reading *in, source_node *world) {
    const char *prefix = world == in->usual ? "" : nkb_pool_print(in->result->pool, "%s-", world->key);
    source_node *profiles = nkb_source_child(world, PROFILES);
    for (source_node *profile = nkb_source_first(profiles); profile; profile = profile->next) {
        nkb_settings settings = settings_of(in, profile, nkb_settings_default(NKB_VANILLA));
        (void)nkb_result_add_profile(in->result, profile,
                                     nkb_pool_print(in->result->pool, "%s%s", prefix, profile->key), &settings);
    }
    const source_node *choice = nkb_source_child(world, CHOICE);
    choice = choice ? choice : in->choice;
    if (!choice || !choice->text || strcmp(choice->text, "default") == 0) {
        return NULL;
    }
    const char *name =
        nkb_pool_print(in->result->pool, "%s%s", nkb_source_child(profiles, choice->text) ? prefix : "", choice->text);
    if (!nkb_result_has_profile(in->result, name)) {
        nkb_source_warn(choice, "names a profile that does not exist, so the 'knockback' section is used.");
        return NULL;
    }
    return name;
}

/* In PandaSpigot itself, a world that is listed does not inherit from `default`. */
static void import_file(source_import *import, source_file *file) {
    source_result *result = &import->result;
    reading in = {result, is_fork(file), nkb_source_find(file->root, "worlds.default")};
    in.choice = nkb_source_child(in.usual, CHOICE);
    const nkb_settings vanilla = nkb_settings_default(NKB_VANILLA);
    const nkb_settings usual = settings_of(&in, nkb_source_child(in.usual, "knockback"), vanilla);
    (void)nkb_result_add_profile(result, file->root, import->format->id, &usual);
    const char *chosen = import_named_profiles(&in, in.usual);
    result->default_profile = chosen ? chosen : import->format->id;
    for (source_node *world = first_world(file); world; world = world->next) {
        if (strcmp(world->key, "default") != 0) {
            const char *name = nkb_pool_print(result->pool, "pandaspigot-%s", world->key);
            nkb_settings settings =
                settings_of(&in, nkb_source_child(world, "knockback"), in.is_fork ? usual : vanilla);
            chosen = import_named_profiles(&in, world);
            if (chosen || nkb_result_add_profile(result, world, name, &settings)) {
                nkb_result_bind(result, world, world->key, chosen ? chosen : name);
            }
        }
    }
}

const source_format nkb_pandaspigot = {"pandaspigot", "PandaSpigot", "pandaspigot.yml", false, recognise, import_file};
