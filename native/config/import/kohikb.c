#include "carry.h"
#include "peer.h"

static const peer_key keys[] = {
    {"knockbackHorizontal", NKB_HORIZONTAL},        {"knockbackVertical", NKB_VERTICAL},
    {"knockbackVerticalLimit", NKB_VERTICAL_LIMIT}, {"knockbackExtraHorizontal", NKB_HORIZONTAL_EXTRA},
    {"knockbackExtraVertical", NKB_VERTICAL_EXTRA}, {NULL}};

static peer_match recognise(const peer_file *file) {
    for (const peer_key *key = keys; key->path; key++) {
        if (nkb_peer_child(file->root, key->path)) {
            return PEER_BY_KEYS;
        }
    }
    return PEER_NOT_ITS;
}

static void import_file(peer_import *import, peer_file *file) {
    nkb_settings settings = nkb_plugin_settings();
    nkb_carry_numbers(&settings, file->root, keys);
    if (nkb_peer_switch(nkb_peer_child(file->root, "enable-knockback-resistance"), false)) {
        settings.values[NKB_RESISTANCE] = NKB_RESIST_HORIZONTALLY;
    }
    settings.values[NKB_MOB_ATTACKERS] = NKB_BY_SERVER;
    nkb_peer_warn_of_unread(file->root, "KohiKB does not read this key");
    import->result.default_profile = import->peer->id;
    (void)nkb_result_add_profile(&import->result, file->root, import->peer->id, &settings);
}

const peer nkb_kohikb = {"kohikb", "KohiKB", "config.yml", true, recognise, import_file};
