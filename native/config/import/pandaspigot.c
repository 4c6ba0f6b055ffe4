#include <string.h>

#include "carry.h"
#include "peer.h"

static peer_node *first_world(const peer_file *file) {
    peer_node *worlds = nkb_peer_child(file->root, "worlds");
    return nkb_peer_is_section(worlds) ? worlds->first : NULL;
}

static peer_match recognise(const peer_file *file) {
    for (peer_node *world = first_world(file); world; world = world->next) {
        if (nkb_peer_is_section(nkb_peer_child(world, "knockback"))) {
            return PEER_BY_KEYS;
        }
    }
    return first_world(file) && strstr(file->header, nkb_pandaspigot.title) ? PEER_BY_HEADER : PEER_NOT_ITS;
}

/* A world that is listed does not inherit from `default`. */
static nkb_settings settings_of(peer_node *world) {
    static const peer_key keys[] = {{"horizontal", NKB_HORIZONTAL},        {"vertical", NKB_VERTICAL},
                                    {"verticalLimit", NKB_VERTICAL_LIMIT}, {"extraHorizontal", NKB_HORIZONTAL_EXTRA},
                                    {"extraVertical", NKB_VERTICAL_EXTRA}, {NULL}};
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    peer_node *section = nkb_peer_child(world, "knockback");
    nkb_carry_numbers(&settings, section, keys);
    nkb_carry_divisor(&settings, nkb_peer_child(section, "friction"));
    nkb_peer_warn_of_unread(section, "PandaSpigot does not read this key");
    return settings;
}

static void import_file(peer_import *import, peer_file *file) {
    peer_result *result = &import->result;
    peer_node *usual = nkb_peer_find(file->root, "worlds.default");
    nkb_settings settings = settings_of(usual);
    result->default_profile = import->peer->id;
    (void)nkb_result_add_profile(result, file->root, result->default_profile, &settings);
    for (peer_node *world = first_world(file); world; world = world->next) {
        if (strcmp(world->key, "default") != 0) {
            const char *name = nkb_result_join(result, "pandaspigot-", world->key);
            settings = settings_of(world);
            if (nkb_result_add_profile(result, world, name, &settings)) {
                nkb_result_bind(result, world, world->key, name);
            }
        }
    }
}

const peer nkb_pandaspigot = {"pandaspigot", "PandaSpigot", "pandaspigot.yml", false, recognise, import_file};
