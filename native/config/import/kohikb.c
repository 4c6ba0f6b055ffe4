#include <string.h>

#include "carry.h"
#include "peer.h"

static const peer_key keys[] = {
    {"knockbackHorizontal", NKB_HORIZONTAL},        {"knockbackVertical", NKB_VERTICAL},
    {"knockbackVerticalLimit", NKB_VERTICAL_LIMIT}, {"knockbackExtraHorizontal", NKB_HORIZONTAL_EXTRA},
    {"knockbackExtraVertical", NKB_VERTICAL_EXTRA}, {NULL}};

#define RESISTANCE "enable-knockback-resistance"

/* Lists of values use its keys too. Those have a friction, several values for one key, or Java's endings. */
static peer_match recognise(const peer_file *file) {
    size_t own = 0;
    bool is_yaml = true;
    for (const peer_key *key = keys; key->path; key++) {
        const peer_node *node = nkb_peer_child(file->root, key->path);
        own += node != NULL;
        is_yaml &= !node || !node->text || !strpbrk(node->text, "; ");
    }
    size_t all = 0;
    for (const peer_node *node = nkb_peer_first(file->root); node; node = node->next) {
        all++;
    }
    bool is_its = nkb_peer_child(file->root, RESISTANCE) || (own == all && is_yaml);
    return own == 0 ? PEER_NOT_ITS : is_its ? PEER_BY_KEYS : PEER_IF_NAMED;
}

static void import_file(peer_import *import, peer_file *file) {
    nkb_settings settings = nkb_plugin_settings();
    nkb_carry_numbers(&settings, file->root, keys);
    if (nkb_peer_switch(nkb_peer_child(file->root, RESISTANCE), false)) {
        settings.values[NKB_RESISTANCE] = NKB_RESIST_HORIZONTALLY;
    }
    settings.values[NKB_MOB_ATTACKERS] = NKB_BY_SERVER;
    nkb_peer_warn_of_unread(file->root, "KohiKB does not read this key");
    import->result.default_profile = import->peer->id;
    (void)nkb_result_add_profile(&import->result, file->root, import->peer->id, &settings);
}

const peer nkb_kohikb = {"kohikb", "KohiKB", "config.yml", true, recognise, import_file};
