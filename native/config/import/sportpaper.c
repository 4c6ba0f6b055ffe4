#include "carry.h"
#include "peer.h"

/* Its shipped file has no knockback section, but no other server keeps Spigot's and Paper's settings in one file. */
static peer_match recognise(const peer_file *file) {
    peer_node *paper = nkb_peer_child(file->root, "paper");
    bool has_others = nkb_peer_child(file->root, "spigot") || nkb_peer_child(file->root, "bukkit");
    return nkb_peer_child(paper, "knockback") || (nkb_peer_is_section(paper) && has_others) ? PEER_BY_KEYS
                                                                                            : PEER_NOT_ITS;
}

static void import_file(peer_import *import, peer_file *file) {
    static const peer_key keys[] = {{"horizontal", NKB_HORIZONTAL},         {"vertical", NKB_VERTICAL},
                                    {"vertical-limit", NKB_VERTICAL_LIMIT}, {"extra-horizontal", NKB_HORIZONTAL_EXTRA},
                                    {"extra-vertical", NKB_VERTICAL_EXTRA}, {NULL}};
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    peer_node *section = nkb_peer_find(file->root, "paper.knockback");
    nkb_carry_numbers(&settings, section, keys);
    nkb_carry_divisor(&settings, nkb_peer_child(section, "friction"));
    nkb_peer_warn_of_unread(section, "SportPaper does not read this key");
    peer_node *explosions = nkb_peer_find(file->root, "paper.world-settings.disable-explosion-knockback");
    if (nkb_peer_switch(explosions, false)) {
        nkb_peer_warn(explosions, "is not carried over: explosions are left to the server");
    }
    import->result.default_profile = import->peer->id;
    (void)nkb_result_add_profile(&import->result, file->root, import->peer->id, &settings);
}

const peer nkb_sportpaper = {"sportpaper", "SportPaper", "sportpaper.yml", false, recognise, import_file};
