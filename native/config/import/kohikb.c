#include <string.h>

#include "convert.h"
#include "source_format.h"

static const source_key keys[] = {
    {"knockbackHorizontal", NKB_HORIZONTAL},        {"knockbackVertical", NKB_VERTICAL},
    {"knockbackVerticalLimit", NKB_VERTICAL_LIMIT}, {"knockbackExtraHorizontal", NKB_HORIZONTAL_EXTRA},
    {"knockbackExtraVertical", NKB_VERTICAL_EXTRA}, {NULL}};

#define RESISTANCE "enable-knockback-resistance"

/* Lists of values use its keys too. Those have a friction, several values for one key, or Java's endings. */
static format_match recognise(const source_file *file) {
    size_t own = 0;
    bool is_yaml = true;
    for (const source_key *key = keys; key->path; key++) {
        const source_node *node = nkb_source_child(file->root, key->path);
        own += node != NULL;
        is_yaml &= !node || !node->text || !strpbrk(node->text, "; ");
    }
    size_t all = 0;
    for (const source_node *node = nkb_source_first(file->root); node; node = node->next) {
        all++;
    }
    bool is_certain = nkb_source_child(file->root, RESISTANCE) || (own == all && is_yaml);
    return own == 0 ? FORMAT_NO_MATCH : is_certain ? FORMAT_BY_KEYS : FORMAT_IF_NAMED;
}

static void import_file(source_import *import, source_file *file) {
    nkb_settings settings = nkb_plugin_settings();
    nkb_convert_numbers(&settings, file->root, keys);
    if (nkb_source_switch(nkb_source_child(file->root, RESISTANCE), false)) {
        settings.values[NKB_RESISTANCE] = NKB_RESIST_HORIZONTALLY;
    }
    settings.values[NKB_MOB_ATTACKERS] = NKB_BY_SERVER;
    nkb_source_warn_of_unread(file->root, "KohiKB does not read this key");
    import->result.default_profile = import->format->id;
    (void)nkb_result_add_profile(&import->result, file->root, import->format->id, &settings);
}

const source_format nkb_kohikb = {"kohikb", "KohiKB", "config.yml", true, recognise, import_file};
