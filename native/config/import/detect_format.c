#include "detect_format.h"

#include <string.h>

#include "nkb/import.h"

/* Tools whose files look like those that can be imported. Their formulas are not known, so they are only named. */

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

static const source_format titanium = {.title = "Titanium", .recognise = is_titanium};
static const source_format yspigot = {.title = "ySpigot", .recognise = is_yspigot};
static const source_format mental = {.title = "Mental", .recognise = is_mental};
static const source_format knockbackmaster = {.title = "KnockbackMaster", .recognise = is_knockbackmaster};

const source_format *const nkb_source_formats[] = {
    &nkb_windspigot,
    &nkb_nachospigot,
    &nkb_pandaspigot,
    &nkb_sportpaper,
    &nkb_oldcombatmechanics,
    &nkb_pandaknockback,
    &nkb_kohikb,
    &nkb_knockbackmanager,
    &nkb_list,
    &titanium,
    &yspigot,
    &mental,
    &knockbackmaster,
    NULL,
};

const char *nkb_peer_id(size_t index) {
    return index < sizeof nkb_source_formats / sizeof(const source_format *) - 1 && nkb_source_formats[index]->import
               ? nkb_source_formats[index]->id
               : NULL;
}

static bool has_our_sections(const source_file *file) {
    return nkb_source_is_section(nkb_source_child(file->root, "profiles"))
               ? titanium.recognise(file) == FORMAT_NO_MATCH
               : nkb_source_child(file->root, "arenas") != NULL;
}

/* Other plugins have `profiles` too, and some even `default-profile`. */
bool nkb_is_our_own(const source_file *file, const void *bytes, size_t size) {
    for (source_node *profile = nkb_source_first(nkb_source_child(file->root, "profiles")); profile;
         profile = profile->next) {
        if (nkb_source_child(profile, "algorithm") || nkb_source_child(profile, "extends")) {
            return true;
        }
    }
    bool is_only_profiles = has_our_sections(file) && !file->root->first->next;
    if (!has_our_sections(file) || (is_only_profiles && nkb_list.recognise(file) != FORMAT_NO_MATCH)) {
        return false;
    }
    nkb_config *config = NULL;
    nkb_buffer unused = {0};
    nkb_status status = nkb_config_load("", bytes, size, &config, &unused);
    file->problems.pool->failed |= status == NKB_NO_MEMORY;
    nkb_config_free(config);
    nkb_buffer_free(&unused);
    return status == NKB_OK;
}

format_set nkb_detect_formats(const source_file *file) {
    format_set likeliest = 0;
    format_match best = FORMAT_POSSIBLE;
    for (size_t i = 0; file->root && nkb_source_formats[i]; i++) {
        format_match match = nkb_source_formats[i]->recognise(file);
        likeliest = (match > best ? 0 : likeliest) | (format_set)(match >= best) << i;
        best = match > best ? match : best;
    }
    return likeliest;
}

void nkb_add_format_names(nkb_buffer *out, format_set formats) {
    for (size_t i = 0; nkb_source_formats[i]; i++) {
        if (formats >> i & 1) {
            nkb_buffer_print(out, "%s's%s", nkb_source_formats[i]->title, formats >> (i + 1) ? " or " : "");
        }
    }
}

void nkb_explain_if_foreign(const nkb_entry *document, const void *bytes, size_t size, nkb_problems *problems) {
    source_file file = {.path = "", .name = "", .problems.pool = problems->pool};
    nkb_source_open(&file, document, bytes, size);
    bool is_ours = has_our_sections(&file) || nkb_source_child(file.root, "default-profile");
    format_set formats = is_ours ? 0 : nkb_detect_formats(&file);
    if (formats == 0) {
        return;
    }
    nkb_buffer tools = {0};
    nkb_add_format_names(&tools, formats);
    *problems = (nkb_problems){.pool = problems->pool};
    nkb_error(problems, (nkb_location){1, 1}, "This is %s file, not NativeKB's. %s",
              nkb_pool_keep(problems->pool, &tools),
              nkb_peer_id((size_t)__builtin_ctz(formats))
                  ? "Rename it to old.yml and type /kb import old.yml. You can also convert it with nkb import."
                  : "Its formula is not known, so /kb import cannot convert it. To measure that knockback, use /kb "
                    "record and /kb fit.");
}
