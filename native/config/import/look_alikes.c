/* Tools whose files look like those that can be imported. Their formulas are not known, so they are only named. */
#include <string.h>

#include "source_format.h"

/* It has our root key, so one matching key in one profile must not be enough. */
static format_match is_titanium(const source_file *file) {
    source_node *first = nkb_source_first(nkb_source_child(file->root, "profiles"));
    bool has_titanium_keys = first != NULL;
    for (source_node *profile = first; profile; profile = profile->next) {
        has_titanium_keys &=
            nkb_source_child(profile, "stop-sprint") && nkb_source_is_section(nkb_source_child(profile, "projectiles"));
    }
    return has_titanium_keys || (first && strstr(file->header, "file for Titanium")) ? FORMAT_BY_KEYS : FORMAT_NO_MATCH;
}

static format_match is_yspigot(const source_file *file) {
    source_node *first = nkb_source_first(nkb_source_child(file->root, "knockbacks"));
    return nkb_source_child(first, "frictions") || (first && strstr(file->header, "ySpigot")) ? FORMAT_BY_KEYS
                                                                                              : FORMAT_NO_MATCH;
}

static format_match is_mental(const source_file *file) {
    bool selects =
        nkb_source_find(file->root, "knockback.profile") || nkb_source_find(file->root, "knockback.per-world");
    bool has_values = nkb_source_find(file->root, "knockback.profiles") || nkb_list.recognise(file) != FORMAT_NO_MATCH;
    return selects && !has_values ? FORMAT_BY_KEYS : FORMAT_NO_MATCH;
}

static format_match is_knockbackmaster(const source_file *file) {
    return nkb_source_find(file->root, "knockback.normal") && nkb_source_find(file->root, "knockback.sprinting")
               ? FORMAT_BY_KEYS
               : FORMAT_NO_MATCH;
}

const source_format nkb_titanium = {.title = "Titanium", .recognise = is_titanium};
const source_format nkb_yspigot = {.title = "ySpigot", .recognise = is_yspigot};
const source_format nkb_mental = {.title = "Mental", .recognise = is_mental};
const source_format nkb_knockbackmaster = {.title = "KnockbackMaster", .recognise = is_knockbackmaster};
