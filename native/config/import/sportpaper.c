#include "convert.h"
#include "source_format.h"

/* Its shipped file has no knockback section, but no other server keeps Spigot's and Paper's settings in one file. */
static format_match recognise(const source_file *file) {
    source_node *paper = nkb_source_child(file->root, "paper");
    bool has_others = nkb_source_child(file->root, "spigot") || nkb_source_child(file->root, "bukkit");
    return nkb_source_child(paper, "knockback") || (nkb_source_is_section(paper) && has_others) ? FORMAT_BY_KEYS
                                                                                                : FORMAT_NO_MATCH;
}

static void import_file(source_import *import, source_file *file) {
    static const source_key keys[] = {
        {"horizontal", NKB_HORIZONTAL},         {"vertical", NKB_VERTICAL},
        {"vertical-limit", NKB_VERTICAL_LIMIT}, {"extra-horizontal", NKB_HORIZONTAL_EXTRA},
        {"extra-vertical", NKB_VERTICAL_EXTRA}, {NULL}};
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    source_node *section = nkb_source_find(file->root, "paper.knockback");
    nkb_convert_numbers(&settings, section, keys);
    nkb_convert_divisor(&settings, nkb_source_child(section, "friction"));
    nkb_source_warn_of_unread(section, "SportPaper does not read this key");
    source_node *explosions = nkb_source_find(file->root, "paper.world-settings.disable-explosion-knockback");
    if (nkb_source_switch(explosions, false)) {
        nkb_source_warn(explosions, "was not imported. Explosions use the server's own knockback.");
    }
    import->result.default_profile = import->format->id;
    (void)nkb_result_add_profile(&import->result, file->root, import->format->id, &settings);
}

const source_format nkb_sportpaper = {"sportpaper", "SportPaper", "sportpaper.yml", false, recognise, import_file};
